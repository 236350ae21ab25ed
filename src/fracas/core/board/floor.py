"""Who stands where, in a form that a search can read quickly."""

from typing import Final, final

from mypy_extensions import i64

EMPTY: Final = 0
TAKEN: Final = 1
BLOCKED: Final = 2


@final
class Floor:
    """A mark on each square. It serves crowd after crowd, and `sweeps` says whose marks it has."""

    def __init__(self, squares: int) -> None:
        self.sweeps: i64 = 0
        self._marks = [EMPTY] * squares
        self._marked: list[int] = []

    def sweep(self) -> i64:
        while self._marked:
            self._marks[self._marked.pop()] = EMPTY
        self.sweeps += 1
        return self.sweeps

    def mark(self, square: int, mark: int) -> None:
        if square >= 0:
            self._marks[square] = mark
            self._marked.append(square)

    def at(self, square: int) -> int:
        return self._marks[square] if 0 <= square < len(self._marks) else EMPTY
