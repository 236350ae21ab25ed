"""The map as the players know it: what they have seen, with secret doors taken for walls."""

from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby, pairwise
from math import gcd

from fracas.core.board import SECRET, UNIT, Grid, Segment
from fracas.core.board.wall_lines import CLEAR, centre, contact
from fracas.core.state.fight import Fight

_PIECE = UNIT // 4  # a wall is shown or covered in pieces of about this length
_MOST_PIECES = 4000
Point = tuple[int, int]
Stretch = tuple[Point, Point, frozenset[int]]  # its ends, and the squares from which it shows


def covered_squares(fight: Fight) -> frozenset[int]:
    """Under the GM's fog, or never seen."""
    grid, vision = fight.grid, fight.vision
    if grid is None or vision is None:
        return fight.fog
    return frozenset(range(grid.columns * grid.rows)) - (vision.explored - fight.fog)


def known_grid(fight: Fight, grid: Grid, covered: frozenset[int]) -> Grid:
    """What is covered is taken for bare floor, and a door stays as it was last seen."""
    if not covered and all(door.kind != SECRET for door in grid.layout.doors):
        return grid
    return _known(grid, covered, fight.vision.open_doors if fight.vision else grid.opened)


@lru_cache(maxsize=2)
def _known(grid: Grid, covered: frozenset[int], opened: frozenset[int]) -> Grid:
    layout = grid.layout
    secret = [door for door in layout.doors if door.kind == SECRET]
    walled = dict.fromkeys((door.square for door in secret), "#")
    signs = ["." if n in covered else walled.get(n, sign) for n, sign in enumerate(layout.ground)]
    doors = [
        number
        for number, door in enumerate(layout.doors)
        if door.kind != SECRET and not covered.issuperset(grid.door_squares(number))
    ]
    walls = _stretches(
        layout.walls, tuple(d.line for d in secret if d.line), grid.columns, grid.rows
    )
    seen = replace(
        layout,
        ground="".join(signs),
        walls=tuple(part for wall in walls for part in _uncovered(*wall, covered)),
        doors=tuple(layout.doors[number] for number in doors),
    )
    return Grid(seen, frozenset(place for place, number in enumerate(doors) if number in opened))


def _uncovered(
    wall: Segment, about: frozenset[int], stretches: list[Stretch], covered: frozenset[int]
) -> list[Segment]:
    if about <= covered:
        return []
    if about.isdisjoint(covered):
        return [wall]
    runs = groupby(stretches, lambda stretch: not stretch[2] <= covered)
    return [Segment(*run[0][0], *run[-1][1]) for run in (list(run) for seen, run in runs if seen)]


@lru_cache(maxsize=2)
def _stretches(
    walls: tuple[Segment, ...], secret_doors: tuple[Segment, ...], columns: int, rows: int
) -> list[tuple[Segment, frozenset[int], list[Stretch]]]:
    """Each wall, with all the squares from which some of it shows, and its stretches."""
    found = []
    for wall in _seamless(walls + secret_doors) if secret_doors else walls:
        east, south = wall.x2 - wall.x1, wall.y2 - wall.y1
        count = max(1, min(_MOST_PIECES, max(abs(east), abs(south)) // _PIECE))
        ends = [
            (wall.x1 + east * n // count, wall.y1 + south * n // count) for n in range(count + 1)
        ]
        stretches = []
        for squares, run in groupby(pairwise(ends), partial(_showing, wall, columns, rows)):
            pieces = list(run)
            stretches.append((pieces[0][0], pieces[-1][1], squares))
        found.append((wall, frozenset[int]().union(*(each[2] for each in stretches)), stretches))
    return found


def _showing(wall: Segment, columns: int, rows: int, piece: tuple[Point, Point]) -> frozenset[int]:
    """The squares that a piece lies in or along, and those that its wall parts from them."""
    (x1, y1), (x2, y2) = piece
    x, y = (x1 + x2) // 2, (y1 + y2) // 2
    places = {((x + a) // UNIT, (y + b) // UNIT) for a in (-1, 1) for b in (-1, 1)}
    if len(places) == 1:
        [(column, row)] = places
        places |= {
            (a, b)
            for a, b in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1))
            if contact(wall, centre(column), centre(row), centre(a), centre(b)) != CLEAR
        }
    return frozenset(b * columns + a for a, b in places if 0 <= a < columns and 0 <= b < rows)


def _seamless(walls: tuple[Segment, ...]) -> list[Segment]:
    """Walls in line are joined, since their ends would show where a secret door is."""
    by_line: dict[tuple[int, int, int], list[list[Point]]] = {}
    for wall in walls:
        (x1, y1), (x2, y2) = ends = sorted([(wall.x1, wall.y1), (wall.x2, wall.y2)])
        step = gcd(x2 - x1, y2 - y1) or 1
        east, south = (x2 - x1) // step, (y2 - y1) // step
        by_line.setdefault((east, south, east * y1 - south * x1), []).append(ends)
    joined: list[Segment] = []
    for _, spans in sorted(by_line.items()):
        start, end = min(spans)
        for first, last in sorted(spans):
            if first > end:
                joined.append(Segment(*start, *end))
                start = first
            end = max(end, last)
        joined.append(Segment(*start, *end))
    return joined
