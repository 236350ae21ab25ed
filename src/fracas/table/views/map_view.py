"""The map as a browser draws it: ground, fog, walls and doors."""

from fracas.core.board import Grid, Segment
from fracas.core.state.fight import Fight
from fracas.table.view_types import DoorView, MapView


def map_view(known: Fight) -> MapView | None:
    grid = known.grid
    if grid is None:
        return None
    layout = grid.layout
    squares = range(len(layout.ground) if known.fog else 0)
    return {
        "columns": grid.columns,
        "rows": grid.rows,
        "metres": known.square_metres,
        "open_ground": layout.open_ground,
        "ground": layout.ground,
        "fog": "".join("1" if square in known.fog else "0" for square in squares),
        "walls": [_ends(wall) for wall in layout.walls],
        "doors": [_door(grid, index) for index in range(len(layout.doors))],
        "picture": bool(layout.picture),
    }


def _ends(line: Segment) -> tuple[int, int, int, int]:
    return line.x1, line.y1, line.x2, line.y2


def _door(grid: Grid, index: int) -> DoorView:
    line = grid.layout.doors[index].line
    return {
        "squares": [grid.name(square) for square in grid.door_squares(index)],
        "line": _ends(line) if line else None,
        "open": index in grid.opened,
    }
