"""The map as a browser draws it: ground, fog, walls and doors."""

from fracas.core.board import LOCKED, PLAIN, Grid, Segment
from fracas.core.state.fight import Fight
from fracas.table.seats import Seat
from fracas.table.view_types import DoorView, MapView
from fracas.table.views.known_ground import covered_squares


def map_view(fight: Fight, known: Fight, seat: Seat) -> MapView | None:
    grid, vision = known.grid, fight.vision
    if grid is None:
        return None
    layout = grid.layout
    remembered = vision.explored - vision.sight if vision else frozenset()
    return {
        "columns": grid.columns,
        "rows": grid.rows,
        "metres": known.square_metres,
        "open_ground": layout.open_ground,
        "ground": layout.ground,
        "fog": _marked(grid, covered_squares(known)),
        "dim": _marked(grid, remembered - fight.fog),
        "walls": [_ends(wall) for wall in layout.walls],
        "doors": [_door(grid, index, seat) for index in range(len(layout.doors))],
        "picture": bool(layout.picture),
    }


def _marked(grid: Grid, squares: frozenset[int]) -> str:
    every = range(len(grid.layout.ground) if squares else 0)
    return "".join(["1" if square in squares else "0" for square in every])


def _ends(line: Segment) -> tuple[int, int, int, int]:
    return line.x1, line.y1, line.x2, line.y2


def _door(grid: Grid, index: int, seat: Seat) -> DoorView:
    """A lock does not show until it is tried."""
    line, kind = grid.layout.doors[index].line, grid.layout.doors[index].kind
    return {
        "squares": [grid.name(square) for square in grid.door_squares(index)],
        "square": grid.name(grid.square_of_door(index)),
        "kind": PLAIN if kind == LOCKED and not seat.gm else kind,
        "line": _ends(line) if line else None,
        "open": index in grid.opened,
    }
