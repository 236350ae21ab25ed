"""Walls drawn as lines, filed by the squares that they touch."""

from typing import Final, final

from fracas.core.board.layout import UNIT, Segment

# The sides of a ray on which it meets walls. Grazing one end of a wall gives one side; going
# through a wall, or through the joint of two, gives both.
CLEAR: Final = 0
LEFT: Final = 1
RIGHT: Final = 2
CROSSED: Final = 3


def centre(index: int) -> int:
    """The middle of a column or row, in the units of a line."""
    return index * UNIT + UNIT // 2


def _side(x1: int, y1: int, x2: int, y2: int, x: int, y: int) -> int:
    turn = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
    if turn == 0:
        return CLEAR
    return RIGHT if turn > 0 else LEFT


def contact(line: Segment, ax: int, ay: int, bx: int, by: int) -> int:
    """How the ray from a to b meets a line, its own two ends aside."""
    x1, y1, x2, y2 = line.x1, line.y1, line.x2, line.y2
    if _side(x1, y1, x2, y2, ax, ay) | _side(x1, y1, x2, y2, bx, by) != CROSSED:
        return CLEAR
    first, second = _side(ax, ay, bx, by, x1, y1), _side(ax, ay, bx, by, x2, y2)
    return CLEAR if first == second else first | second


def passes_through(line: Segment, x: int, y: int) -> bool:
    return (
        _side(line.x1, line.y1, line.x2, line.y2, x, y) == CLEAR
        and (line.x1 - x) * (line.x2 - x) <= 0
        and (line.y1 - y) * (line.y2 - y) <= 0
    )


def _between(low: int, high: int, count: int) -> range:
    """The columns or rows that a span touches, even by an edge."""
    return range(max(0, (low - 1) // UNIT), min(count - 1, high // UNIT) + 1)


def squares_touched(line: Segment, columns: int, rows: int) -> list[int]:
    x1, y1, x2, y2 = line.x1, line.y1, line.x2, line.y2
    if x1 > x2:
        x1, y1, x2, y2 = x2, y2, x1, y1
    squares = []
    for column in _between(x1, x2, columns):
        enters, leaves = y1, y2
        if x1 != x2:
            enters = y1 + (y2 - y1) * (max(x1, column * UNIT) - x1) // (x2 - x1)
            leaves = y1 + (y2 - y1) * (min(x2, (column + 1) * UNIT) - x1) // (x2 - x1)
        for row in _between(min(enters, leaves), max(enters, leaves), rows):
            squares.append(row * columns + column)
    return squares


@final
class WallLines:
    def __init__(self, lines: list[Segment], columns: int, rows: int) -> None:
        self.any = bool(lines)
        self._unfiled = lines
        self._columns = columns
        self._rows = rows
        self._by_square: dict[int, list[Segment]] = {}
        self._none: list[Segment] = []

    def at(self, square: int) -> list[Segment]:
        if self._unfiled:
            for line in self._unfiled:
                for touched in squares_touched(line, self._columns, self._rows):
                    self._by_square.setdefault(touched, []).append(line)
            self._unfiled = []
        return self._by_square.get(square, self._none)

    def contact(self, square: int, ax: int, ay: int, bx: int, by: int) -> int:
        """How the ray from a to b meets the lines that touch one square."""
        sides = CLEAR
        for line in self.at(square):
            sides |= contact(line, ax, ay, bx, by)
        return sides

    def between(self, a: int, b: int) -> int:
        """How the ray between the centres of two neighbouring squares meets the lines."""
        if not self.any:
            return CLEAR
        ax, ay = centre(a % self._columns), centre(a // self._columns)
        bx, by = centre(b % self._columns), centre(b // self._columns)
        return self.contact(a, ax, ay, bx, by) | self.contact(b, ax, ay, bx, by)

    def cover_centre(self, square: int) -> bool:
        if not self.any:
            return False
        x, y = centre(square % self._columns), centre(square // self._columns)
        return any(passes_through(line, x, y) for line in self.at(square))
