"""Cover, which the GM sets."""

from typing import Final

from fracas.kit import BY_GM, TARGET, Action, Context, Effect, Order, Param, add_effect, cure
from fracas.systems.aubaine.conditions.definitions import COVER, FULL_COVER


def _cover(ctx: Context, order: Order) -> None:
    cure(ctx, order.target, COVER)
    cure(ctx, order.target, FULL_COVER)
    if "full" in order.words:
        add_effect(ctx, order.target, Effect(FULL_COVER))
    elif order.number("steps"):
        add_effect(ctx, order.target, Effect(COVER, level=order.number("steps")))


SET_COVER: Final = Action(
    "cover",
    "aubaine.cover",
    _cover,
    params=(
        TARGET,
        Param("number", "steps", optional=True, low=-3, high=3),
        Param("flag", "full", "full", optional=True),
    ),
    timing=BY_GM,
    in_camp=False,
)
