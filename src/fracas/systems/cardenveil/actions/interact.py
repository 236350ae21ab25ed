"""Interact: an Action on the surroundings, which the GM narrates."""

from typing import Final

from fracas.kit import Action, Context, Order, Param, Question
from fracas.systems.cardenveil.turns.action_economy import ACTION


def _interact(ctx: Context, order: Order) -> None:
    ctx.emit("interacts", "cardenveil.resources", order.actor)
    ctx.refer(Question("interaction", "cardenveil.resources", order.actor, what=order.word("text")))


INTERACT: Final = Action(
    "interact", "cardenveil.resources", _interact, ACTION, (Param("text", "text"),)
)
