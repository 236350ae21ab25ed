"""Maps and areas as plain data, and the names and units that go with them."""

import re
from dataclasses import dataclass
from typing import Final

UNIT: Final = 100
"""Wall lines are measured in this many parts of a square, so that their geometry is exact."""

# The kinds of door. Creatures work only plain ones; a window never opens, and is seen through.
PLAIN: Final = "plain"
LOCKED: Final = "locked"
SECRET: Final = "secret"
WINDOW: Final = "window"
DOOR_SIGNS: Final = {PLAIN: "+", LOCKED: "*", SECRET: "?", WINDOW: "="}  # in a drawing

_SQUARE_NAME: Final = re.compile(r"([A-Za-z]{1,4})([1-9][0-9]{0,5})")
_FLOAT_SLACK: Final = 1e-9


@dataclass(frozen=True)
class Segment:
    """A line at any angle, in hundredths of a square from the map's top-left corner."""

    x1: int
    y1: int
    x2: int
    y2: int


@dataclass(frozen=True)
class Door:
    """Either a `+` square or a line."""

    square: int = -1
    line: Segment | None = None
    kind: str = PLAIN


@dataclass(frozen=True)
class Layout:
    """All of a map but which of its doors are open."""

    columns: int
    rows: int
    ground: str  # row after row: . floor, # wall, ~ difficult, + door, 1-9 metres up
    walls: tuple[Segment, ...] = ()
    doors: tuple[Door, ...] = ()
    square_metres: float = 1.0
    diagonals: str = "one"  # or "alternating", "two"
    open_ground: bool = False  # no map was given
    picture: str = ""
    shifted: tuple[bool, bool] = (False, False)  # across, down: the picture is half a square in


@dataclass(frozen=True)
class Area:
    """The shape of an effect."""

    shape: str  # one of those in `areas.py`
    metres: float  # a radius, a length or a side
    width: float = 0.0  # of a line; one square if 0

    @property
    def is_aimed(self) -> bool:
        return self.shape not in ("around", "ring")

    @property
    def is_thrown(self) -> bool:
        """Does it lie about the square that it is aimed at?"""
        return self.shape in ("circle", "square")

    @property
    def is_pointed(self) -> bool:
        """Does it go out from its user, toward that square?"""
        return self.is_aimed and not self.is_thrown


def whole_squares(metres: float, square_metres: float) -> int:
    return int(metres / square_metres + _FLOAT_SLACK)


def squares_in(metres: float, square_metres: float) -> int:
    """The whole squares that fit in a distance; any distance at all reaches the next square."""
    return max(1, whole_squares(metres, square_metres)) if metres > 0 else 0


def coordinates(name: str) -> tuple[int, int] | None:
    """The column and row, from 0, of a spreadsheet name such as `B3`."""
    found = _SQUARE_NAME.fullmatch(name.strip())
    if found is None:
        return None
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(found[2]) - 1


def square_name(column: int, row: int) -> str:
    letters = ""
    while column >= 0:
        letters = chr(ord("A") + column % 26) + letters
        column = column // 26 - 1
    return f"{letters}{row + 1}"
