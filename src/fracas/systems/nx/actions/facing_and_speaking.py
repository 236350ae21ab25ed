"""The small actions of a turn: turning round and speaking.

A potion is an item like any other, whose cost is an F: see `item_cost` in schema.py.
"""

from typing import Final

from fracas.kit import (
    FACINGS,
    FOE,
    NO_ACTION,
    NOBODY,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    has_positions,
    hindrance,
)
from fracas.systems.nx.rolls import roll_stat
from fracas.systems.nx.stats import CHARISMA
from fracas.systems.nx.turns.action_economy import F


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
