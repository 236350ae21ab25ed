"""Karma: points from the GM, each worth 1 Advantage or Disadvantage on anyone's Roll."""

from typing import Final

from fracas.kit import (
    AFTER_ROLL,
    ANY_TIME,
    MARK,
    NTH_ROLL,
    ROLL,
    TARGET,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Modifier,
    Order,
    Param,
    Refusal,
    Tally,
    add_effect,
)

RULE: Final = "aubaine.karma"
KARMA: Final = "karma"
MOST_KARMA: Final = 3

_ADVANTAGES: Final = {"advantage": 1, "disadvantage": -1}
_WAY: Final = Param("term", "way", groups=("way",), choices=tuple(_ADVANTAGES))
_NO_CEILING: Final = 100


def _mark(id: str, advantage: int) -> Condition:
    modifiers = (Modifier(ROLL, advantage=advantage, per_level=True),)
    return Condition(
        id, RULE, modifiers, kind=MARK, harmful=False, stacks_to=_NO_CEILING, spent_by=ROLL
    )


GOOD_KARMA: Final = _mark("good_karma", 1)
BAD_KARMA: Final = _mark("bad_karma", -1)


def add_late_karma(ctx: Context, who: Fighter, purpose: str, tally: Tally) -> None:
    """The points that were spent on this Roll once its dice had been seen."""
    for order in ctx.late_orders(who, purpose):
        if _check_karma(ctx.fight, order) is None:
            _spend(ctx, order)
            tally.favour(_ADVANTAGES[order.word("way")], KARMA, RULE)


def _has_karma(fight: Fight, fighter: Fighter) -> bool:
    return fighter.count(KARMA) > 0


def _check_karma(fight: Fight, order: Order) -> Refusal | None:
    if order.actor.id < 0:
        return Refusal("needs_actor", RULE, firm=True)
    if not _has_karma(fight, order.actor):
        return Refusal("spent", RULE, order.actor, what=KARMA, firm=True)
    return None


def _check_next(fight: Fight, order: Order) -> Refusal | None:
    if not order.target.alive:
        return Refusal("dead", RULE, order.target, firm=True)
    return _check_karma(fight, order)


def _spend(ctx: Context, order: Order) -> None:
    order.actor.spend(KARMA)
    ctx.emit(f"{order.action.id}_{order.word('way')}", RULE, order.actor, order.target)


def _spend_on_next_roll(ctx: Context, order: Order) -> None:
    _spend(ctx, order)
    mark = GOOD_KARMA if _ADVANTAGES[order.word("way")] > 0 else BAD_KARMA
    add_effect(ctx, order.target, Effect(mark), quietly=True)


def _both_ways(action: Action, fight: Fight, actor: Fighter) -> list[Order]:
    orders: list[Order] = []
    for way in _WAY.choices:
        orders.append(Order(action, actor))
        orders[-1].words["way"] = way
    return orders


def _on_anyone(action: Action, fight: Fight, actor: Fighter) -> list[Order]:
    """Its spender needs neither to see nor to reach whoever rolls."""
    orders: list[Order] = []
    for target in fight.living():
        for order in _both_ways(action, fight, actor):
            order.target = target
            orders.append(order)
    return orders


KARMA_ACTIONS: Final = (
    Action(
        KARMA,
        RULE,
        _spend,
        params=(_WAY, TARGET, NTH_ROLL),
        check=_check_karma,
        timing=AFTER_ROLL,
        orders=_both_ways,
        applies=_has_karma,
        quiet=True,
        aside=True,
    ),
    Action(
        "karma_next",
        RULE,
        _spend_on_next_roll,
        params=(_WAY, TARGET),
        check=_check_next,
        timing=ANY_TIME,
        orders=_on_anyone,
        applies=_has_karma,
        quiet=True,
    ),
)
