"""Precipitation: a hero spends its Reaction to act ahead of a foe, borrowing if it must."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    NOBODY,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    carry_out,
    report_check,
)
from fracas.systems.cardenveil.reactions.intervention import (
    INTERVENER,
    can_step_in,
    intervener,
    open_intervention,
)
from fracas.systems.cardenveil.turns.action_economy import (
    ACTION,
    ATTACKED_WITH,
    BONUS_ACTION,
    HARMED,
    OWED_ACTION,
    OWED_BONUS_ACTION,
    OWN_REACTION,
    QUICK_SHOTS,
)
from fracas.systems.cardenveil.turns.initiative import roll_initiative

RULE: Final = "cardenveil.precipitation"
CLASHING: Final = "clashing"  # a counter of the fight: the foe whose action it meets
# Where what is left of this round waits, while it plays the next round's.
_SET_ASIDE: Final = {
    BONUS_ACTION: "set_aside",
    ATTACKED_WITH: "attack_set_aside",
    QUICK_SHOTS: "shot_set_aside",
    HARMED: "harm_set_aside",
}

BORROWING: Final = "borrowing"
BORROWING_MALUS: Final = 10


def _rival(fight: Fight, order: Order) -> Fighter:
    return fight.fighter(fight.active) if order.other is NOBODY else order.other


def _check_precipitation(fight: Fight, order: Order) -> Refusal | None:
    """In the players' phase a foe still acts, out of turn: it has to be named."""
    rival = _rival(fight, order)
    if rival is NOBODY or rival.hero or not rival.alive:
        return Refusal("needs_rival", RULE, order.actor, firm=True)
    if fight.active not in (-1, rival.id):
        return Refusal("not_acting", RULE, order.actor, rival)
    if order.actor.count(OWED_ACTION):
        return Refusal("spent", RULE, order.actor, what=ACTION)
    return None


def _precipitate(ctx: Context, order: Order) -> None:
    fight, hero, rival = ctx.fight, order.actor, _rival(ctx.fight, order)
    borrows = hero.count(ACTION) == 0
    to_beat = (rival.initiative or 0) + (BORROWING_MALUS if borrows else 0)
    fight.counters[INTERVENER] = hero.id
    if not report_check(ctx, hero, roll_initiative(ctx, hero, advantage=1) > to_beat, RULE):
        return
    if borrows:
        for counter, aside in _SET_ASIDE.items():
            hero.counters[aside] = hero.counters.pop(counter, 0)
        hero.counters[ACTION] = 1
        hero.counters[BONUS_ACTION] = hero.stat(BONUS_ACTION) - hero.count(OWED_BONUS_ACTION)
        ctx.emit("borrows", RULE, hero)
    fight.counters[CLASHING] = rival.id
    open_intervention(ctx, hero, BORROWING if borrows else "")


def clash(ctx: Context, foe: Fighter) -> None:
    """A Precipitation is about to stop the foe, whose own action was under way too."""
    fight = ctx.fight
    if fight.counters.get(CLASHING, -1) != foe.id or not foe.count(ACTION):
        return
    del fight.counters[CLASHING]
    hero, actions = intervener(fight), ctx.game.actions
    if ctx.ask(NOBODY, Question("clash", RULE, hero, foe), ("both", "cut_short")) == "both":
        question = Question("clashing", RULE, hero, foe)
        order = ctx.command(foe, question, (actions["attack"], actions["use"]))
        if order is not None:
            carry_out(ctx, order)


def repay_borrowed_actions(fight: Fight, hero: Fighter, effect: Effect) -> None:
    """The intervention is over. What it borrowed and spent is owed."""
    fight.counters.pop(CLASHING, -1)
    if effect.note == BORROWING:
        counters = hero.counters
        counters[OWED_ACTION] = max(0, 1 - hero.count(ACTION))
        counters[OWED_BONUS_ACTION] = max(0, hero.stat(BONUS_ACTION) - hero.count(BONUS_ACTION))
        counters[ACTION] = 0
        for counter, aside in _SET_ASIDE.items():
            counters[counter] = counters.pop(aside, 0)


def _is_hero(fight: Fight, fighter: Fighter) -> bool:
    return fighter.hero


PRECIPITATE: Final = Action(
    "precipitate",
    RULE,
    _precipitate,
    OWN_REACTION,
    (Param("other", "other", optional=True),),
    ready=can_step_in,
    check=_check_precipitation,
    timing=ANY_TIME,
    applies=_is_hero,
    in_camp=False,
)
