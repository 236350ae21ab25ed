"""A spreadsheet's rows, as the entries that an encounter file would hold."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import Any

from fracas.core.schema.creature import MAX_COMBATANTS
from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import BLOCK_WORK, Path, ProblemError, Reading, Tree
from fracas.core.schema.values import as_list
from fracas.errors import InputError
from fracas.files.creatures.building import creature_model
from fracas.files.creatures.key_types import key_types
from fracas.files.formats import MAX_SHEET_BYTES, Cell, Row, read_document, read_rows
from fracas.files.formats.cells import at_cell
from fracas.files.formats.errors import file_error
from fracas.files.linked_files import Opener
from fracas.files.problems import Problems, RawEntry
from fracas.files.spreadsheets.headings import IGNORED, Headings
from fracas.locales import Message, fold, suggestion

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
MAX_COLUMNS = 300
_TITLE_ROWS = 30
_NOTHING = ("", "-", "–", "—", "−")
_NAME: Path = ("name",)
_BLOCK = re.compile(r"\{.*\}|\[.*\]", re.DOTALL)
_TAB = re.compile(r"(.+\.(?:xlsx|xlsm|ods))#(.+)", re.IGNORECASE)
_EXPONENT = re.compile(r"[-+]?[0-9](?:[.,][0-9]+)?E\+0[0-4]", re.IGNORECASE)

# By a heading of the user's, the one that it stands for, or nothing to ignore its column.
Matched = Mapping[str, str]
NO_MATCH: Matched = MappingProxyType({})


def is_spreadsheet(name: str) -> bool:
    return _file_and_tab(name)[0].strip().lower().endswith(SPREADSHEET_SUFFIXES)


def _file_and_tab(name: str) -> tuple[str, str]:
    """`campaign.xlsx#Heroes` is one sheet of a workbook."""
    found = _TAB.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


def read_spreadsheet(
    name: str, opener: Opener, reading: Reading, problems: Problems, matched: Matched = NO_MATCH
) -> list[RawEntry]:
    """One entry for each row below the headings."""
    rows = _rematched(_rows(name, opener, reading, matched), reading, matched)
    whole = problems.about(name, lambda path: Message("place.row", row=path[0]))
    cells = problems.about(name, lambda path: at_cell(str(path[0])))
    if len(rows[0].cells) > MAX_COLUMNS:
        whole.note(Message("sheet.too_many_columns", limit=MAX_COLUMNS), rows[0].number)
        return []
    header = _header(rows, reading)
    if header is None:
        whole.note(Message("sheet.no_header"), rows[0].number)
        return []
    body = [row for row in rows if row.number > header.number and not _repeats(row, header)]
    if not 0 < len(body) <= MAX_COMBATANTS:
        key = "file.too_many" if body else "sheet.no_rows"
        whole.note(Message(key, limit=MAX_COMBATANTS), header.number)
        return []
    columns = _columns(header, body, reading, cells)
    raw_entries = []
    for row in body:
        filled = {path: row.cells[index] for index, path in columns.items()}
        with cells.noting(filled[_NAME].name):
            if _is_creature(filled, row is body[-1], reading):
                raw_entries += _raw_entry(row, filled, reading, cells)
    return raw_entries


def unknown_columns(name: str, opener: Opener, reading: Reading) -> dict[str, str]:
    """The headings that Fracas does not know, each with the first value under it."""
    try:
        rows = _rows(name, opener, reading, NO_MATCH)
    except InputError:  # no sheet has a column of names that it knows
        rows = read_rows(opener(_file_and_tab(name)[0], MAX_SHEET_BYTES), name)
    header, headings = _header(rows, reading) or _fullest(rows), Headings(reading)
    body = [row for row in rows if row.number > header.number]
    return {
        cell.text: next((row.cells[index].text for row in body if row.cells[index].text), "")
        for index, cell in enumerate(header.cells[:MAX_COLUMNS])
        if _is_heading(cell) and headings.keys(cell.text) is None
    }


def _is_heading(cell: Cell) -> bool:
    return bool(cell.text) and not cell.continued and not cell.text.startswith(IGNORED)


def _fullest(rows: list[Row]) -> Row:
    return max(rows[:_TITLE_ROWS], key=lambda row: sum(map(_is_heading, row.cells)))


def _rematched(rows: list[Row], reading: Reading, matched: Matched) -> list[Row]:
    """With the user's own headings replaced by those that they stand for."""
    if not matched:
        return rows
    header = _header(rows, reading) or _fullest(rows)
    meant = {fold(heading): other or IGNORED for heading, other in matched.items()}
    cells = [replace(cell, text=meant.get(fold(cell.text), cell.text)) for cell in header.cells]
    return [Row(row.number, cells) if _repeats(row, header) else row for row in rows]


def _rows(name: str, opener: Opener, reading: Reading, matched: Matched) -> list[Row]:
    """In a workbook, the sheet that is named, or else the one that holds creatures."""
    file, tab = _file_and_tab(name)
    titles: list[str] = []

    def wanted(title: str, rows: list[Row]) -> bool:
        titles.append(title)
        if tab:
            return fold(title) == fold(tab)
        return _header(_rematched(rows, reading, matched), reading) is not None

    rows = read_rows(opener(file, MAX_SHEET_BYTES), name, wanted)
    if rows:
        return rows
    if tab:
        raise file_error(file, "sheet.no_tab", word=tab[:80], hint=suggestion(tab, titles))
    raise file_error(file, "sheet.no_header")


