"""Where a door is, and from where it can be worked."""

from fracas.core.board.layout import Door, Segment
from fracas.core.board.terrain import Terrain
from fracas.core.board.wall_lines import CLEAR, CROSSED, centre, contact, squares_touched


def squares_of(terrain: Terrain, door: Door) -> list[int]:
    """A door's own square, or the squares on both sides of its line."""
    line = door.line
    if line is None:
        return [door.square]
    touched = squares_touched(line, terrain.columns, terrain.rows)
    return [square for square in touched if _meets_a_step(terrain, line, square, True)] or touched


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
            if wall != line:
                sides |= contact(wall, x, y, middle_x, middle_y)
    return sides != CROSSED


def _meets_a_step(terrain: Terrain, line: Segment, square: int, straight_only: bool) -> bool:
    column, row = square % terrain.columns, square // terrain.columns
    return any(
        contact(line, centre(column), centre(row), centre(x), centre(y)) != CLEAR
        for x in range(column - 1, column + 2)
        for y in range(row - 1, row + 2)
        if not straight_only or x == column or y == row
    )
