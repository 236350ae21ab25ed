"""Who stands where, in a form that a search can read quickly."""

from typing import Final, final

from mypy_extensions import i64

EMPTY: Final = 0
TAKEN: Final = 1
BLOCKED: Final = 2
_COATS: Final = 100


@final
class Floor:
    """A mark on each square. It serves crowd after crowd, and `sweeps` says whose marks it has.

    A sweep erases nothing: later marks are written higher, and those below `_level` are void.
    """

    def __init__(self, squares: int) -> None:
        self.sweeps: i64 = 0
        self._level: i64 = 0
        self._squares: i64 = squares
        self._marks = bytearray(squares)

    def sweep(self) -> i64:
        self.sweeps += 1
        self._level = self.sweeps % _COATS * BLOCKED
        if self._level == 0:
            self._marks = bytearray(len(self._marks))
        return self.sweeps

    def mark(self, square: i64, mark: i64) -> None:
        if square >= 0:
            self._marks[square] = self._level + mark

    def at(self, square: i64) -> i64:
        mark: i64 = self._marks[square] if 0 <= square < self._squares else EMPTY
        return mark - self._level if mark > self._level else EMPTY
