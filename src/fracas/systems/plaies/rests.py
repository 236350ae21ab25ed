"""Hit Dice, pauses and rests."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    BY_GM,
    HEALING,
    RESTERS,
    TEMPORARY_HP,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Pool,
    Refusal,
    attempt,
    recover,
    regain_hp,
    renew_uses,
    resters,
    wear_off,
)
from fracas.systems.plaies.conditions.definitions import is_dying
from fracas.systems.plaies.death_and_last_action import WOUNDS
from fracas.systems.plaies.dying import let_time_pass
from fracas.systems.plaies.stats import CONSTITUTION, HIT_DICE, HIT_DIE, MANA
from fracas.systems.plaies.turns import refill


def _at_peace(fight: Fight, fighter: Fighter) -> bool:
    return not any(fight.knows_of(fighter, foe) for foe in fight.foes(fighter))


def _dying_refusal(fight: Fight, resting: list[Fighter], rule: str) -> Refusal | None:
    """Time passes for all, so no hero may be left dying, whether it rests or not."""
    for fighter in fight.fighters:
        if is_dying(fighter) and (fighter.hero or fighter in resting):
            return Refusal("save_first", rule, fighter)
    return None


def _can_pause(fight: Fight, fighter: Fighter) -> Refusal | None:
    if fighter.count(HIT_DICE) <= 0:
        return Refusal("spent", "plaies.hit-dice", fighter, what=HIT_DICE, firm=True)
    if (refused := _dying_refusal(fight, [fighter], "plaies.pause")) is not None:
        return refused
    return None if _at_peace(fight, fighter) else Refusal("not_at_peace", "plaies.pause", fighter)


def _check_pause(fight: Fight, order: Order) -> Refusal | None:
    count, fighter = order.number("count", 1), order.actor
    if count > fighter.count(HIT_DICE):
        left = fighter.count(HIT_DICE)
        return Refusal("hit_dice_left", "plaies.hit-dice", fighter, amount=left, firm=True)
    return None


def _pause(ctx: Context, order: Order) -> None:
    """CON counts once, however many Hit Dice are spent."""
    rule, fighter, count = "plaies.pause", order.actor, order.number("count", 1)
    let_time_pass(ctx)
    if not fighter.alive:
        return
    wear_off(ctx, fighter)
    renew_uses(fighter, long=False)
    fighter.spend(HIT_DICE, count)
    ctx.emit("spends", rule, fighter, amount=count, what=HIT_DICE)
    rolled = ctx.roll(Pool(count, fighter.stat(HIT_DIE)), fighter, HEALING)
    ctx.tally(fighter, HEALING).add(fighter.stat(CONSTITUTION), CONSTITUTION, rule)
    regain_hp(ctx, fighter, fighter, rolled + fighter.stat(CONSTITUTION), rule)


def pause_as_needed(ctx: Context, fighter: Fighter) -> None:
    """For a simulated day: spend as many Hit Dice as the missing HP are worth."""
    worth = 2 * (fighter.sheet.hp - fighter.hp) // (fighter.stat(HIT_DIE) + 1)
    order = Order(PAUSE, fighter)
    order.numbers["count"] = min(fighter.count(HIT_DICE), worth)
    if order.number("count"):
        attempt(ctx, order)


def _check_rest(fight: Fight, order: Order) -> Refusal | None:
    return _dying_refusal(fight, resters(fight, order), "plaies.rest")


def _rest(ctx: Context, order: Order) -> None:
    rule = "plaies.rest"
    let_time_pass(ctx)
    for fighter in resters(ctx.fight, order):
        wear_off(ctx, fighter)
        fighter.counters[TEMPORARY_HP] = 0
        regain_hp(ctx, fighter, fighter, fighter.sheet.hp, rule)
        recover(ctx, fighter, HIT_DICE, fighter.stat(HIT_DICE), rule)
        recover(ctx, fighter, MANA, fighter.stat(MANA), rule)
        renew_uses(fighter)
        refill(fighter)
        if fighter.count(WOUNDS):
            fighter.spend(WOUNDS)
            ctx.emit("wounds", rule, fighter, amount=fighter.count(WOUNDS))


PAUSE: Final = Action(
    "pause",
    "plaies.pause",
    _pause,
    params=(Param("number", "count", optional=True, low=1, high=200),),
    ready=_can_pause,
    check=_check_pause,
    timing=ANY_TIME,
    applies=_at_peace,
    quiet=True,
)
REST: Final = Action(
    "rest", "plaies.rest", _rest, params=(RESTERS,), check=_check_rest, timing=BY_GM
)
