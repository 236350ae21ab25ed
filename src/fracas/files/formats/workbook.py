"""Workbooks: xlsx and ods through calamine, and xlsx through XlsxWriter."""

import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from typing import Final

from fracas.errors import InputError
from fracas.files.formats.cells import Row, TabFilter, make_rows
from fracas.files.formats.errors import file_error
from fracas.files.formats.merged_cells import ods_merges, spread
from fracas.files.formats.workbook_limits import check_parts
from fracas.files.formats.zip_archive import too_heavy, unpack

# Calamine reads a cell in error as empty or as 0. Marked as text, it gives what the user sees.
_XLSX_ERROR: Final = re.compile(r'(<(?:\w+:)?c\s[^<>]*?\bt=)"e"')
_ODS_ERROR: Final = re.compile(r'<table:table-cell\s[^<>]*?calcext:value-type="error"[^<>]*+>')
_ODS_VALUE: Final = re.compile(r' (?:office|calcext):(?:value-type|value|string-value)="[^"]*"')
_ODS_CONTENT: Final = "content.xml"
_PLAIN_NUMBER: Final = re.compile(r"0|-?[1-9][0-9]{0,6}")


def read_workbook(data: bytes, name: str, wanted: TabFilter) -> list[Row]:
    """The rows of the one visible sheet that holds anything and is wanted."""
    try:
        sheets = _filled_sheets(_checked_copy(data, name), name, wanted)
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    # Damage shows as a dozen errors from zip, XML and Rust, whose panics are not even Exceptions.
    except BaseException as error:
        raise file_error(name, "format.sheet.damaged") from error
    if len(sheets) > 1:
        raise file_error(name, "format.sheet.several", sheets=list(sheets))
    return next(iter(sheets.values()), [])


def write_workbook(records: Iterable[Sequence[str]]) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        # A cell formatted as text stays text even after the user has edited it.
        as_text = workbook.add_format({"num_format": "@"})
        for row, record in enumerate(records):
            for column, text in enumerate(record):
                if _PLAIN_NUMBER.fullmatch(text):
                    sheet.write_number(row, column, int(text))
                elif text:
                    sheet.write_string(row, column, text, as_text)
        sheet.autofit()
    return file.getvalue()


def _checked_copy(data: bytes, name: str) -> io.BytesIO:
    """A new archive of the XML parts alone, so that calamine sees only what was measured."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [
            member
            for member in archive.infolist()
            if member.filename.lower().endswith((".xml", ".rels", "mimetype")) and member.file_size
        ]
        if too_heavy(members):
            raise file_error(name, "format.sheet.too_heavy")
        parts = {member.filename: _decoded(unpack(archive, member)) for member in members}
    # The manifest of an ods may have a DOCTYPE, and neither of these holds cells.
    unmeasured = ("mimetype", "META-INF/manifest.xml")
    check_parts((text for path, text in parts.items() if path not in unmeasured), name)
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for path, text in parts.items():
            archive.writestr(path, _errors_as_text(text))
    copy.seek(0)
    return copy


def _decoded(content: bytes) -> str:
    wide = content.startswith((b"\xff\xfe", b"\xfe\xff"))
    return content.decode("utf-16" if wide else "utf-8-sig")


def _errors_as_text(part: str) -> str:
    def as_string(cell: re.Match[str]) -> str:
        return _ODS_VALUE.sub("", cell[0]).replace(" ", ' office:value-type="string" ', 1)

    return _ODS_ERROR.sub(as_string, _XLSX_ERROR.sub(r'\1"str"', part))


def _filled_sheets(file: io.BytesIO, name: str, wanted: TabFilter) -> dict[str, list[Row]]:
    """The first two visible sheets with something in them: a second is already too many."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    filled: dict[str, list[Row]] = {}
    with zipfile.ZipFile(file) as archive:
        is_ods = _ODS_CONTENT in archive.namelist()
        ods = ods_merges(archive.read(_ODS_CONTENT).decode()) if is_ods else None
    file.seek(0)
    with CalamineWorkbook.from_filelike(file) as workbook:
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
                cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=ods is None)
                records: list[list[object]] = [
                    [*row] for row in cells.to_python(skip_empty_area=False)
                ]
                merges = cells.merged_cell_ranges if ods is None else ods.get(sheet.name, [])
                rows = make_rows(records, name, spread(records, merges, name))
                if rows and wanted(sheet.name, rows):
                    filled[sheet.name] = rows
            if len(filled) > 1:
                break
    return filled
