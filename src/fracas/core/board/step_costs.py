"""The cost of every single step for one size of creature, worked out when first needed."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.board.compass import EASTWARD, SOUTHWARD, is_diagonal
from fracas.core.board.terrain import Terrain
from fracas.core.board.wall_lines import CLEAR, CROSSED

BARRED: Final = 0
STRAIGHT: Final = 2
DIAGONALS: Final = {"one": 2, "alternating": 3, "two": 4}
_CLIMB_A_METRE: Final = 2


@final
class StepCosts:
    def __init__(self, terrain: Terrain, diagonal: int, size: int, jumping: bool) -> None:
        self.terrain = terrain
        self.size: i64 = size
        self._offsets: list[int] = [
            SOUTHWARD[way] * terrain.columns + EASTWARD[way] for way in range(8)
        ]
        self._diagonal = diagonal
        self._jumping = jumping
        self._exits: list[bytes | None] = [None] * (terrain.columns * terrain.rows)
        self._patterns: dict[bytes, bytes] = {}  # most squares are alike, so they share one

    def after(self, square: i64, facing: i64) -> i64:
        offset = self._offsets[facing]
        return square + offset

    def exits(self, square: i64) -> bytes:
        """The cost of leaving by each facing, or BARRED. A step is barred both ways or neither."""
        known = self._exits[square]
        return self._survey(square) if known is None else known

    def _survey(self, square: int) -> bytes:
        fits = self.terrain.fits(square, self.size)
        costs = bytes([self._cost(square, facing) if fits else BARRED for facing in range(8)])
        shared = self._patterns.setdefault(costs, costs)
        self._exits[square] = shared
        return shared

    def _cost(self, a: int, facing: int) -> int:
        terrain, size = self.terrain, self.size
        b = self.after(a, facing)
        if not 0 <= a % terrain.columns + EASTWARD[facing] < terrain.columns:
            return BARRED
        if not terrain.fits(b, size):
            return BARRED
        if not terrain.bare:
            for part in terrain.footprint(a, size):
                if self._obstructed(part, facing):
                    return BARRED
        cost = self._diagonal if is_diagonal(facing) else STRAIGHT
        if terrain.difficult(b, size):
            cost *= 2
        rise = terrain.height(b, size) - terrain.height(a, size)
        if rise > 0 or not self._jumping:
            cost += _CLIMB_A_METRE * abs(rise)
        return cost

    def _obstructed(self, square: int, facing: int) -> bool:
        terrain = self.terrain
        sides = terrain.lines.between(square, self.after(square, facing))
        if not is_diagonal(facing):
            return sides == CROSSED
        return (
            sides != CLEAR
            or terrain.solid(square + EASTWARD[facing])
            or terrain.solid(square + SOUTHWARD[facing] * terrain.columns)
        )
