"""The GM's commands on the map: `place`, `door`, `fog` and `unfog`."""

from fracas.core.board import Grid
from fracas.core.play.actions import TARGET, Order, Param, Refusal
from fracas.core.play.context import Context
from fracas.core.rules.movement.doors import door_at, toggle_door, toggle_refusal
from fracas.core.rules.movement.move_action import room_refusal
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY
from fracas.table.commands.rulings import RULE, ruling

_SQUARE = Param("square", "square")
_CORNERS = Param("squares", "corners", optional=True)


def _place(ctx: Context, order: Order) -> None:
    grid = ctx.fight.grid
    if grid is not None:
        order.target.square = order.square
        ctx.emit("placed", RULE, order.target, what=grid.name(order.square))


def _check_place(fight: Fight, order: Order) -> Refusal | None:
    return room_refusal(fight, order.target, order.square, omniscient=True)


def _named_door(fight: Fight, order: Order) -> int:
    grid = fight.grid
    return door_at(grid, list(range(len(grid.layout.doors))), order.square) if grid else -1


def _door(ctx: Context, order: Order) -> None:
    toggle_door(ctx, NOBODY, _named_door(ctx.fight, order))


def _check_door(fight: Fight, order: Order) -> Refusal | None:
    return toggle_refusal(fight, _named_door(fight, order))


def _rectangle(grid: Grid, corners: tuple[int, ...]) -> frozenset[int]:
    """The smallest that holds the corners; with none, the whole map."""
    places = [
        divmod(square, grid.columns) for square in corners or (0, grid.columns * grid.rows - 1)
    ]
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*places, strict=True))
    return frozenset(row * grid.columns + column for row in rows for column in columns)


def _fog(ctx: Context, order: Order) -> None:
    fight = ctx.fight
    if fight.grid is not None:
        squares = _rectangle(fight.grid, order.via)
        fight.fog = fight.fog | squares if order.action.id == "fog" else fight.fog - squares
        ctx.emit(order.action.id, RULE)


def _needs_map(fight: Fight, order: Order) -> Refusal | None:
    return None if fight.grid else Refusal("no_positions", "core.no-positions", firm=True)


MAP_RULINGS = (
    ruling("place", _place, TARGET, _SQUARE, check=_check_place),
    ruling("door", _door, _SQUARE, check=_check_door),
    ruling("fog", _fog, _CORNERS, check=_needs_map, aside=True),
    ruling("unfog", _fog, _CORNERS, check=_needs_map, aside=True),
)
