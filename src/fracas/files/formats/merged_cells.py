"""Merged cells, whose one value counts for each of the cells that it covers."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fracas.files.formats.cells import check_area

Place = tuple[int, int]  # a row and a column, from 0
Merge = tuple[Place, Place]  # its first cell and its last
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")


def spread(records: list[list[object]], merges: list[Merge], name: str) -> set[Place]:
    """Fills the covered cells in. Gives those that only continue the cell on their left."""
    continued: set[Place] = set()
    filled = 0
    for (top, left), (bottom, right) in merges:
        if top < len(records) and left < len(records[top]):
            rows = range(top, min(bottom + 1, len(records)))
            columns = range(left, min(right + 1, len(records[top])))
            check_area(filled := filled + len(rows) * len(columns), name)
            for row in rows:
                for column in columns:
                    records[row][column] = records[top][left]
                    if column > left:
                        continued.add((row, column))
    return continued


def ods_merges(content: str) -> dict[str, list[Merge]]:
    """By sheet. Calamine gives those of an xlsx alone."""
    tables = ElementTree.fromstring(content).iter(f"{_TABLE}table") if "-spanned" in content else ()
    return {table.get(f"{_TABLE}name", ""): _merges_in(table) for table in tables}


def _merges_in(table: Element) -> list[Merge]:
    merges, top = [], 0
    for row in table.iter(f"{_TABLE}table-row"):
        left, repeats = 0, _count(row, "rows-repeated")
        for cell in (each for each in row if each.tag in _CELLS):
            high, wide = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if high * wide > 1:
                merges.append(((top, left), (top + max(high, repeats) - 1, left + wide - 1)))
            left += _count(cell, "columns-repeated")
        top += repeats
    return merges


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", "1")))
