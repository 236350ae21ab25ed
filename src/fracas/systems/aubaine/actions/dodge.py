"""Dodge, against attacks or against effects."""

from typing import Final

from fracas.kit import (
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    add_effect,
    speed,
)
from fracas.systems.aubaine.conditions.definitions import (
    BRACED,
    DODGING,
)

RULE: Final = "aubaine.base-actions"


def _can_dodge(fight: Fight, actor: Fighter) -> Refusal | None:
    return None if speed(actor) else Refusal("cannot_dodge", "aubaine.dodge", actor)


def _dodge(ctx: Context, order: Order) -> None:
    actor, mark = order.actor, BRACED if order.word("against") == "effects" else DODGING
    add_effect(ctx, actor, Effect(mark, actor.id, (actor.next_start(),)))


_AGAINST: Final = Param(
    "term", "against", optional=True, groups=("way",), choices=("attacks", "effects")
)

DODGE: Final = Action("dodge", RULE, _dodge, "action", (_AGAINST,), _can_dodge, quiet=True)
