"""Intervention: a hero rolls initiative to play its turn in the middle of a foe's."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    NO_ACTION,
    NOBODY,
    UP,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    add_effect,
    cure,
    hindrance,
    report_check,
)
from fracas.systems.cardenveil.cards.drawing import take_named
from fracas.systems.cardenveil.conditions.definitions import WILL_LESS
from fracas.systems.cardenveil.conditions.marks import INTERVENING
from fracas.systems.cardenveil.turns.initiative import roll_initiative

RULE: Final = "cardenveil.intervention"

# The fight's counters.
INTERVENER: Final = "intervener"  # the last hero to have tried, until it says `no`
# A hero's counters.
TRIED: Final = "tried"  # to intervene in this foe's turn


def intervener(fight: Fight) -> Fighter:
    """The hero whose intervention is open, or NOBODY."""
    hero = fight.fighter(fight.counters.get(INTERVENER, -1))
    return hero if hero.status == UP and hero.has(INTERVENING) else NOBODY


def forget_tries(fight: Fight) -> None:
    for fighter in fight.fighters:
        if fighter.hero:
            fighter.forget(TRIED)


def can_step_in(fight: Fight, hero: Fighter) -> Refusal | None:
    if not hero.hero:
        return Refusal("heroes_only", RULE, hero, firm=True)
    if intervener(fight) is not NOBODY:
        return Refusal("intervening", RULE, intervener(fight), firm=True)
    return hindrance(hero, NO_ACTION) or hindrance(hero, WILL_LESS)


def _can_intervene(fight: Fight, hero: Fighter) -> Refusal | None:
    if fight.active < 0:
        return Refusal("gm_phase_only", RULE, hero, firm=True)
    return can_step_in(fight, hero)


def _check_intervention(fight: Fight, order: Order) -> Refusal | None:
    if "hazard" not in order.words and order.actor.count(TRIED):
        return Refusal("already_tried", RULE, order.actor)
    return None


def open_intervention(ctx: Context, hero: Fighter, note: str = "") -> None:
    add_effect(ctx, hero, Effect(INTERVENING, ends=(ctx.fight.round_end(),), note=note))
    take_named(ctx, [hero])


def _intervene(ctx: Context, order: Order) -> None:
    fight, hero = ctx.fight, order.actor
    if "hazard" in order.words:
        needed = ctx.number(Question("hazard", RULE, hero), 10, 1, 99)
    else:
        needed = (fight.fighter(fight.active).initiative or 0) + 1
        hero.counters[TRIED] = 1
    fight.counters[INTERVENER] = hero.id
    if report_check(ctx, hero, roll_initiative(ctx, hero) >= needed, RULE):
        open_intervention(ctx, hero)


def hand_back(ctx: Context, order: Order) -> None:
    cure(ctx, order.actor, INTERVENING)
    ctx.fight.counters.pop(INTERVENER, -1)


def _has_tried(fight: Fight, hero: Fighter) -> Refusal | None:
    """A try that failed, or that ended by itself, can be closed like any other."""
    if fight.counters.get(INTERVENER, -1) == hero.id:
        return None
    return Refusal("nothing_to_decline", RULE, hero, firm=True)


def _in_gm_phase(fight: Fight, hero: Fighter) -> bool:
    return hero.hero and fight.active >= 0


def _is_intervening(fight: Fight, hero: Fighter) -> bool:
    return intervener(fight) is hero


INTERVENE: Final = Action(
    "intervene",
    RULE,
    _intervene,
    params=(Param("flag", "hazard", "hazard", optional=True),),
    ready=_can_intervene,
    check=_check_intervention,
    timing=ANY_TIME,
    applies=_in_gm_phase,
    quiet=True,
    in_camp=False,
)
HAND_BACK: Final = Action(
    "no",
    RULE,
    hand_back,
    ready=_has_tried,
    timing=ANY_TIME,
    applies=_is_intervening,
    quiet=True,
    in_camp=False,
)
