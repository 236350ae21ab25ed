"""The squares that an area covers. Radii and lengths are measured like any other distance."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.board.compass import magnitude
from fracas.core.board.grid import Grid
from fracas.core.board.layout import Area, squares_in

_AROUND: Final = 0
_CIRCLE: Final = 1
_SQUARE: Final = 2
_RING: Final = 3
_ARC: Final = 4
_CONE: Final = 5
_LINE: Final = 6
_PATH: Final = 7
_SHAPES: Final = {
    "around": _AROUND,
    "circle": _CIRCLE,
    "square": _SQUARE,
    "ring": _RING,
    "arc": _ARC,
    "cone": _CONE,
    "line": _LINE,
    "path": _PATH,
}
_BEYOND: Final = 1 << 14  # squares: more than any distance on a map


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Template:
    """An area as a creature at `origin` lays it. Walls shield what is behind them.

    `around` includes the user's own squares; a cone or a line does not.
    """

    def __init__(self, grid: Grid, area: Area, origin: i64, size: i64, aim: i64) -> None:
        if area.shape not in _SHAPES:
            raise ValueError(f"unknown shape of area: {area.shape!r}")
        shape: i64 = _SHAPES[area.shape]
        if shape in (_CIRCLE, _SQUARE):
            origin, size = aim, 1
        elif shape >= _CONE:
            origin, size = _nearest_part(grid, origin, size, aim), 1
        side = grid.layout.square_metres
        self.origin: i64 = origin  # of the squares from which it spreads
        self.size: i64 = size
        self.extent: i64 = min(squares_in(area.metres, side), _BEYOND)
        if shape == _PATH:
            self.extent = min(self.extent, grid.distance(origin, 1, aim, 1))
        if not grid.fits(origin, 1):
            self.extent = -1  # from inside a wall, it would reach both sides
        self._width: i64 = max(1, min(squares_in(area.width, side), 2 * _BEYOND))
        self._grid = grid
        self._shape = shape
        self._aim: i64 = aim

    def covers(self, square: i64) -> bool:
        grid = self._grid
        return (
            self._outlines(square)
            and not grid.terrain.solid(square)
            and grid.sees(self.origin, self.size, square, 1)
        )

    def catches(self, square: i64, size: i64) -> bool:
        """Whether it covers any part of a creature that stands there."""
        if size == 1:
            return square >= 0 and self.covers(square)
        return any(self.covers(part) for part in self._grid.terrain.footprint(square, size))

    def _outlines(self, square: i64) -> bool:
        grid, extent = self._grid, self.extent
        if self._shape == _SQUARE:
            # An even side has no middle square: the odd row and column go down and to the right.
            east, south = grid.offset(self.origin, 1, square, 1)
            return -extent < 2 * east <= extent and -extent < 2 * south <= extent
        distance = grid.distance(self.origin, self.size, square, 1)
        if distance > extent or (self._shape in (_RING, _ARC) and distance < extent):
            return False
        return self._shape < _ARC or self._in_beam(square)

    def _in_beam(self, square: i64) -> bool:
        aim_east, aim_south = self._grid.offset(self.origin, 1, self._aim, 1)
        east, south = self._grid.offset(self.origin, 1, square, 1)
        # Both are scaled by the length of the aim, which keeps them whole.
        along = east * aim_east + south * aim_south
        aside = south * aim_east - east * aim_south
        if self._shape == _ARC:
            return along >= 0
        if self._shape == _CONE:
            return along > 0 and 2 * magnitude(aside) <= along
        breadth = self._width * max(magnitude(aim_east), magnitude(aim_south))
        return along > 0 and -breadth < 2 * aside <= breadth


def covered(grid: Grid, area: Area, origin: int, size: int, aim: int) -> frozenset[int]:
    laid = Template(grid, area, origin, size, aim)
    box = grid.terrain.around(laid.origin, laid.size, laid.extent, laid.extent)
    return frozenset([square for square in box if laid.covers(square)])


def _nearest_part(grid: Grid, origin: i64, size: i64, aim: i64) -> i64:
    east, south = grid.offset(origin, size, aim, 1)
    return aim - south * grid.columns - east
