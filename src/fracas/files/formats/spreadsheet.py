"""Reads and writes a spreadsheet of any format, as rows of text."""

from collections.abc import Iterable
from typing import Final

from fracas.errors import InputError
from fracas.files.formats.cells import Row, TabFilter, make_rows
from fracas.files.formats.csv_and_tsv import read_records, write_records
from fracas.files.formats.errors import MEGABYTE, check_size, file_error
from fracas.files.formats.text_decoding import decode
from fracas.locales import Message

MAX_SHEET_BYTES: Final = 20 * MEGABYTE
_MAX_TEXT_BYTES: Final = 5 * MEGABYTE
_ZIP: Final = b"PK\x03\x04"
# The container of both .xls files and workbooks locked by a password.
_COMPOUND_FILE: Final = b"\xd0\xcf\x11\xe0"
_SEPARATORS: Final = {"csv": ",", "tsv": "\t"}


def read_rows(data: bytes, name: str, wanted: TabFilter | None = None) -> list[Row]:
    """The non-empty rows of a CSV, TSV, xlsx or ods file, told apart by content, not by name.

    There are none if no sheet of a workbook is `wanted`.
    """
    check_size(len(data), MAX_SHEET_BYTES, name)
    if data.startswith(_COMPOUND_FILE):
        raise file_error(name, "format.sheet.old_or_locked")
    if data.startswith(_ZIP):
        from fracas.files.formats.workbook import read_workbook

        rows = read_workbook(data, name, wanted or (lambda title, rows: True))
        if wanted and not rows:
            return rows
    else:
        check_size(len(data), _MAX_TEXT_BYTES, name)
        rows = make_rows(read_records(decode(data, name), name), name)
    if not rows:
        raise file_error(name, "format.file.empty")
    return rows


def write_rows(rows: Iterable[Iterable[object]], suffix: str) -> bytes:
    """A csv, tsv or xlsx file of plain values, none of which a spreadsheet will run."""
    kind = suffix.lower().removeprefix(".")
    records = [[_text(value) for value in row] for row in rows]
    if kind in _SEPARATORS:
        return write_records(records, _SEPARATORS[kind])
    if kind == "xlsx":
        from fracas.files.formats.workbook import write_workbook

        return write_workbook(records)
    raise InputError(Message("format.sheet.suffix", suffix=suffix))


def _text(value: object) -> str:
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)
