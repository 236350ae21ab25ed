"""Shove: a Bonus Action that pushes a foe back."""

from typing import Final

from fracas.kit import (
    FOE,
    TARGET,
    Action,
    Context,
    Fight,
    Order,
    Refusal,
    hostile_refusal,
    push_or_pull,
)
from fracas.systems.cardenveil.conditions.start_and_end import FORCED_MOVE
from fracas.systems.cardenveil.rolls import wins_opposed_roll
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION
from fracas.systems.cardenveil.weapons.properties import CONTROL

RULE: Final = "cardenveil.shove"


def _check_shove(fight: Fight, order: Order) -> Refusal | None:
    return hostile_refusal(fight, order.actor, order.target, CONTROL, RULE)


def _shove(ctx: Context, order: Order) -> None:
    if wins_opposed_roll(ctx, order.actor, "athletics", order.target, "athletics", RULE):
        push_or_pull(ctx, order.actor, order.target, FORCED_MOVE, True, RULE)


SHOVE: Final = Action("shove", RULE, _shove, BONUS_ACTION, (TARGET,), check=_check_shove, aims=FOE)
