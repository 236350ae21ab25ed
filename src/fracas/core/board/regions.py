"""Which parts of a map join up, for one who walks and has all the time in the world."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.core.board.grid import Grid
from fracas.core.board.layout import PLAIN, WINDOW
from fracas.core.board.wall_lines import CROSSED, centre, contact, passes_through

_ANY_COST = 1000  # half squares
_SMALLEST_ROOM = 6  # squares; less is the inside of a pillar


def with_every_door_open(grid: Grid) -> Grid:
    """Locked and secret ones too."""
    doors = [d if d.kind == WINDOW else replace(d, kind=PLAIN) for d in grid.layout.doors]
    return Grid(replace(grid.layout, doors=tuple(doors))).thrown_open()


def walk_from(grid: Grid, starts: list[int], dearest_step: int = _ANY_COST) -> Iterator[int]:
    """Every square that can be walked to, the nearest first."""
    found, queue = set(starts), list(starts)
    for square in queue:
        yield square
        for other in grid.terrain.around(square, 1, 1, 1):
            if other not in found and 0 <= grid.step_cost(square, other, 1) <= dearest_step:
                found.add(other)
                queue.append(other)


def leads_somewhere(opened: Grid, index: int) -> bool:
    """Can a step go through the door, or onto it and off it again?"""
    line, columns = opened.layout.doors[index].line, opened.columns
    for square in opened.door_squares(index):
        x, y = centre(square % columns), centre(square // columns)
        exits = [
            (centre(other % columns), centre(other // columns))
            for other in opened.terrain.around(square, 1, 1, 1)
            if opened.fits(square, 1) and opened.step_cost(square, other, 1) >= 0
        ]
        if line is None or passes_through(line, x, y):
            if sum(a == x or b == y for a, b in exits) > 1:
                return True
        elif any(contact(line, x, y, a, b) == CROSSED for a, b in exits):
            return True
    return False


def indoors(grid: Grid) -> set[int]:
    """Where a map's maker meant it to be played: the part with the most doors, less its outside."""
    opened, shut = with_every_door_open(grid), Grid(grid.layout)
    columns, rows = grid.columns, grid.rows
    edge = [
        square
        for square in range(columns * rows)
        if square % columns in (0, columns - 1) or square // columns in (0, rows - 1)
    ]
    outside = set(walk_from(shut, [square for square in edge if shut.fits(square, 1)]))
    doorsteps = {s for door in range(len(grid.layout.doors)) for s in grid.door_squares(door)}
    best: tuple[bool, int, int] = (False, 0, 0)
    chosen: set[int] = set()
    left = {square for square in range(columns * rows) if opened.fits(square, 1)}
    while left:
        part = set(walk_from(opened, [left.pop()]))
        left -= part
        walled = len(part - outside) >= _SMALLEST_ROOM
        if (score := (walled, len(part & doorsteps), len(part))) > best:
            best, chosen = score, part - outside if walled else part
    return {square for square in chosen if grid.fits(square, 1)}
