"""The defensive stance: simple for the A, or double for the whole turn."""

from typing import Final

from fracas.kit import Action, Context, Effect, Fight, Fighter, Order, Param, Refusal, add_effect
from fracas.systems.nx.conditions.definitions import STANCE
from fracas.systems.nx.turns.action_economy import MA, A, M


def stance_cost(order: Order) -> str:
    return MA if order.word("depth") == "double" else A


def _at_turn_start(fight: Fight, actor: Fighter) -> Refusal | None:
    if actor.count(A) and actor.count(M):
        return None
    return Refusal("stance_comes_first", STANCE.rule, actor)


def _stance(ctx: Context, order: Order) -> None:
    actor, level = order.actor, 2 if stance_cost(order) == MA else 1
    add_effect(ctx, actor, Effect(STANCE, actor.id, (actor.next_start(),), level))


_DEPTH: Final = Param(
    "term", "depth", optional=True, groups=("stance",), choices=("simple", "double")
)


TAKE_STANCE: Final = Action(
    "stance", STANCE.rule, _stance, A, (_DEPTH,), ready=_at_turn_start, quiet=True
)
