"""Measures a workbook's XML before calamine opens it.

Calamine fills the whole rectangle around a sheet's values and copies each repeated text, and it
aborts the process when memory runs out. A file of a few hundred bytes can ask for all of that.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fracas.files.formats.cells import MAX_CELLS, at_cell, check_area
from fracas.files.formats.errors import file_error

MAX_SHEETS: Final = 100
MAX_CHARACTERS: Final = 10_000_000
_MAX_MARKUP: Final = 2_000_000
_CELL_NAME: Final = re.compile(r"([A-Z]{1,3})([0-9]+)")
_CELL_TAGS: Final = ("c", "table-cell", "covered-table-cell")


def check_parts(parts: Iterable[str], name: str) -> None:
    """Refuses what is past the limits. Raises ValueError or ParseError for what is malformed."""
    meter = _Meter(name)
    markup = 0
    for part in parts:
        markup += part.count("<") + part.count("=")
        if markup > _MAX_MARKUP:
            raise file_error(name, "format.sheet.too_heavy")
        if "<!DOCTYPE" in part or "\0" in part:
            raise ValueError("entities could expand without bound")
        meter.measure(ElementTree.fromstring(part))
    if meter.characters() > MAX_CHARACTERS or meter.sheets > MAX_SHEETS:
        raise file_error(name, "format.sheet.too_heavy")


class _Meter:
    """Walks xlsx and ods alike, since the tags that matter to one mean nothing in the other."""

    def __init__(self, name: str) -> None:
        self.sheets = 0
        self._name = name
        self._own_characters = 0
        self._shared_lengths: Counter[int] = Counter()
        self._shared_uses: Counter[int] = Counter()
        self._earlier_area = 0
        self._height = self._width = self._row = self._column = 0
        self._row_repeats = 1

    def characters(self) -> int:
        shared = (uses * self._shared_lengths[index] for index, uses in self._shared_uses.items())
        return self._own_characters + sum(shared)

    def measure(self, root: Element) -> None:
        self._start_sheet()
        shared = 0
        for element in root.iter():
            match local_name(element.tag):
                case "sheet":
                    self.sheets += 1
                case "sst" if count_in(element, "uniqueCount") > MAX_CELLS:
                    raise file_error(self._name, "format.sheet.too_heavy")
                case "si":
                    self._shared_lengths[shared] += _length(element)
                    shared += 1
                case "row":
                    self._row, self._column = int(element.get("r", self._row + 1)), 0
                case "c":
                    self._xlsx_cell(element)
                case "table":
                    self._start_sheet()
                case "table-row":
                    self._row_repeats = count_in(element, "number-rows-repeated")
                    self._row, self._column = self._row + self._row_repeats, 0
                case "table-cell" | "covered-table-cell":
                    self._ods_cell(element)

    def _start_sheet(self) -> None:
        self._earlier_area += self._height * self._width
        self._height = self._width = self._row = self._column = 0

    def _xlsx_cell(self, cell: Element) -> None:
        row, self._column = self._row, self._column + 1
        if (reference := cell.get("r")) is not None:
            if not (found := _CELL_NAME.fullmatch(reference.upper())):
                raise ValueError("not the name of a cell")
            letters = enumerate(reversed(found[1]))
            self._column = sum((ord(letter) - ord("A") + 1) * 26**rank for rank, letter in letters)
            row = int(found[2])
        if not len(cell):
            return
        self._occupy(row)
        value = cell.findtext("{*}v")
        if value and cell.get("t") == "s":
            self._shared_uses[int(value)] += 1
        elif not value and cell.get("t", "n") == "n" and cell.find("{*}f") is not None:
            raise file_error(self._name, "format.sheet.not_computed", at_cell(reference or "?"))
        self._own_characters += _length(cell)

    def _ods_cell(self, cell: Element) -> None:
        repeats = count_in(cell, "number-columns-repeated")
        self._column += repeats
        values = [text for key, text in cell.items() if "value" in key or "formula" in key]
        if values or len(cell):
            self._occupy(self._row)
            length = _length(cell) + sum(map(len, values))
            self._own_characters += length * repeats * self._row_repeats

    def _occupy(self, row: int) -> None:
        self._height, self._width = max(self._height, row), max(self._width, self._column)
        check_area(self._earlier_area + self._height * self._width, self._name)


def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def count_in(element: Element, attribute: str) -> int:
    return max([1, *(int(text) for key, text in element.items() if local_name(key) == attribute)])


def _length(cell: Element) -> int:
    """The length of a cell's text, in which ods writes a run of spaces as a number."""
    length = len(cell.text or "")
    for inner in cell.iterfind(".//*"):
        if local_name(inner.tag) in (*_CELL_TAGS, "si"):
            raise ValueError("a cell inside a cell")
        length += len(inner.text or "") + len(inner.tail or "") + count_in(inner, "c")
    return length
