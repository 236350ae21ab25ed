"""Spreadsheet cells as the text that a person typed, whichever format held them."""

import datetime
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Final

from fracas.files.formats.errors import file_error
from fracas.files.formats.text_decoding import UNPRINTABLE, code_point, compose
from fracas.locales import Message

MAX_CELLS: Final = 200_000
# From here up, a number is what became of a typo such as 1e8 for 1d8.
_HUGE: Final = 1e8
_INVISIBLE: Final = re.compile("[\u200b\u2060\ufeff]")
# Three digits after the mark may be thousands, so such a number stays as it is.
_NUMBER: Final = re.compile(
    r"(?:([-−–])|(\+)|) ?([0-9]+|[0-9]{1,3}(?: [0-9]{3})+)(?:[.,]([0-9]{1,2}|[0-9]{4,}))?"
)
_MONTH: Final = (
    r"(?:janv?|f[eé][bv]r?|mars?|a[pv]r|ma[iy]|june?|juin|july?|juil|aug|ao[uû]t|sept?|oct|nov"
    r"|d[eé]c)\.?"
)
_MANGLED: Final = re.compile(
    rf"""
      \d{{1,4}} ([-/.]) \d\d? \1 \d{{2,4}} (?:[ T]\d\d?:\d\d.*)?      # 01/08/2025
    | \d\d?-{_MONTH} (?:-\d{{2,4}})? | {_MONTH}-\d\d                  # 1-Aug, août-25
    | \d+:\d\d (?::\d\d)? (?:\ ?[AP]M)?                               # 01:08
    | \#[\w/]+[!?] | \#N/[AD] | \#{{3,}} | Err\ ?:\d+                 # #NOM?
    | [-+]?\d (?:[.,]\d+)? E[-+]\d+                                   # 1,00E+08
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Cell:
    """`mangled`: a spreadsheet made a date, a time, an error or a huge number of what was typed."""

    text: str
    name: str
    mangled: bool = False
    continued: bool = False  # it is merged with the cell on its left


@dataclass(frozen=True, slots=True)
class Row:
    """Cells start at column A, and all the rows of a sheet have as many."""

    number: int
    cells: list[Cell]


# Given a workbook's sheet by its title and its rows: is it one to read?
TabFilter = Callable[[str, list[Row]], bool]


def at_cell(cell: str) -> Message:
    return Message("place.cell", cell=cell)


def check_area(cells: int, name: str) -> None:
    if cells > MAX_CELLS:
        raise file_error(name, "format.sheet.too_wide", limit=MAX_CELLS)


def make_rows(
    records: Iterable[Sequence[object]], name: str, continued: Collection[tuple[int, int]] = ()
) -> list[Row]:
    """The records that hold something, numbered from 1. `continued` counts from 0."""
    rows: list[Row] = []
    width = 0
    for number, values in enumerate(records, 1):
        used = len(values)
        while used and values[used - 1] == "":
            used -= 1
        width = max(width, used)
        check_area(number * width if used else number, name)
        cells = [_cell(values[i], f"{_column(i)}{number}", name) for i in range(used)]
        for i in range(used if continued else 0):
            if (number - 1, i) in continued:
                cells[i] = replace(cells[i], continued=True)
        while cells and not cells[-1].text:
            cells.pop()
        if cells:
            rows.append(Row(number, cells))
    width = max((len(row.cells) for row in rows), default=0)
    for row in rows:
        row.cells.extend(
            [Cell("", f"{_column(i)}{row.number}") for i in range(len(row.cells), width)]
        )
    return rows


def _column(index: int) -> str:
    before, letter = divmod(index, 26)
    return (_column(before - 1) if before else "") + chr(ord("A") + letter)


def _cell(value: object, cell: str, name: str) -> Cell:
    if isinstance(value, bool):
        return Cell(str(value).lower(), cell)
    if isinstance(value, int | float):
        # Fifteen digits are what a spreadsheet shows: 0.1 + 0.2 is 0.3.
        return Cell(f"{value:.15g}", cell, mangled=not abs(value) < _HUGE)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value), cell, mangled=True)
    text = _tidy(str(value))
    if found := UNPRINTABLE.search(text):
        raise file_error(name, "format.text.control", at_cell(cell), code=code_point(found[0]))
    return Cell(text, cell, mangled=_MANGLED.fullmatch(text) is not None)


def _tidy(text: str) -> str:
    lines = compose(_INVISIBLE.sub("", text)).strip().splitlines()
    text = "\n".join(" ".join(line.split()) for line in lines)
    if number := _NUMBER.fullmatch(text):
        minus, plus, whole, decimals = number.groups("")
        whole, decimals = whole.replace(" ", ""), decimals.rstrip("0")
        return ("-" if minus else plus) + whole + (f".{decimals}" if decimals else "")
    return text
