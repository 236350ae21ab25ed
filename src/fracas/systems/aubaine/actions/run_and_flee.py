"""Run, Disengage and Flee: the Actions that help to get away."""

from typing import Final

from fracas.kit import (
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Refusal,
    add_effect,
)
from fracas.systems.aubaine.conditions.definitions import (
    DISENGAGED,
    RUNNING,
)
from fracas.systems.aubaine.edition_hooks import edition_of

RULE: Final = "aubaine.base-actions"
_TEN_MINUTES: Final = 100  # turns


def _for_this_turn(ctx: Context, actor: Fighter, mark: Condition) -> None:
    add_effect(ctx, actor, Effect(mark, actor.id, (actor.this_end(),)))


def _run(ctx: Context, order: Order) -> None:
    _for_this_turn(ctx, order.actor, RUNNING)


def _is_hero(fight: Fight, actor: Fighter) -> bool:
    return actor.hero


def _can_flee(fight: Fight, actor: Fighter) -> Refusal | None:
    return None if actor.hero else Refusal("only_heroes_flee", "aubaine.flee", actor)


def _flee(ctx: Context, order: Order) -> None:
    actor, mark = order.actor, edition_of(ctx.game).fleeing
    add_effect(ctx, actor, Effect(mark, actor.id, (actor.next_start(_TEN_MINUTES),)))


def _disengage(ctx: Context, order: Order) -> None:
    _for_this_turn(ctx, order.actor, DISENGAGED)


RUN: Final = Action("run", RULE, _run, "action", quiet=True)
FLEE: Final = Action(
    "flee", "aubaine.flee", _flee, "action", ready=_can_flee, applies=_is_hero, quiet=True
)
DISENGAGE: Final = Action("disengage", RULE, _disengage, "action", quiet=True)
