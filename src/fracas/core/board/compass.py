"""The eight facings, clockwise from north. The odd ones are the diagonals."""

from typing import Final

from mypy_extensions import i64

FACINGS: Final = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
EASTWARD: Final = [0, 1, 1, 1, 0, -1, -1, -1]
SOUTHWARD: Final = [-1, -1, 0, 1, 1, 1, 0, -1]


def magnitude(number: i64) -> i64:
    """`abs`, which mypyc would call through a Python object."""
    return -number if number < 0 else number


def turned(facing: i64, eighths: i64) -> i64:
    return (facing + eighths) & 7


def opposite(facing: i64) -> i64:
    return turned(facing, 4)


def is_diagonal(facing: i64) -> bool:
    return facing & 1 == 1


def bearing(east: i64, south: i64) -> i64:
    """The facing nearest to a vector."""
    # |b| < |a| tan 22.5° exactly when (|a| + |b|)² < 2a², which needs no floats.
    span = magnitude(east) + magnitude(south)
    if span * span <= 2 * south * south:
        return 4 if south > 0 else 0
    if span * span <= 2 * east * east:
        return 2 if east > 0 else 6
    if east > 0:
        return 3 if south > 0 else 1
    return 5 if south > 0 else 7


def gap(a: i64, size_a: i64, b: i64, size_b: i64) -> i64:
    """Along one axis, the signed steps between the nearest squares of two spans."""
    if b >= a + size_a:
        return b - a - size_a + 1
    if a >= b + size_b:
        return b + size_b - 1 - a
    return 0
