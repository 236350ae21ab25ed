"""Short and long rests."""

from typing import Final

from fracas.kit import (
    BY_GM,
    DOWN,
    REST_LENGTH,
    RESTERS,
    Action,
    Context,
    Fight,
    Order,
    Refusal,
    recover,
    regain_hp,
    renew_uses,
    resters,
    take_stacks,
    wear_off,
)
from fracas.systems.aubaine.abilities.prices import ENERGY, MANA
from fracas.systems.aubaine.conditions.definitions import SLEPT_OFF
from fracas.systems.aubaine.dying import let_time_pass
from fracas.systems.aubaine.temporary_hp import lose_all

RULE: Final = "aubaine.rest"
SHORT_RESTS: Final = "short_rests"  # taken since the last long one
SHORT_RESTS_ALLOWED: Final = 2


def _check_rest(fight: Fight, order: Order) -> Refusal | None:
    for fighter in fight.living():
        if fighter.status == DOWN and (fighter.hero or fighter in order.targets):
            return Refusal("still_in_agonie", RULE, fighter)
    if order.word("length") == "short":
        for fighter in resters(fight, order):
            if fighter.count(SHORT_RESTS) >= SHORT_RESTS_ALLOWED:
                return Refusal("rested_twice", RULE, fighter)
    return None


def _rest(ctx: Context, order: Order) -> None:
    short = order.word("length") == "short"
    share = 2 if short else 1
    let_time_pass(ctx)
    for fighter in resters(ctx.fight, order):
        fighter.counters[SHORT_RESTS] = fighter.count(SHORT_RESTS) + 1 if short else 0
        wear_off(ctx, fighter)
        lose_all(fighter)
        for effect in [] if short else fighter.effects.copy():
            if SLEPT_OFF in effect.condition.flags:
                take_stacks(ctx, fighter, effect.condition.id, 1)
        if fighter.hp < fighter.sheet.hp:
            regain_hp(ctx, fighter, fighter, fighter.sheet.hp // share, RULE)
        for reserve in (ENERGY, MANA):
            recover(ctx, fighter, reserve, fighter.stat(reserve) // share, RULE)
        renew_uses(fighter, not short)


REST: Final = Action(
    "rest",
    RULE,
    _rest,
    params=(REST_LENGTH, RESTERS),
    check=_check_rest,
    timing=BY_GM,
)
