"""Short and long rests."""

from typing import Final

from fracas.kit import (
    BY_GM,
    REST_LENGTH,
    RESTERS,
    TEMPORARY_HP,
    Action,
    Context,
    Order,
    regain_hp,
    renew_uses,
    resters,
    wear_off,
)
from fracas.systems.cardenveil.cards import totems
from fracas.systems.cardenveil.fatigue import FATIGUE
from fracas.systems.cardenveil.tokens import pools

RULE: Final = "cardenveil.fatigue"


def _rest(ctx: Context, order: Order) -> None:
    short = order.word("length") == "short"
    for fighter in resters(ctx.fight, order):
        wear_off(ctx, fighter)
        regain_hp(ctx, fighter, fighter, fighter.sheet.hp // (2 if short else 1), RULE)
        if fighter.count(FATIGUE):
            fighter.spend(FATIGUE, 1 if short else 2)
            ctx.emit("fatigue", RULE, fighter, amount=fighter.count(FATIGUE))
        pools.refill(ctx, fighter, "cardenveil.rests")
        fighter.forget(TEMPORARY_HP)
        totems.free_all(ctx, fighter)
        renew_uses(fighter, not short)


REST: Final = Action(
    "rest",
    RULE,
    _rest,
    params=(REST_LENGTH, RESTERS),
    timing=BY_GM,
)
