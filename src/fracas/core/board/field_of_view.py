"""All the squares that `Terrain.clear_ray` reaches from one, at a cost that follows their number.

Light goes out in four cones, row by row. A cone keeps the ranges of slopes that are still lit, and
what stands in each row takes its shadow out of them.
"""

from math import ceil, floor
from typing import Final

from fracas.core.board.layout import UNIT
from fracas.core.board.terrain import Terrain
from fracas.core.board.wall_lines import centre

_TIE: Final = 1e-7  # so near a shadow's edge, the exact ray decides
_ROUNDING: Final = 1e-10
_BESIDE_THE_EYE: Final = 1e-6  # in squares: no slope can be told at a depth of 0
Slopes = tuple[float, float]
_Line = tuple[float, float, float, float]  # out and aside, of its nearer end and of its farther


def field_of_view(terrain: Terrain, eye: int, farthest: int) -> frozenset[int]:
    """With the walls and doors that border on what is seen."""
    seen, solids = {eye}, set[int]()
    for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        _Cone(terrain, eye, east, south).light(farthest, seen, solids)
    floor_seen = seen - solids
    bordering = [s for s in solids if not floor_seen.isdisjoint(terrain.around(s, 1, 1, 1))]
    return frozenset(seen.union(bordering))


class _Cone:
    """A place in it is so many squares out from the eye, and so many aside."""

    def __init__(self, terrain: Terrain, eye: int, east: int, south: int) -> None:
        columns: int = terrain.columns
        rows: int = terrain.rows
        column, row = eye % columns, eye // columns
        ahead, length = (column, columns) if east else (row, rows)
        self._terrain, self._eye, self._east, self._south = terrain, eye, east, south
        self._x, self._y = centre(column), centre(row)
        self._forward, self._sideways = east + south * columns, columns if east else 1
        self._left, self._right = (
            (-row, rows - row - 1) if east else (-column, columns - column - 1)
        )
        self._depth = length - ahead - 1 if east + south > 0 else ahead
        self._lit: list[Slopes] = [(-1 - 2 * _TIE, 1 + 2 * _TIE)]
        self._met: set[int] = set()  # the lines, by identity
        self._reaching: list[_Line] = []  # those that go on beyond the rows done so far

    def light(self, farthest: int, seen: set[int], solids: set[int]) -> None:
        terrain = self._terrain
        self._meet(terrain.around(self._eye, 1, 1, 1))
        for depth in range(1, min(self._depth, farthest) + 1):
            middle, near = self._eye + depth * self._forward, self._near_the_light(depth)
            if terrain.screens.any:
                self._meet([middle + aside * self._sideways for aside in near])
                self._shade(self._shadows_of_lines(depth))
            self._see_row(depth, middle, seen)
            if terrain.has_solids:
                solid = [aside for aside in near if terrain.opaque(middle + aside * self._sideways)]
                solids.update([middle + aside * self._sideways for aside in solid])
                self._shade([_shadow_of_square(depth, aside) for aside in solid])
            if not self._lit:
                return

    def _near_the_light(self, depth: int) -> list[int]:
        near: list[int] = []
        first = self._left
        for low, high in self._lit:
            last = min(self._right, ceil(high * depth) + 1)
            near += range(max(first, floor(low * depth) - 1), last + 1)
            first = max(first, last + 1)
        return near

    def _meet(self, squares: list[int]) -> None:
        screens, east, south = self._terrain.screens, self._east, self._south
        for square in squares:
            for line in screens.at(square):
                if id(line) not in self._met:
                    self._met.add(id(line))
                    x1, y1 = (line.x1 - self._x) / UNIT, (line.y1 - self._y) / UNIT
                    x2, y2 = (line.x2 - self._x) / UNIT, (line.y2 - self._y) / UNIT
                    one = (x1 * east + y1 * south, y1 if east else x1)
                    other = (x2 * east + y2 * south, y2 if east else x2)
                    self._reaching.append(one + other if one < other else other + one)

    def _shadows_of_lines(self, depth: int) -> list[Slopes]:
        """Of as much of each as lies nearer than the centres of that row."""
        shadows = []
        for near, near_aside, far, far_aside in self._reaching:
            if near >= depth or far <= _BESIDE_THE_EYE:
                continue
            if near < _BESIDE_THE_EYE or far > depth:
                lean = (far_aside - near_aside) / (far - near)
                start, end = max(near, _BESIDE_THE_EYE), min(far, depth)
                one = (near_aside + (start - near) * lean) / start
                other = (near_aside + (end - near) * lean) / end
            else:
                one, other = near_aside / near, far_aside / far
            shadows.append((one, other) if one < other else (other, one))
        self._reaching = [line for line in self._reaching if line[2] >= depth]
        return shadows

    def _shade(self, shadows: list[Slopes]) -> None:
        """One sweep over both, from the lowest slope to the highest."""
        shadows = sorted([each for each in shadows if each[1] - each[0] > _TIE], reverse=True)
        left, dark_until = [], -2.0
        for low, high in self._lit:
            while shadows and shadows[-1][0] < high:
                start, end = shadows.pop()
                if start - max(low, dark_until) > _ROUNDING:
                    left.append((max(low, dark_until), start))
                dark_until = max(dark_until, end)
            if high - max(low, dark_until) > _ROUNDING:
                left.append((max(low, dark_until), high))
        self._lit = left

    def _see_row(self, depth: int, middle: int, seen: set[int]) -> None:
        leftmost, rightmost = max(self._left, -depth), min(self._right, depth)
        for low, high in self._lit:
            first, last = ceil((low - _TIE) * depth), floor((high + _TIE) * depth)
            for aside in range(max(first, leftmost), min(last, rightmost) + 1):
                square = middle + aside * self._sideways
                sure = low + 3 * _TIE < aside / depth < high - 3 * _TIE
                if sure or self._terrain.clear_ray(self._eye, square):
                    seen.add(square)


def _shadow_of_square(depth: int, aside: int) -> Slopes:
    corners = [(aside + a) / (depth + b) for a in (-0.5, 0.5) for b in (-0.5, 0.5)]
    return min(corners) + _TIE, max(corners) - _TIE  # a ray may graze it
