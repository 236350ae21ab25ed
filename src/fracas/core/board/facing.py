"""Which way one creature lies from another, and being pushed or pulled that way."""

from mypy_extensions import i64

from fracas.core.board.compass import EASTWARD, SOUTHWARD, bearing, turned
from fracas.core.board.crowd import Crowd, is_free, lets_pass
from fracas.core.board.grid import Grid


def direction(grid: Grid, a: i64, size_a: i64, b: i64, size_b: i64) -> int:
    """The index in FACINGS of the way from a to b; north if they share a centre."""
    east, south = _heading(grid, a, size_a, b, size_b)
    return bearing(east, south)


def neighbour(grid: Grid, square: int, facing: int) -> int:
    """-1 off the map."""
    column, row = square % grid.columns, square // grid.columns
    return grid.square_at(column + EASTWARD[facing], row + SOUTHWARD[facing])


def is_behind(grid: Grid, square: int, size: int, facing: int, other: int, other_size: int) -> bool:
    """Whether the other lies in one of the three directions at a creature's back."""
    east, south = grid.offset(square, size, other, other_size)
    return (east != 0 or south != 0) and 3 <= turned(bearing(east, south), -facing) <= 5


def straight_path(
    grid: Grid,
    crowd: Crowd,
    start: int,
    size: int,
    source: int,
    source_size: int,
    squares: int,
    away: bool,
) -> list[int]:
    """The steps of a push or pull, which stops at walls, creatures and rising ground."""
    east, south = _heading(grid, start, size, source, source_size)
    if away:
        return ray(grid, crowd, start, size, -east, -south, squares)
    path = ray(grid, crowd, start, size, east, south, squares)
    met = [n for n, square in enumerate(path) if grid.overlap(square, size, source, source_size)]
    return path[: met[0]] if met else path


def ray(
    grid: Grid, crowd: Crowd, start: int, size: int, east: int, south: int, squares: int
) -> list[int]:
    """The same, along any heading."""
    longest = max(abs(east), abs(south))
    steps = grid.steps(size)
    path: list[int] = []
    square = start
    while longest > 0:
        across = _nearest(east * (len(path) + 1), longest)
        down = _nearest(south * (len(path) + 1), longest)
        after = grid.square_at(start % grid.columns + across, start // grid.columns + down)
        if (
            after < 0
            or grid.span(across, down) > squares
            or grid.step_cost(square, after, size) < 0
            or grid.height(after, size) > grid.height(square, size)
            or not lets_pass(steps, crowd, square, direction(grid, square, 1, after, 1))
            or not is_free(steps, crowd, after)
        ):
            break
        path.append(after)
        square = after
    return path


def squares_between(grid: Grid, a: int, b: int) -> list[int]:
    """Those that the line from one to the other runs through, its ends aside."""
    east, south = grid.offset(a, 1, b, 1)
    longest: int = max(abs(east), abs(south))
    return [
        a + _nearest(south * step, longest) * grid.columns + _nearest(east * step, longest)
        for step in range(1, longest)
    ]


def _heading(grid: Grid, a: i64, size_a: i64, b: i64, size_b: i64) -> tuple[i64, i64]:
    """Between the nearest squares, or between the centres of creatures that overlap."""
    east, south = grid.offset(a, size_a, b, size_b)
    if east != 0 or south != 0:
        return east, south
    east, south = grid.offset(a, 1, b, 1)
    return 2 * east + size_b - size_a, 2 * south + size_b - size_a


def _nearest(numerator: int, denominator: int) -> int:
    """Halves round away from zero, so that a push goes the same way in a mirror."""
    whole = (2 * abs(numerator) + denominator) // (2 * denominator)
    return whole if numerator >= 0 else -whole
