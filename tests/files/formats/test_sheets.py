import datetime
import io
import zipfile

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from fracas.errors import InputError
from fracas.files.formats import Cell, Row, read_rows, write_rows

CLEAN = [["Nom", "PV", "Portée"], ["Maëlle", "34", "1.5"], ["Pip, le bref", "-1", ""]]


def texts(data):
    return [[cell.text for cell in row.cells] for row in read_rows(data, "f")]


def xlsx(fill):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        fill(book, book.add_worksheet("Héros"))
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in parts.items():
            archive.writestr(path, text)
    return file.getvalue()


def ods(*rows, prologue=""):
    prefixes = ("office", "table", "text", "calcext")
    namespaces = " ".join(f'xmlns:{prefix}="urn:{prefix}"' for prefix in prefixes)
    content = (
        f"{prologue}<office:document-content {namespaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Héros">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": mimetype, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def ods_row(*cells, times=1):
    inside = "".join(cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{inside}</table:table-row>'


def ods_cell(text="", times=1, kind='office:value-type="string"'):
    start = f'<table:table-cell table:number-columns-repeated="{times}"'
    return f"{start} {kind}><text:p>{text}</text:p></table:table-cell>" if text else f"{start}/>"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        'Nom,PV,Portée\nMaëlle,34,1.5\n"Pip, le bref",-1,\n',
        "Nom;PV;Portée;;\r\n;;;;\r\nMaëlle;34,0;1,50;;\r\nPip, le bref;−1;;;\r\n",
        "Nom\tPV\tPortée\n\n Maëlle\xa0\t34.0\t1,5\nPip,\xa0le  bref\t-1",
        'Nom | PV | Portée\nMaëlle | 34 | 1.5\n"Pip, le bref" | -1 |',
        "sep=:\nNom:PV:Portée\nMaëlle:34:1.5\nPip, le bref:-1:",
    ],
)
def test_untidy_text_reads_like_the_clean_sheet(text, encoding):
    assert texts(text.encode(encoding)) == CLEAN


def test_a_space_between_thousands_is_dropped():
    assert texts("1\u202f200,00;12 3".encode()) == [["1200", "12 3"]]


def test_cells_are_named_as_the_spreadsheet_shows_them():
    assert read_rows(b'Heroes, act 2\n\n"two\nlines";007\n;+3', "f") == [
        Row(1, [Cell("Heroes, act 2", "A1"), Cell("", "B1")]),
        Row(3, [Cell("two\nlines", "A3"), Cell("007", "B3")]),
        Row(4, [Cell("", "A4"), Cell("+3", "B4")]),
    ]


def test_text_that_a_spreadsheet_mangled_is_marked():
    mangled = ["01/08/2025", "2025-08-01", "1-Aug", "01-août", "01:08", "#NOM?", "1,00E+08"]
    meant = ["1d8", "1d8-1", "6/18", "1-3", "Mars", "#1", "1,000", "1.5"]
    first, second = read_rows(f"{';'.join(mangled)}\n{';'.join(meant)}".encode(), "f")
    assert [cell.text for cell in first.cells if cell.mangled] == mangled
    assert [cell.text for cell in second.cells if not cell.mangled] == meant


def test_xlsx_values_come_as_typed_or_marked():
    def fill(book, sheet):
        sheet.write_row("Z4", [3.0, 0.1 + 0.2, True, 1e8])
        sheet.write("AD4", datetime.date(2025, 8, 1), book.add_format({"num_format": "d-mmm"}))
        sheet.write_formula("AE4", "=1/0", value="#DIV/0!")
        sheet.write_formula("AF4", "=1+1", value=2)

    (row,) = read_rows(xlsx(fill), "f")
    assert row.cells[25:] == [
        Cell("3", "Z4"),
        Cell("0.3", "AA4"),
        Cell("true", "AB4"),
        Cell("100000000", "AC4", mangled=True),
        Cell("2025-08-01", "AD4", mangled=True),
        Cell("#DIV/0!", "AE4", mangled=True),
        Cell("2", "AF4"),
    ]


def test_a_merged_cell_of_an_ods_counts_for_each_row_that_it_covers():
    tall = ods_cell("40", kind='office:value-type="string" table:number-rows-spanned="2"')
    data = ods(
        ods_row(ods_cell("Ana"), tall), ods_row(ods_cell("Bo"), "<table:covered-table-cell/>")
    )
    assert [[cell.text for cell in row.cells] for row in read_rows(data, "a.ods")] == [
        ["Ana", "40"],
        ["Bo", "40"],
    ]


