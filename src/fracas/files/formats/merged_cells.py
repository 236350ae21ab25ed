"""Merged cells, whose one value counts for each of the cells that it covers."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fracas.files.formats.cells import check_area
from fracas.files.formats.workbook_limits import count_in, local_name

Place = tuple[int, int]  # a row and a column, from 0
Merge = tuple[Place, Place]  # its first cell and its last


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
    if "-spanned" not in content:
        return {}
    return {
        next((v for key, v in table.items() if local_name(key) == "name"), ""): _merges_in(table)
        for table in ElementTree.fromstring(content).iterfind(".//{*}table")
    }


def _merges_in(table: Element) -> list[Merge]:
    merges, top = [], 0
    for row in table.iterfind(".//{*}table-row"):
        left = 0
        for cell in row:
            high, wide = (count_in(cell, f"number-{each}-spanned") for each in ("rows", "columns"))
            if high * wide > 1:
                merges.append(((top, left), (top + high - 1, left + wide - 1)))
            left += count_in(cell, "number-columns-repeated")
        top += count_in(row, "number-rows-repeated")
    return merges
