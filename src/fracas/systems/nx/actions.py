"""The small actions of a turn: disengaging, turning round and speaking."""

from typing import Final

from fracas.kit import (
    FACINGS,
    FOE,
    NO_ACTION,
    NOBODY,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    afflict,
    has_positions,
    hindrance,
)
from fracas.systems.nx.conditions import DISENGAGED
from fracas.systems.nx.rolls import roll_stat
from fracas.systems.nx.stats import CHARISMA
from fracas.systems.nx.turns import A, F


def _disengage(ctx: Context, order: Order) -> None:
    actor = order.actor
    afflict(ctx, actor, Effect(DISENGAGED, actor.id, (actor.this_end(),)))


def _can_turn(fight: Fight, actor: Fighter) -> Refusal | None:
    if fight.grid is None:
        return Refusal("no_positions", "core.no-positions", firm=True)
    return hindrance(actor, NO_ACTION)


def _face(ctx: Context, order: Order) -> None:
    order.actor.facing = FACINGS.index(order.word("facing"))
    ctx.emit("faces", "nx.opportunity", order.actor, what=order.word("facing"))


def _check_listener(fight: Fight, order: Order) -> Refusal | None:
    listener = order.target
    if listener is order.actor:
        return Refusal("not_oneself", "nx.free-action", listener, firm=True)
    return None if listener.alive else Refusal("dead", "nx.free-action", listener)


def _speak(ctx: Context, order: Order) -> None:
    speaker, listener = order.actor, order.target
    total = roll_stat(ctx, speaker, CHARISMA, "nx.free-action").total
    kind = "speech" if listener is NOBODY else "plea"
    ctx.refer(Question(kind, "nx.free-action", speaker, listener, total))


DISENGAGE: Final = Action(
    "disengage", DISENGAGED.rule, _disengage, A, applies=has_positions, quiet=True
)
FACE: Final = Action(
    "face",
    "nx.opportunity",
    _face,
    params=(Param("term", "facing", groups=("facing",), choices=FACINGS),),
    ready=_can_turn,
    applies=has_positions,
    quiet=True,
)
SPEAK: Final = Action(
    "speak",
    "nx.free-action",
    _speak,
    F,
    (Param("target", "target", optional=True),),
    check=_check_listener,
    aims=FOE,
)
