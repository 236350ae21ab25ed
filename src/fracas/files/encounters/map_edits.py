"""What the keys beside `picture` change in a map: its walls, its grid and its kinds of door."""

from dataclasses import replace
from math import hypot, isfinite

from fracas.core.board import DOOR_SIGNS, PLAIN, UNIT, Grid, Layout, Segment
from fracas.core.schema.reading import ProblemError, Reading, Tree, below
from fracas.core.schema.values import text
from fracas.files.creatures.placing import square_named
from fracas.files.formats.uvtt import MAX_SIDE

MAX_EDITS = 2000
SHIFTS = {"": (False, False), "across": (True, False), "down": (False, True), "both": (True, True)}
_NEAR = UNIT // 4  # how far from a wall a point may be and still erase it


def with_walls(layout: Layout, added: object, erased: object) -> Layout:
    """Points are in squares from the top left corner, before any shift."""
    walls = list(layout.walls)
    with below("erase"):
        for index, (x, y) in enumerate(_points(erased, 2)):
            nearest = min(walls, key=lambda wall: _distance(wall, x, y), default=None)
            if nearest is None or _distance(nearest, x, y) > _NEAR:
                raise ProblemError("file.no_wall_there", index)
            walls.remove(nearest)
    with below("walls"):
        walls += [Segment(*ends) for ends in _points(added, 4) if ends[:2] != ends[2:]]
    return replace(layout, walls=tuple(walls))


def shifted(layout: Layout, way: str) -> Layout:
    """The map moves half a square right or down, and gains a column or a row."""
    across, down = SHIFTS[way]
    columns, rows = layout.columns + across, layout.rows + down
    if max(columns, rows) > MAX_SIDE:
        raise ProblemError("file.map_size", "shift", limit=MAX_SIDE)
    east, south = across * UNIT // 2, down * UNIT // 2

    def moved(line: Segment) -> Segment:
        return Segment(line.x1 + east, line.y1 + south, line.x2 + east, line.y2 + south)

    return replace(
        layout,
        columns=columns,
        rows=rows,
        ground="." * (columns * rows),
        walls=tuple(map(moved, layout.walls)),
        doors=tuple(replace(door, line=door.line and moved(door.line)) for door in layout.doors),
        shifted=(across, down),
    )


def with_door_kinds(grid: Grid, kinds: object, reading: Reading) -> Grid:
    """Each is named by a square, or by its number in the map's file. It starts shut."""
    if kinds is None:
        return grid
    if not isinstance(kinds, dict) or len(kinds) > MAX_EDITS:
        raise ProblemError("file.door_kinds", kinds=list(DOOR_SIGNS), limit=MAX_EDITS)
    doors, opened = list(grid.layout.doors), set(grid.opened)
    for name, kind in kinds.items():
        with below(name):
            by_number = text(name).isdecimal() and len(text(name)) < len(str(MAX_SIDE**2))
            door = int(name) - 1 if by_number else grid.door_at(square_named(grid, text(name)))
            if not 0 <= door < len(doors):
                raise ProblemError("file.no_door_there", word=text(name)[:80])
            for each in grid.doorway(door):
                doors[each] = replace(doors[each], kind=reading.term(text(kind or PLAIN), "door"))
                opened.discard(each)
    return Grid(replace(grid.layout, doors=tuple(doors)), frozenset(opened))


def edits_as_text(layout: Layout, added: object, erased: object) -> Tree:
    """The `walls`, `erase` and `doors` of a map that has been read, each in one form."""
    lines = [door for door in layout.doors if door.line]
    return {
        "walls": [" ".join(f"{n / UNIT:g}" for n in ends) for ends in _points(added, 4)],
        "erase": [" ".join(f"{n / UNIT:g}" for n in point) for point in _points(erased, 2)],
        "doors": {str(n): door.kind for n, door in enumerate(lines, 1) if door.kind != PLAIN},
    }


def _points(items: object, count: int) -> list[list[int]]:
    """Each item is `count` numbers, in a list or with spaces between."""
    if items is None:
        return []
    if not isinstance(items, list) or len(items) > MAX_EDITS:
        raise ProblemError("file.map_points", count=count, limit=MAX_EDITS)
    found = []
    for index, item in enumerate(items):
        with below(index):
            parts = item if isinstance(item, list) else text(item).split()
            try:
                numbers = [float(text(part).replace(",", ".")) for part in parts]
            except ValueError:
                numbers = []
            if len(numbers) != count or not all(
                isfinite(n) and abs(n) <= MAX_SIDE for n in numbers
            ):
                raise ProblemError("file.map_points", count=count, limit=MAX_EDITS)
            found.append([round(number * UNIT) for number in numbers])
    return found


def _distance(wall: Segment, x: int, y: int) -> float:
    east, south = wall.x2 - wall.x1, wall.y2 - wall.y1
    share = ((x - wall.x1) * east + (y - wall.y1) * south) / (east * east + south * south)
    share = min(1.0, max(0.0, share))
    return hypot(wall.x1 + east * share - x, wall.y1 + south * share - y)
