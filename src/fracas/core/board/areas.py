"""The squares that an area covers. Radii and lengths are measured like any other distance."""

from typing import Final

from fracas.core.board.grid import Grid
from fracas.core.board.layout import Area, squares_in

_SHAPES: Final = {"around": 0, "circle": 1, "square": 2, "cone": 3, "line": 4}
_BEYOND: Final = 1 << 14  # squares: more than any distance on a map, or any creature's size


def covered(grid: Grid, area: Area, origin: int, size: int, aim: int) -> frozenset[int]:
    """The squares caught when a creature at `origin` aims an area. Walls shield what is behind.

    `around` includes the user's own squares; a cone or a line does not.
    """
    if area.shape not in _SHAPES:
        raise ValueError(f"unknown shape of area: {area.shape!r}")
    if area.shape == "around":
        aim = origin
    elif area.shape == "circle" or area.shape == "square":
        origin, size = aim, 1
    key = _key(grid, area, origin, size, aim)
    squares = grid.areas.get(key)
    if squares is None:
        squares = frozenset(_cover(grid, area, origin, size, aim))
        grid.areas.put(key, squares, len(squares) + 4)
    return squares


def _key(grid: Grid, area: Area, origin: int, size: int, aim: int) -> int:
    """All that decides the squares, as one number: it hashes much faster than a tuple."""
    side, squares = grid.layout.square_metres, grid.columns * grid.rows
    key = squares_in(area.width, side) * _BEYOND + min(squares_in(area.metres, side), _BEYOND - 1)
    key = (key * len(_SHAPES) + _SHAPES[area.shape]) * _BEYOND + size
    return (key * squares + origin) * squares + aim


def _cover(grid: Grid, area: Area, origin: int, size: int, aim: int) -> list[int]:
    extent = squares_in(area.metres, grid.layout.square_metres)
    if area.shape == "around" or area.shape == "circle":
        outline = _within(grid, origin, size, extent)
    elif area.shape == "square":
        # An even side has no middle square: the odd row and column go down and to the right.
        outline = grid.terrain.around(aim, 1, (extent - 1) // 2, extent // 2)
    else:
        origin, size = _nearest_part(grid, origin, size, aim), 1
        outline = _beam(grid, area, origin, aim, extent)
    if not grid.fits(origin, 1):
        return []  # from inside a wall, it would reach both sides
    return [
        square
        for square in outline
        if not grid.terrain.solid(square) and grid.terrain.sees(origin, size, square, 1)
    ]


def _within(grid: Grid, origin: int, size: int, radius: int) -> list[int]:
    box = grid.terrain.around(origin, size, radius, radius)
    return [square for square in box if grid.distance(origin, size, square, 1) <= radius]


def _nearest_part(grid: Grid, origin: int, size: int, aim: int) -> int:
    east, south = grid.offset(origin, size, aim, 1)
    return aim - south * grid.columns - east


def _beam(grid: Grid, area: Area, apex: int, aim: int, length: int) -> list[int]:
    aim_east, aim_south = grid.offset(apex, 1, aim, 1)
    width = max(1, squares_in(area.width, grid.layout.square_metres))
    breadth = width * max(abs(aim_east), abs(aim_south))
    squares = []
    for square in _within(grid, apex, 1, length):
        east, south = grid.offset(apex, 1, square, 1)
        # Both are scaled by the length of the aim, which keeps them whole.
        along = east * aim_east + south * aim_south
        aside = south * aim_east - east * aim_south
        inside = (
            2 * abs(aside) <= along if area.shape == "cone" else -breadth < 2 * aside <= breadth
        )
        if along > 0 and inside:
            squares.append(square)
    return squares
