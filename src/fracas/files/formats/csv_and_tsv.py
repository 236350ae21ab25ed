"""CSV and TSV, with whichever separator the spreadsheet's country prefers."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from fracas.files.formats.errors import at_line, file_error

# Those least likely to be part of a cell come first, and win a tie.
_SEPARATORS: Final = "\t;|,"
_DECLARATION: Final = re.compile(r'"?sep=([^"\n ])"?[\t;,| ]*\n', re.IGNORECASE)
_SAMPLE_CHARACTERS: Final = 50_000
# A spreadsheet would run such a cell, unless an apostrophe comes first. Plain numbers are safe.
_FORMULA: Final = re.compile(r"(?![-+][0-9]+(?:\.[0-9]+)?\Z)['\s]*[-+=@]")


def read_records(text: str, name: str) -> Iterator[list[str]]:
    declared = _DECLARATION.match(text)
    body = text[declared.end() :] if declared else text
    separator = declared[1] if declared else _sniff(body[:_SAMPLE_CHARACTERS])
    # The added line makes a quote left open on the last one run over it, and so show.
    lines = io.StringIO(body + "\n\n").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                # Loose quoting is forgiven, except where it would swallow the rows below.
                span = lines[start : reader.line_num]
                next(csv.reader(span, delimiter=separator, skipinitialspace=True, strict=True))
            start = reader.line_num
            yield [_unguard(cell) for cell in record] if "'" in "".join(record) else record
    except csv.Error:
        line = start + (2 if declared else 1)
        raise file_error(name, "format.sheet.open_quote", at_line(line)) from None


def write_records(records: Iterable[Sequence[str]], separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerows([_guard(cell) for cell in record] for record in records)
    content = text.getvalue()
    if _sniff(content[:_SAMPLE_CHARACTERS]) != separator and re.search(r"[\t;|,]", content):
        content = f"sep={separator}\r\n{content}"
    # Without the mark, Excel takes UTF-8 for Windows-1252.
    return content.encode("utf-8-sig")


def _sniff(sample: str) -> str:
    """The separator that splits the most rows."""

    def rows_split(separator: str) -> int:
        records = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
        return sum(len(record) > 1 for record in records)

    return max(_SEPARATORS, key=rows_split)


def _guard(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell[1:]) else cell
