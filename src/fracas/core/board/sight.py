"""Lines of sight, remembered in a byte each: the processor's cache can then hold those in use."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.board.terrain import Terrain

_SLOT_BITS: Final = 22
_LAPS: Final = 128  # as many as a byte can tell apart. A vast map has lines that are never kept.


@final
class Sight:
    """Lines are numbered, and go round the slots. Each slot holds the last that fell in it."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._squares: i64 = terrain.columns * terrain.rows
        lines = 0 if terrain.bare else self._squares * self._squares
        self._slots = bytearray(min(lines, 1 << _SLOT_BITS))  # twice the lap, plus 1 if clear

    def is_clear(self, a: i64, b: i64) -> bool:
        if a < 0 or b < 0:  # a creature that a player's view has taken off the map
            return False
        line = a * self._squares + b
        lap, slot = (line >> _SLOT_BITS) + 1, line & ((1 << _SLOT_BITS) - 1)
        known: i64 = self._slots[slot]
        if known >> 1 == lap:
            return known & 1 == 1
        clear = self._terrain.clear_ray(a, b)
        if lap < _LAPS:
            self._slots[slot] = 2 * lap + (1 if clear else 0)
        return clear
