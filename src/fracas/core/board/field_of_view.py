"""All the squares that `Terrain.clear_ray` reaches from one, at a cost that follows their number.

Light goes out in four cones, row by row. A cone keeps the ranges of slopes that are still lit, and
what stands in each row takes its shadow out of them.
"""

from math import ceil, floor
from typing import Final

from fracas.core.board.layout import UNIT, Segment
from fracas.core.board.terrain import Terrain
from fracas.core.board.wall_lines import centre

_TIE: Final = 1e-7  # so near a shadow's edge, the exact ray decides
_ROUNDING: Final = 1e-10
_BESIDE_THE_EYE: Final = 1e-6  # in squares: no slope can be told at a depth of 0
Slopes = tuple[float, float]


def field_of_view(terrain: Terrain, eye: int) -> frozenset[int]:
    """With the walls and doors that border on what is seen."""
    seen, solids = {eye}, set[int]()
    for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        _light_cone(terrain, eye, east, south, seen, solids)
    floor_seen = seen - solids
    bordering = [s for s in solids if not floor_seen.isdisjoint(terrain.around(s, 1, 1, 1))]
    return frozenset(seen.union(bordering))


def _light_cone(
    terrain: Terrain, eye: int, east: int, south: int, seen: set[int], solids: set[int]
) -> None:
    columns: int = terrain.columns
    rows: int = terrain.rows
    screens = terrain.screens
    column, row = eye % columns, eye // columns
    forward, sideways = east + south * columns, columns if east else 1
    place, breadth = (row, rows) if east else (column, columns)
    ahead, length = (column, columns) if east else (row, rows)
    lit: list[Slopes] = [(-1 - 2 * _TIE, 1 + 2 * _TIE)]
    behind = {line for square in terrain.around(eye, 1, 1, 1) for line in screens.at(square)}
    for depth in range(1, length - ahead if east + south > 0 else ahead + 1):
        middle = eye + depth * forward
        near = {
            aside
            for low, high in lit
            for aside in range(
                max(-place, floor(low * depth) - 1), min(breadth - place, ceil(high * depth) + 2)
            )
        }
        lines = {line for aside in near for line in screens.at(middle + aside * sideways)}
        for line in lines | behind:
            lit = _shaded(lit, _shadow(line, column, row, east, south, depth))
        behind = lines
        for low, high in lit:
            first = max(-place, -depth, ceil((low - _TIE) * depth))
            last = min(breadth - place - 1, depth, floor((high + _TIE) * depth))
            for aside in range(first, last + 1):
                square = middle + aside * sideways
                sure = low + 3 * _TIE < aside / depth < high - 3 * _TIE
                if sure or terrain.clear_ray(eye, square):
                    seen.add(square)
        for aside in near:
            if terrain.opaque(middle + aside * sideways):
                solids.add(middle + aside * sideways)
                corners = [(aside + a) / (depth + b) for a in (-0.5, 0.5) for b in (-0.5, 0.5)]
                lit = _shaded(lit, (min(corners) + _TIE, max(corners) - _TIE))  # rays graze it
        if not lit:
            return


def _shadow(line: Segment, column: int, row: int, east: int, south: int, depth: int) -> Slopes:
    """Of the part of a line between the centres of a row and of the one before. It may be empty."""
    x1, y1 = (line.x1 - centre(column)) / UNIT, (line.y1 - centre(row)) / UNIT
    x2, y2 = (line.x2 - centre(column)) / UNIT, (line.y2 - centre(row)) / UNIT
    out1, out2 = x1 * east + y1 * south, x2 * east + y2 * south
    aside1, aside2 = (y1, y2) if east else (x1, x2)
    nearest = max(min(out1, out2), depth - 1 or _BESIDE_THE_EYE)
    farthest = min(max(out1, out2), depth)
    if nearest > farthest or nearest == depth:
        return 0.0, 0.0
    if out1 == out2:
        one, other = aside1 / out1, aside2 / out1
    else:
        lean = (aside2 - aside1) / (out2 - out1)
        one = (aside1 + (nearest - out1) * lean) / nearest
        other = (aside1 + (farthest - out1) * lean) / farthest
    return min(one, other), max(one, other)


def _shaded(lit: list[Slopes], shadow: Slopes) -> list[Slopes]:
    start, end = shadow
    if end - start <= _TIE:
        return lit
    left = []
    for low, high in lit:
        if min(high, start) - low > _ROUNDING:
            left.append((low, min(high, start)))
        if high - max(low, end) > _ROUNDING:
            left.append((max(low, end), high))
    return left
