"""Buying items with NX, the game's money."""

from typing import Final

from fracas.kit import ANY_TIME, UP, Action, Context, Fight, Fighter, Order, Param, Refusal

MONEY: Final = "money"
PRICE: Final = "price"
RULE: Final = "nx.poison-effects"


def spend_money(ctx: Context, payer: Fighter, amount: int, rule: str) -> None:
    if amount:
        payer.spend(MONEY, amount)
        ctx.emit("spends", rule, payer, amount=amount, what=MONEY)


def _at_peace(fight: Fight, buyer: Fighter) -> bool:
    return not any(foe.status == UP and fight.knows_of(buyer, foe) for foe in fight.foes(buyer))


def _can_shop(fight: Fight, buyer: Fighter) -> bool:
    return _at_peace(fight, buyer) and any(PRICE in a.numbers for a in buyer.sheet.abilities)


def _check_buy(fight: Fight, order: Order) -> Refusal | None:
    buyer, item = order.actor, order.ability
    if item is None or not item.item or PRICE not in item.numbers:
        return Refusal("not_for_sale", RULE, buyer, firm=True)
    if not _at_peace(fight, buyer):
        return Refusal("still_fighting", RULE, buyer)
    total = item.numbers[PRICE] * order.number("count", 1)
    if buyer.count(MONEY) < total:
        return Refusal("too_dear", RULE, buyer, amount=total, what=MONEY)
    return None


def _buy(ctx: Context, order: Order) -> None:
    buyer, item, count = order.actor, order.ability, order.number("count", 1)
    if item is not None:
        spend_money(ctx, buyer, item.numbers[PRICE] * count, RULE)
        buyer.stock[item.name] = buyer.stock.get(item.name, 0) + count
        ctx.emit("buys", RULE, buyer, amount=count, what=item.name)


BUY: Final = Action(
    "buy",
    RULE,
    _buy,
    params=(Param("number", "count", optional=True, low=1, high=99), Param("ability", "ability")),
    check=_check_buy,
    timing=ANY_TIME,
    applies=_can_shop,
    quiet=True,
)