def test_ods_values_come_as_typed_or_marked():
    number = ods_cell("3,00", 2, 'office:value-type="float" office:value="3"')
    error = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    data = ods(
        ods_row(ods_cell(times=1024), times=2),
        ods_row(ods_cell("Pip"), number, ods_cell("#NOM?", kind=error), ods_cell(times=1020)),
        ods_row(ods_cell(times=1024), times=1_048_573),
    )
    cells = [Cell("Pip", "A3"), Cell("3", "B3"), Cell("3", "C3"), Cell("#NOM?", "D3", True)]
    assert read_rows(data, "f") == [Row(3, cells)]


def two_sheets(book, sheet):
    sheet.write("A1", "Pip")
    book.add_worksheet("Vide")
    book.add_worksheet("Monstres").write("A1", "Rat")


def test_a_hidden_or_empty_sheet_is_no_rival():
    def fill(book, sheet):
        two_sheets(book, sheet)
        book.get_worksheet_by_name("Monstres").hide()

    assert texts(xlsx(fill)) == [["Pip"]]


REFUSALS = {
    "empty": (b";;\n \n", "this file is empty"),
    "open quote": (b'a;b\n"c;d\ne;f', "line 2: a cell opens with a double quote"),
    "open last quote": (b'a;b\nc;"d', "line 2: a cell opens with a double quote"),
    "quote closed by the next": (b'a;b\n"c;d\n"e";f', "line 2: a cell opens"),
    "wide text": (b";" * 1000 + b"x\n" * 1000, "more than 200000 cells"),
    "xls": (b"\xd0\xcf\x11\xe0" + bytes(99), "an old .xls"),
    "other archive": (zipped({"word/document.xml": "<a/>"}), "not an xlsx or ods"),
    "two sheets": (xlsx(two_sheets), "more than one sheet.*Héros, Monstres"),
    "far cell": (xlsx(lambda _, sheet: sheet.write("XFD1048576", 1)), "more than 200000 cells"),
    "uncomputed": (
        xlsx(lambda _, sheet: sheet.write_formula("B2", "=1+1", value="")),
        "cell B2: this formula has never been computed",
    ),
    "shared text": (
        xlsx(lambda _, sheet: sheet.write_column("A1", ["x" * 30_000] * 400)),
        "too large once unpacked",
    ),
    "repeated cell": (ods(ods_row(ods_cell("x", 9999), times=9999)), "more than 200000 cells"),
    "repeated text": (ods(ods_row(ods_cell("x" * 9999, 9999))), "too large once unpacked"),
    "run of spaces": (ods(ods_row(ods_cell('<text:s text:c="2000000000"/>'))), "too large"),
    "entities": (
        ods(ods_row(ods_cell("&a;")), prologue='<!DOCTYPE a [<!ENTITY a "x">]>'),
        "damaged",
    ),
    "zip bomb": (zipped({"content.xml": bytes(41_000_000)}), "too large once unpacked"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals_name_the_file_and_the_cause(case):
    data, complaint = REFUSALS[case]
    with pytest.raises(InputError, match=f"^f.*{complaint}"):
        read_rows(data, "f")


def test_a_formula_is_written_as_text():
    row = ["=1+1", "@x", "-1", "-1d4"]
    assert write_rows([row], ".csv").decode("utf-8-sig") == "'=1+1,'@x,-1,'-1d4\r\n"
    with zipfile.ZipFile(io.BytesIO(write_rows([row], ".xlsx"))) as archive:
        assert b"<f>" not in archive.read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".XLSX"])
def test_written_rows_read_back(suffix):
    rows = [["=1+1", "'=1", "007", 'a "b"; c'], ["Naïs", -3, True, None]]
    assert texts(write_rows(rows, suffix)) == [rows[0], ["Naïs", "-3", "true", ""]]


@pytest.mark.parametrize("suffix", [".csv", ".tsv"])
@given(st.lists(st.lists(st.text("aé=@'\",;|", min_size=1), min_size=2, max_size=2), min_size=1))
def test_separators_and_quotes_in_cells_read_back(suffix, rows):
    assert texts(write_rows(rows, suffix)) == rows


def test_an_unknown_suffix_is_refused():
    with pytest.raises(InputError, match=r"“\.pdf”\. Choose \.csv"):
        write_rows(CLEAN, ".pdf")
