"""Waking a sleeping ally with a shout."""

from typing import Final

from fracas.kit import (
    ALLY,
    NO_ACTION,
    TARGET,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Refusal,
    condition_refusal,
    cure,
    hindrance,
)
from fracas.systems.cardenveil.conditions.definitions import ASLEEP
from fracas.systems.cardenveil.conditions.sight_and_speech import (
    IN_SIGHT,
    can_speak,
    listener_refusal,
)


def _check_wake(fight: Fight, order: Order) -> Refusal | None:
    actor, ally = order.actor, order.target
    if (refused := condition_refusal(ally, ASLEEP)) is not None:
        return refused
    return hindrance(actor, NO_ACTION) or listener_refusal(
        fight, actor, ally, IN_SIGHT, ASLEEP.rule
    )


def _wake(ctx: Context, order: Order) -> None:
    cure(ctx, order.target, ASLEEP)


def _anyone_asleep(fight: Fight, actor: Fighter) -> bool:
    return any(ally.has(ASLEEP) for ally in fight.allies(actor))


WAKE: Final = Action(
    "wake",
    ASLEEP.rule,
    _wake,
    params=(TARGET,),
    ready=can_speak,
    check=_check_wake,
    applies=_anyone_asleep,
    aims=ALLY,
)
