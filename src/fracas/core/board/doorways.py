"""Makes room in a map's walls for its doors, which map makers draw with no thought of steps."""

from dataclasses import replace
from math import hypot
from typing import Final

from fracas.core.board.layout import UNIT, Layout, Segment
from fracas.core.board.wall_lines import (
    CLEAR,
    CROSSED,
    WallLines,
    centre,
    contact,
    passes_through,
    squares_touched,
)

_THICKNESS: Final = UNIT // 4  # how far to either side of a door a line still lies along it
_SLIVER: Final = UNIT // 20  # an overlap no longer than this comes from rounding
_WIDENINGS: Final = (0, 10, 20, 30, 40, 50, 60)  # at each end. Steps lie up to 1.42 squares apart.
_WIDEST: Final = 10 * UNIT


def with_doorways(layout: Layout) -> Layout:
    """Walls are cut under each door, which is widened if no step would pass through it."""
    filed = WallLines(list(layout.walls), layout.columns, layout.rows)
    pieces = {wall: [wall] for wall in layout.walls}
    doors = []
    for door in layout.doors:
        line = door.line
        if line is not None and _length(line) <= _WIDEST:
            around = squares_touched(_widened(line, UNIT), layout.columns, layout.rows)
            steps = _steps_about(layout, around)
            near = dict.fromkeys(wall for step in steps for end in step for wall in filed.at(end))
            line = _fitted(line, [each for wall in near for each in pieces[wall]], steps, layout)
            for wall in near:
                pieces[wall] = _cut(pieces[wall], line)
        doors.append(replace(door, line=line))
    walls = dict.fromkeys(piece for parts in pieces.values() for piece in parts)
    return replace(layout, walls=tuple(walls), doors=tuple(doors))


def lies_along(wall: Segment, door: Segment) -> bool:
    return _overlap(wall, door) is not None


def _fitted(
    door: Segment, walls: list[Segment], steps: list[tuple[int, int]], layout: Layout
) -> Segment:
    """As it is, if no width helps."""
    columns = layout.columns
    rays = [
        (centre(a % columns), centre(a // columns), centre(b % columns), centre(b // columns))
        for a, b in steps
    ]
    for extra in _WIDENINGS:
        wider = _widened(door, extra)
        left = _cut(walls, wider)
        for ax, ay, bx, by in rays:
            onto = passes_through(wider, ax, ay) != passes_through(wider, bx, by)
            if (onto or contact(wider, ax, ay, bx, by) == CROSSED) and not any(
                contact(wall, ax, ay, bx, by) != CLEAR
                or passes_through(wall, ax, ay)
                or passes_through(wall, bx, by)
                for wall in left
            ):
                return wider
    return door


def _steps_about(layout: Layout, squares: list[int]) -> list[tuple[int, int]]:
    """The straight steps out of the squares."""
    columns = layout.columns
    return [
        (square, square + east + south * columns)
        for square in squares
        for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1))
        if 0 <= square % columns + east < columns and 0 <= square // columns + south < layout.rows
    ]


def _cut(walls: list[Segment], door: Segment) -> list[Segment]:
    """What is left of each is joined to the door's nearer end, so that no crack stays open."""
    left = []
    for wall in walls:
        shares = _overlap(wall, door)
        if shares is None:
            left.append(wall)
            continue
        for share, end in zip(shares, ((wall.x1, wall.y1), (wall.x2, wall.y2)), strict=True):
            x = round(wall.x1 + (wall.x2 - wall.x1) * share)
            y = round(wall.y1 + (wall.y2 - wall.y1) * share)
            to_first, to_second = hypot(x - door.x1, y - door.y1), hypot(x - door.x2, y - door.y2)
            post = (door.x1, door.y1) if to_first < to_second else (door.x2, door.y2)
            if (x, y) != end:
                left.append(Segment(end[0], end[1], x, y))
            if 0 < min(to_first, to_second) <= _THICKNESS + _SLIVER:
                left.append(Segment(x, y, post[0], post[1]))
    return left


def _overlap(wall: Segment, door: Segment) -> tuple[float, float] | None:
    """Between which shares of its length a wall lies along a door."""
    length = _length(door)
    east, south = (door.x2 - door.x1) / length, (door.y2 - door.y1) / length
    along = (wall.x1 - door.x1) * east + (wall.y1 - door.y1) * south
    aside = (wall.y1 - door.y1) * east - (wall.x1 - door.x1) * south
    run = (wall.x2 - wall.x1) * east + (wall.y2 - wall.y1) * south
    drift = (wall.y2 - wall.y1) * east - (wall.x2 - wall.x1) * south
    if abs(run) <= 3 * abs(drift):
        return None
    ends = (-along / run, (length - along) / run)
    first, last = max(0.0, min(ends)), min(1.0, max(ends))
    close = max(abs(aside + drift * first), abs(aside + drift * last)) <= _THICKNESS
    return (first, last) if close and (last - first) * abs(run) > _SLIVER else None


def _length(line: Segment) -> float:
    return hypot(line.x2 - line.x1, line.y2 - line.y1)


def _widened(line: Segment, extra: int) -> Segment:
    share = extra / _length(line)
    east, south = round((line.x2 - line.x1) * share), round((line.y2 - line.y1) * share)
    return Segment(line.x1 - east, line.y1 - south, line.x2 + east, line.y2 + south)
