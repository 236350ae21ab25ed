"""A hero's acting in the middle of a foe's turn: by an intervention, or by Precipitation."""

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
    afflict,
    carry_out,
    cure,
    hindrance,
)
from fracas.systems.cardenveil.cards.drawing import take_named
from fracas.systems.cardenveil.conditions.definitions import WILL_LESS
from fracas.systems.cardenveil.conditions.marks import INTERVENING
from fracas.systems.cardenveil.rolls import judged, roll_initiative
from fracas.systems.cardenveil.turns.action_economy import (
    ACTION,
    ATTACKED_WITH,
    BONUS_ACTION,
    OWED_ACTION,
    OWED_BONUS_ACTION,
    OWN_REACTION,
    QUICK_SHOTS,
)

RULE: Final = "cardenveil.intervention"
HASTY_RULE: Final = "cardenveil.precipitation"

# The fight's counters.
INTERVENER: Final = "intervener"  # the last hero to have tried, until it says `no`
CLASHING: Final = "clashing"  # the foe whose action a Precipitation meets
# A hero's counters.
TRIED: Final = "tried"  # to intervene in this foe's turn
# Where what is left of this round waits, while it plays the next round's.
_SET_ASIDE: Final = {
    BONUS_ACTION: "set_aside",
    ATTACKED_WITH: "attack_set_aside",
    QUICK_SHOTS: "shot_set_aside",
}

BORROWING: Final = "borrowing"
BORROWING_MALUS: Final = 10


def intervener(fight: Fight) -> Fighter:
    """The hero whose intervention is open, or NOBODY."""
    hero = fight.fighter(fight.counters.get(INTERVENER, -1))
    return hero if hero.status == UP and hero.has(INTERVENING) else NOBODY


def forget_tries(fight: Fight) -> None:
    for fighter in fight.fighters:
        if fighter.hero:
            fighter.forget(TRIED)


def _is_free(fight: Fight, hero: Fighter) -> Refusal | None:
    if not hero.hero:
        return Refusal("heroes_only", RULE, hero, firm=True)
    if intervener(fight) is not NOBODY:
        return Refusal("intervening", RULE, intervener(fight), firm=True)
    return hindrance(hero, NO_ACTION) or hindrance(hero, WILL_LESS)


def _can_intervene(fight: Fight, hero: Fighter) -> Refusal | None:
    if fight.active < 0:
        return Refusal("gm_phase_only", RULE, hero, firm=True)
    return _is_free(fight, hero)


def _check_intervention(fight: Fight, order: Order) -> Refusal | None:
    if "hazard" not in order.words and order.actor.count(TRIED):
        return Refusal("already_tried", RULE, order.actor)
    return None


def _open(ctx: Context, hero: Fighter, note: str = "") -> None:
    afflict(ctx, hero, Effect(INTERVENING, ends=(ctx.fight.round_end(),), note=note))
    take_named(ctx, [hero])


def _intervene(ctx: Context, order: Order) -> None:
    fight, hero = ctx.fight, order.actor
    if "hazard" in order.words:
        needed = ctx.number(Question("hazard", RULE, hero), 10, 1, 99)
    else:
        needed = (fight.fighter(fight.active).initiative or 0) + 1
        hero.counters[TRIED] = 1
    fight.counters[INTERVENER] = hero.id
    if judged(ctx, hero, roll_initiative(ctx, hero) >= needed, RULE):
        _open(ctx, hero)


def _rival(fight: Fight, order: Order) -> Fighter:
    return fight.fighter(fight.active) if order.other is NOBODY else order.other


def _check_precipitation(fight: Fight, order: Order) -> Refusal | None:
    """In the players' phase a foe still acts, out of turn: it has to be named."""
    rival = _rival(fight, order)
    if rival is NOBODY or rival.hero or not rival.alive:
        return Refusal("needs_rival", HASTY_RULE, order.actor, firm=True)
    if fight.active not in (-1, rival.id):
        return Refusal("not_acting", HASTY_RULE, order.actor, rival)
    if order.actor.count(OWED_ACTION):
        return Refusal("spent", HASTY_RULE, order.actor, what=ACTION)
    return None


def _precipitate(ctx: Context, order: Order) -> None:
    fight, hero, rival = ctx.fight, order.actor, _rival(ctx.fight, order)
    borrows = hero.count(ACTION) == 0
    to_beat = (rival.initiative or 0) + (BORROWING_MALUS if borrows else 0)
    fight.counters[INTERVENER] = hero.id
    if not judged(ctx, hero, roll_initiative(ctx, hero, advantage=1) > to_beat, HASTY_RULE):
        return
    if borrows:
        for counter, aside in _SET_ASIDE.items():
            hero.counters[aside] = hero.counters.pop(counter, 0)
        hero.counters[ACTION] = 1
        hero.counters[BONUS_ACTION] = hero.stat(BONUS_ACTION) - hero.count(OWED_BONUS_ACTION)
        ctx.emit("borrows", HASTY_RULE, hero)
    fight.counters[CLASHING] = rival.id
    _open(ctx, hero, BORROWING if borrows else "")


def clash(ctx: Context, foe: Fighter) -> None:
    """A Precipitation is about to stop the foe, whose own action was under way too."""
    fight = ctx.fight
    if fight.counters.get(CLASHING, -1) != foe.id or not foe.count(ACTION):
        return
    del fight.counters[CLASHING]
    hero, actions = intervener(fight), ctx.game.actions
    if ctx.ask(NOBODY, Question("clash", HASTY_RULE, hero, foe), ("both", "cut_short")) == "both":
        question = Question("clashing", HASTY_RULE, hero, foe)
        order = ctx.command(foe, question, (actions["attack"], actions["use"]))
        if order is not None:
            carry_out(ctx, order)


def closed(fight: Fight, hero: Fighter, effect: Effect) -> None:
    """The intervention is over. What it borrowed and spent is owed."""
    fight.counters.pop(CLASHING, -1)
    if effect.note == BORROWING:
        counters = hero.counters
        counters[OWED_ACTION] = max(0, 1 - hero.count(ACTION))
        counters[OWED_BONUS_ACTION] = max(0, hero.stat(BONUS_ACTION) - hero.count(BONUS_ACTION))
        counters[ACTION] = 0
        for counter, aside in _SET_ASIDE.items():
            counters[counter] = counters.pop(aside, 0)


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


def _is_hero(fight: Fight, fighter: Fighter) -> bool:
    return fighter.hero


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
PRECIPITATE: Final = Action(
    "precipitate",
    HASTY_RULE,
    _precipitate,
    OWN_REACTION,
    (Param("other", "other", optional=True),),
    ready=_is_free,
    check=_check_precipitation,
    timing=ANY_TIME,
    applies=_is_hero,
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
