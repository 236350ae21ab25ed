"""Assist, and waking an ally."""

from typing import Final

from fracas.kit import (
    ALLY,
    TARGET,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Refusal,
    add_effect,
    ally_refusal,
    condition_refusal,
    cure,
)
from fracas.systems.aubaine.conditions.definitions import (
    ASLEEP,
)
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.weapons.properties import CONTACT

RULE: Final = "aubaine.base-actions"


def _check_ally(fight: Fight, order: Order) -> Refusal | None:
    return ally_refusal(fight, order.actor, order.target, CONTACT, RULE)


def _assist(ctx: Context, order: Order) -> None:
    add_effect(ctx, order.target, Effect(edition_of(ctx.game).helped, order.actor.id))


def _check_wake(fight: Fight, order: Order) -> Refusal | None:
    if (refused := condition_refusal(order.target, ASLEEP)) is not None:
        return refused
    return _check_ally(fight, order)


def _wake(ctx: Context, order: Order) -> None:
    cure(ctx, order.target, ASLEEP)


def _anyone_asleep(fight: Fight, actor: Fighter) -> bool:
    return any(ally.has(ASLEEP) for ally in fight.allies(actor))


ASSIST: Final = Action("assist", RULE, _assist, "action", (TARGET,), check=_check_ally, aims=ALLY)
WAKE: Final = Action(
    "wake", RULE, _wake, "action", (TARGET,), check=_check_wake, aims=ALLY, applies=_anyone_asleep
)
