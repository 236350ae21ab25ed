"""A map with its doors in one state: the questions that need no creatures."""

from dataclasses import replace
from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from fracas.core.board import doors
from fracas.core.board.compass import bearing, gap, magnitude
from fracas.core.board.field_of_view import field_of_view
from fracas.core.board.layout import LOCKED, PLAIN, Layout, coordinates, square_name, whole_squares
from fracas.core.board.occupied_squares import Floor
from fracas.core.board.search_structures import DistanceField, Trail
from fracas.core.board.sight import Sight
from fracas.core.board.step_costs import BARRED, DIAGONALS, STRAIGHT, StepCosts
from fracas.core.board.terrain import Terrain
from fracas.core.cache import Cache

# A grid's caches hold some 30 MB at the very most, or 15 MB if its map has doors: each state of
# those is a grid of its own.
_FIELD_BYTES_KEPT: Final = 24_000_000
_FIELD_BYTES_KEPT_WITH_DOORS: Final = 8_000_000
_SQUARES_IN_VIEWS_KEPT: Final = 100_000
_GRIDS_KEPT: Final = 8
_SIZE_BITS: Final = 8
_ROW_BITS: Final = 36


@final
class Grid:
    """Immutable but for its caches, which one thread at a time may fill."""

    def __init__(
        self,
        layout: Layout,
        opened: frozenset[int] = frozenset(),
        rough: frozenset[int] | None = frozenset(),
    ) -> None:
        if len(layout.ground) != layout.columns * layout.rows:
            raise ValueError("the ground of a layout must fill its columns and rows")
        self.layout: Final = layout
        self.opened: Final = opened
        self.columns: Final = layout.columns
        self.rows: Final = layout.rows
        self.terrain: Final = Terrain(layout, opened, rough)
        room = _FIELD_BYTES_KEPT_WITH_DOORS if layout.doors else _FIELD_BYTES_KEPT
        self.fields: Final = Cache[int, DistanceField](room)
        self.trail: Final = Trail(len(layout.ground))  # scratch, as searches are short and many
        self.floor: Final = Floor(len(layout.ground))  # scratch too
        self._squares: Final[i64] = len(layout.ground)
        self._sight: Final = Sight(self.terrain)
        self._names: Final[list[str | None]] = [None] * len(layout.ground)
        self._diagonal: Final[i64] = DIAGONALS[layout.diagonals]
        self._plain: Final = self.terrain.flat and self._diagonal == STRAIGHT
        self._columns: Final[i64] = layout.columns
        self._per_column: Final[i64] = (1 << _ROW_BITS) // layout.columns + 1  # spares a division
        self._rises: Final = [whole_squares(metres, layout.square_metres) for metres in range(10)]
        self._usual_steps: Final = StepCosts(self.terrain, self._diagonal, 1, False)
        self._steps: Final[dict[int, StepCosts]] = {}
        self._views: Final = Cache[int, frozenset[int]](_SQUARES_IN_VIEWS_KEPT)
        self._door_squares: Final[dict[int, list[int]]] = {}
        self._doors_by_square: Final[dict[int, list[int]]] = {}
        # The doors that a creature could open.
        self.shut: Final = frozenset(
            n for n, door in enumerate(layout.doors) if door.kind == PLAIN and n not in opened
        )

    def with_door(self, index: int, open: bool, kind: str = PLAIN) -> "Grid":
        """A locked or secret door that is opened becomes a plain one."""
        layout, doorway = self.layout, self.doorway(index)
        if any(layout.doors[n].kind != kind for n in doorway):
            changed = [
                replace(door, kind=kind) if n in doorway else door
                for n, door in enumerate(layout.doors)
            ]
            layout = replace(layout, doors=tuple(changed))
        return grid_for(layout, self.opened | doorway if open else self.opened - doorway)

    def doorway(self, index: int) -> frozenset[int]:
        return doors.in_doorway(self.layout, index)

    def rectangle(self, corners: tuple[int, ...]) -> frozenset[int]:
        """The smallest that holds the corners; with none, the whole map."""
        ends = corners or (0, self.columns * self.rows - 1)
        rows, columns = [end // self.columns for end in ends], [end % self.columns for end in ends]
        return frozenset(
            row * self.columns + column
            for row in range(min(rows), max(rows) + 1)
            for column in range(min(columns), max(columns) + 1)
        )

    def thrown_open(self) -> "Grid":
        """With every door open that a creature could open."""
        return grid_for(self.layout, self.opened | self.shut) if self.shut else self

    def doors_near(self, square: int, size: int) -> list[int]:
        """The doors, open, closed or locked, that a creature standing there can try."""
        parts = self.terrain.footprint(square, size)
        return [
            index
            for index, door in enumerate(self.layout.doors)
            if door.kind in (PLAIN, LOCKED)
            and any(doors.is_at_hand(self.terrain, door, part) for part in parts)
        ]

    def door_squares(self, index: int) -> list[int]:
        """A door's own square, or the squares on both sides of its line."""
        if index not in self._door_squares:
            squares = doors.squares_of(self.terrain, self.layout.doors[index])
            self._door_squares[index] = sorted(squares)
        return self._door_squares[index]

    def door_at(self, square: int, among: list[int] | None = None) -> int:
        """The nearest door on or beside a square; -1 if there is none."""
        if not self._doors_by_square:
            for index in range(len(self.layout.doors)):
                for each in self.door_squares(index):
                    self._doors_by_square.setdefault(each, []).append(index)
        found = [
            (doors.remoteness(self.terrain, self.layout.doors[index], square), index)
            for index in self._doors_by_square.get(square, [])
            if among is None or index in among
        ]
        return min(found)[1] if found else -1

    def square_of_door(self, index: int) -> int:
        """The one that names it: the nearest, of those that name no other door."""
        door = self.layout.doors[index]
        ranked = [(doors.remoteness(self.terrain, door, s), s) for s in self.door_squares(index)]
        squares = [square for _, square in sorted(ranked)] or [0]
        return next((square for square in squares if self.door_at(square) == index), squares[0])

    def view_from(self, square: int) -> frozenset[int]:
        """The squares that `sees` reaches, and the walls that border on them."""
        view = self._views.get(square)
        if view is None:
            view = field_of_view(self.terrain, square, self.columns + self.rows)
            self._views.put(square, view, len(view))
        return view

    def name(self, square: int) -> str:
        if not 0 <= square < len(self._names):
            return square_name(square % self.columns, square // self.columns)
        name = self._names[square]
        if name is None:
            name = self._names[square] = square_name(square % self.columns, square // self.columns)
        return name

    def square(self, name: str) -> int:
        """-1 if the name is not that of a square on this map."""
        place = coordinates(name)
        return -1 if place is None else self.square_at(place[0], place[1])

    def square_at(self, column: int, row: int) -> int:
        """-1 off the map."""
        on_map = 0 <= column < self.columns and 0 <= row < self.rows
        return row * self.columns + column if on_map else -1

    def height(self, square: i64, size: i64 = 1) -> i64:
        """In metres. A large creature stands on the highest ground under it."""
        return self.terrain.height(square, size)

    def footprint(self, square: int, size: int) -> tuple[int, ...]:
        return (square,) if size == 1 else tuple(self.terrain.footprint(square, size))

    def touches(self, square: int, size: int, squares: frozenset[int]) -> bool:
        """Whether any part of a creature standing there is on one of the squares."""
        if size == 1:
            return square in squares
        return any(part in squares for part in self.terrain.footprint(square, size))

    def fits(self, square: int, size: int) -> bool:
        return self.terrain.fits(square, size)

    def offset(self, a: i64, size_a: i64, b: i64, size_b: i64) -> tuple[i64, i64]:
        """The squares east and south from the nearest square of a to the nearest square of b."""
        columns = self._columns
        row_a, row_b = a * self._per_column >> _ROW_BITS, b * self._per_column >> _ROW_BITS
        east = gap(a - row_a * columns, size_a, b - row_b * columns, size_b)
        return east, gap(row_a, size_a, row_b, size_b)

    def overlap(self, a: i64, size_a: i64, b: i64, size_b: i64) -> bool:
        if size_a == 1 and size_b == 1:
            return a == b
        east, south = self.offset(a, size_a, b, size_b)
        return east == 0 and south == 0

    def apart(self, a: i64, size_a: i64, b: i64, size_b: i64) -> i64:
        """The steps between them on open ground. No rule makes their distance any less."""
        east, south = self.offset(a, size_a, b, size_b)
        return max(magnitude(east), magnitude(south))

    def distance(self, a: i64, size_a: i64, b: i64, size_b: i64) -> i64:
        """Whole squares between the nearest squares, height included."""
        if not self._plain or size_a != 1 or size_b != 1:
            return self._any_distance(a, size_a, b, size_b)
        south = (b * self._per_column >> _ROW_BITS) - (a * self._per_column >> _ROW_BITS)
        east = b - a - south * self._columns
        east, south = -east if east < 0 else east, -south if south < 0 else south
        return east if east > south else south

    def _any_distance(self, a: i64, size_a: i64, b: i64, size_b: i64) -> i64:
        east, south = self.offset(a, size_a, b, size_b)
        level = self.span(east, south)
        if self.terrain.flat:
            return level
        return self.span(
            level, self._rises[magnitude(self.height(a, size_a) - self.height(b, size_b))]
        )

    def span(self, one_way: i64, other_way: i64) -> i64:
        """The length in whole squares of two legs at a right angle. Neighbours are always at 1."""
        if magnitude(one_way) == 1 and magnitude(other_way) == 1:
            return 1
        return self.least_cost(one_way, other_way) >> 1

    def least_cost(self, east: i64, south: i64) -> i64:
        """The cost of a walk over plain, open ground."""
        long, short = magnitude(east), magnitude(south)
        if long < short:
            long, short = short, long
        return STRAIGHT * (long - short) + self._diagonal * short

    def sees(self, a: i64, size_a: i64, b: i64, size_b: i64) -> bool:
        """Whether a clear ray joins the centres of any square of a and any square of b."""
        if self.terrain.bare:
            return True
        if size_a == 1 and size_b == 1:
            return self._sight.is_clear(a, b)
        eyes, parts = self.terrain.footprint(a, size_a), self.terrain.footprint(b, size_b)
        return any(self._sight.is_clear(eye, part) for eye in eyes for part in parts)

    def key(self, number: i64, size_a: i64, square: i64, size_b: i64) -> i64:
        """Four numbers as one cache key, which hashes much faster than a tuple."""
        sizes = size_a << _SIZE_BITS | size_b
        return (number << 2 * _SIZE_BITS | sizes) * self._squares + square

    def step_cost(self, a: i64, b: i64, size: i64, jumping: bool = False) -> i64:
        """In half squares, or -1 if b is not a neighbour of a or something is in the way."""
        east, south = self.offset(a, 1, b, 1)
        if a == b or magnitude(east) > 1 or magnitude(south) > 1:
            return -1
        cost = self.steps(size, jumping).exits(a)[bearing(east, south)]
        return -1 if cost == BARRED else cost

    def path_cost(self, start: i64, size: i64, path: list[int], jumping: bool = False) -> i64:
        cost: i64 = 0
        for square in path:
            cost += self.step_cost(start, square, size, jumping)
            start = square
        return cost

    def steps(self, size: i64, jumping: bool = False) -> StepCosts:
        return self._usual_steps if size == 1 and not jumping else self._other_steps(size, jumping)

    def _other_steps(self, size: int, jumping: bool) -> StepCosts:
        index = 2 * size + (1 if jumping else 0)
        steps = self._steps.get(index)
        if steps is None:
            steps = self._steps[index] = StepCosts(self.terrain, self._diagonal, size, jumping)
        return steps


def grid_for(layout: Layout, opened: frozenset[int] = frozenset()) -> Grid:
    """A shared grid, whose caches outlive any one fight. It hashes the layout: keep the result."""
    return _shared_grid(layout, opened)


@lru_cache(maxsize=_GRIDS_KEPT)
def _shared_grid(layout: Layout, opened: frozenset[int]) -> Grid:
    return Grid(layout, opened)


@lru_cache(maxsize=_GRIDS_KEPT)
def roughened(grid: Grid, rough: frozenset[int] | None) -> Grid:
    """The same grid with more difficult squares; given None, with none at all."""
    return Grid(grid.layout, grid.opened, rough)
