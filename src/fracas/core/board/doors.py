"""Where a door is, and from where it can be worked."""

from math import hypot

from fracas.core.board.doorways import lies_along
from fracas.core.board.layout import Door, Layout, Segment
from fracas.core.board.terrain import Terrain
from fracas.core.board.wall_lines import (
    CLEAR,
    CROSSED,
    centre,
    contact,
    passes_through,
    squares_touched,
)


def squares_of(terrain: Terrain, door: Door) -> list[int]:
    """A door's own square, or the squares on both sides of its line."""
    line = door.line
    if line is None:
        return [door.square]
    touched = squares_touched(line, terrain.columns, terrain.rows)
    return [square for square in touched if _meets_a_step(terrain, line, square, True)] or touched


def in_doorway(layout: Layout, index: int) -> frozenset[int]:
    """A door, and any other that is drawn over it: they open and shut as one."""
    line = layout.doors[index].line
    return frozenset(
        number
        for number, other in enumerate(layout.doors)
        if number == index or (line and other.line and lies_along(other.line, line))
    )


def remoteness(terrain: Terrain, door: Door, square: int) -> float:
    """From the middle of a square to the middle of a door that is on or beside it."""
    line = door.line
    if line is None:
        return 0.0
    x, y = centre(square % terrain.columns), centre(square // terrain.columns)
    return hypot((line.x1 + line.x2) / 2 - x, (line.y1 + line.y2) / 2 - y)


def is_at_hand(terrain: Terrain, door: Door, square: int) -> bool:
    line = door.line
    if line is None:
        near = door.square in terrain.around(square, 1, 1, 1)
        return near and terrain.clear_ray(square, door.square)
    if not _meets_a_step(terrain, line, square, False):
        return False
    # The end of a door can also touch a square in the next room.
    x, y = centre(square % terrain.columns), centre(square // terrain.columns)
    middle_x, middle_y = (line.x1 + line.x2) // 2, (line.y1 + line.y2) // 2
    sides = CLEAR
    for near_square in terrain.around(square, 1, 1, 1):
        for wall in terrain.lines.at(near_square):
            if not lies_along(wall, line):
                sides |= contact(wall, x, y, middle_x, middle_y)
    return sides != CROSSED


def _meets_a_step(terrain: Terrain, line: Segment, square: int, straight_only: bool) -> bool:
    column, row = square % terrain.columns, square // terrain.columns
    return any(
        contact(line, centre(column), centre(row), centre(x), centre(y)) != CLEAR
        or passes_through(line, centre(x), centre(y))
        for x in range(column - 1, column + 2)
        for y in range(row - 1, row + 2)
        if not straight_only or x == column or y == row
    )