def _is_creature(filled: dict[Path, Cell], last: bool, reading: Reading) -> bool:
    """A row of totals is left out. A lone text could be a creature or a note, so it is refused."""
    name = filled[_NAME].text
    given = [
        path for path, cell in filled.items() if cell.text not in _NOTHING and not cell.continued
    ]
    if not given or name.startswith(f"{IGNORED} "):
        return False
    if last and reading.vocabulary.identify("footer", name.strip(" :")):
        return False
    if given == [_NAME] and len(filled) > 1 and fold(name) not in reading.shelf("creatures"):
        raise ProblemError("sheet.name_alone", word=name[:80])
    return True


def _header(rows: list[Row], reading: Reading) -> Row | None:
    """Titles may come first. Of the rows with a column of names, the one best understood."""
    headings, best, most = Headings(reading), None, 0
    for row in rows[:_TITLE_ROWS]:
        texts = [cell.text for cell in row.cells[:MAX_COLUMNS] if _is_heading(cell)]
        understood = list(filter(None, map(headings.keys, texts)))
        if (("name",), 0) in understood and len(understood) > most:
            best, most = row, len(understood)
    return best


def _repeats(row: Row, header: Row) -> bool:
    pairs = zip(row.cells, header.cells, strict=True)
    return all(fold(cell.text) == fold(heading.text) for cell, heading in pairs)


def _columns(header: Row, body: list[Row], reading: Reading, cells: Problems) -> dict[int, Path]:
    headings, columns = Headings(reading), {}
    for index, heading in enumerate(header.cells):
        if not heading.text or heading.continued:
            below = (row.cells[index] for row in body)
            if stray := next((cell for cell in below if cell.text and not cell.continued), None):
                cells.note(Message("sheet.no_heading", word=stray.text[:80]), stray.name)
        elif not heading.text.startswith(IGNORED):
            with cells.noting(heading.name):
                columns[index] = headings.path(heading.text)
    return columns


def _raw_entry(
    row: Row, filled: dict[Path, Cell], reading: Reading, cells: Problems
) -> list[RawEntry]:
    """The row's entry, unless one of its cells cannot be read."""
    before, values = cells.count, {}
    for path, cell in filled.items():
        with cells.noting(cell.name):
            if cell.text not in _NOTHING:
                values[path] = _value(cell, path, reading)
            elif path == _NAME:
                raise ProblemError("sheet.no_name")
    if cells.count > before:
        return []
    origins: dict[Path, Cell] = {}
    with cells.noting(filled[_NAME].name):
        given = {path: (value, filled[path]) for path, value in values.items()}
        tree = _block(creature_model(reading.game), given, (), origins)
        place = partial(_place, row, filled | origins)
        return [RawEntry(tree, cells.about(cells.file, place))]
    return []


def _value(cell: Cell, path: Path, reading: Reading) -> Any:
    if path == ("notes",):
        return cell.text
    if _EXPONENT.fullmatch(cell.text) and path[-1] not in ("name", "damage"):
        return f"{float(cell.text.replace(',', '.')):g}"  # the cell is in scientific format
    if cell.mangled:
        raise ProblemError("sheet.mangled", word=cell.text[:80])
    if path == _NAME or not _BLOCK.fullmatch(cell.text):
        return cell.text
    reading.budget.spend(BLOCK_WORK + len(cell.text) // 2)  # YAML is slow to read
    try:
        return read_document(cell.text, cell.name).tree
    except InputError:
        raise ProblemError("sheet.bad_block") from None


Given = dict[Path, tuple[Any, Cell]]


def _grouped(given: Given) -> dict[Any, Given]:
    groups: dict[Any, Given] = {}
    for path, item in given.items():
        groups.setdefault(path[0], {})[path[1:]] = item
    return groups


def _block(model: type[Entry] | None, given: Given, at: Path, origins: dict[Path, Cell]) -> Any:
    """Nest the values by their paths, noting in `origins` the cell of each where it ends up."""
    if () in given:
        value, origins[at] = given[()]
        if len(given) == 1:
            return value
        short = model.short_key if model else ""
        if not short or (short,) in given:
            raise ProblemError("sheet.whole_and_part", cell=origins[at].name)
        given = {path or (short,): item for path, item in given.items()}
    tree: Tree = {}
    for key, inside in _grouped(given).items():
        key_type = key_types(model).get(key) if model else None
        entry = key_type.entry if key_type else None
        if all(path and isinstance(path[0], int) for path in inside):
            tree[key] = _items(entry, inside, (*at, key), origins)
        else:
            tree[key] = _block(entry, inside, (*at, key), origins)
    return tree


def _items(model: type[Entry] | None, given: Given, at: Path, origins: dict[Path, Cell]) -> Any:
    """A cell with no details beside it may hold several: `Bow, Dagger`."""
    items: list[Any] = []
    (path, (value, cell)), *others = given.items()
    if not others and len(path) == 1 and isinstance(value, dict):
        origins[at] = cell
        return value  # one item, or the counts of several: the schema tells which
    for _, inside in sorted(_grouped(given).items()):
        if () not in inside and ("base",) not in inside:
            raise ProblemError("sheet.part_alone", cell=next(iter(inside.values()))[1].name)
        value = _block(model, inside, (*at, len(items)), origins)
        if isinstance(value, str):
            value = as_list(value.replace("\n", ","))
        for item in value if isinstance(value, list) else [value]:
            origins.setdefault((*at, len(items)), next(iter(inside.values()))[1])
            items.append(item)
    return items


def _place(row: Row, origins: dict[Path, Cell], path: Path) -> Message:
    for length in range(len(path), 0, -1):
        if path[:length] in origins:
            return at_cell(origins[path[:length]].name)
    below = [cell for at, cell in origins.items() if path and at[: len(path)] == path]
    return at_cell(below[0].name) if below else Message("place.row", row=row.number)
