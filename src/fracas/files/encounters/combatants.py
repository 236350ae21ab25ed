"""Lists of creatures, written in an encounter or brought from the files that it names."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from fracas.core.schema.creature import MAX_COMBATANTS, CreatureEntry
from fracas.core.schema.reading import ProblemError, Reading, ReadyMade, Tree
from fracas.core.schema.values import text, whole
from fracas.files.character_sheets.importing import character_sheets, imported
from fracas.files.content import Picker
from fracas.files.creatures.building import creature_model, read_creature
from fracas.files.creatures.portraits import with_pictures
from fracas.files.encounters.content_key import written_out
from fracas.files.encounters.top_level_keys import items_of, squares_listed, top_level
from fracas.files.formats import MAX_DOCUMENT_BYTES, read_document
from fracas.files.linked_files import Opener
from fracas.files.problems import Problems, RawEntry, problems_of
from fracas.files.spreadsheets.reading import NO_MATCH, Matched, is_spreadsheet, read_spreadsheet
from fracas.locales import Message, fold

MAX_FILES = 20
_DOCUMENTS = (".yaml", ".yml", ".json", ".zip")


@dataclass(frozen=True)
class ParsedEntry:
    """An entry that was understood, and where its later problems are to be noted."""

    entry: CreatureEntry
    problems: Problems


def raw_entries_in(
    name: str, opener: Opener, reading: Reading, outer: Problems, matched: Matched = NO_MATCH
) -> list[RawEntry]:
    """The creatures of a spreadsheet, a character sheet, a YAML or JSON list, or an encounter."""
    if is_spreadsheet(name):
        return read_spreadsheet(name, opener, reading, outer, matched)
    if sheets := character_sheets(name, opener):
        return imported(sheets, reading, outer)
    document = read_document(opener(name, MAX_DOCUMENT_BYTES), name)
    problems = problems_of(document, outer)
    if isinstance(document.tree, list):
        return [RawEntry(item, problems.below(i)) for i, item in items_of(document.tree, problems)]
    problems, tree = problems.below("combatants"), top_level(document.tree, problems)
    return [RawEntry(x, problems.below(i)) for i, x in items_of(tree.get("combatants"), problems)]


def with_own_creatures(
    files: Any, opener: Opener, reading: Reading, problems: Problems, picker: Picker | None
) -> Reading:
    """The user's files of creatures come before the game's own, wherever a `base` is named."""
    own: dict[str, ReadyMade] = {}
    files = files if isinstance(files, list) else [files]
    for index, file in items_of(files, problems, MAX_FILES, "file.too_many_files"):
        raw_entries: list[RawEntry] = []
        with problems.noting(index):
            raw_entries = raw_entries_in(text(file), opener, reading, problems)
            if len(own) + len(raw_entries) > MAX_COMBATANTS:
                raw_entries = []
                raise ProblemError("file.too_many", limit=MAX_COMBATANTS)
        raw_entries = with_pictures(raw_entries, opener, reading)
        for each in parsed_entries(written_out(raw_entries, picker), reading):
            with each.problems.noting():
                entry = each.entry
                source = entry.build(reading).source
                each.problems.warn_of_dice(entry.name, reading)
                if fold(entry.name) in own:
                    raise ProblemError("file.same_name", "name", word=entry.name)
                own[fold(entry.name)] = ReadyMade(json.loads(source), (entry.name,))
    bundled = reading.shelf
    creatures = bundled("creatures") | own if own else {}

    def look_up(kind: str) -> dict[str, ReadyMade]:
        return creatures if kind == "creatures" else bundled(kind)

    return replace(reading, shelf=look_up) if own else reading


def combatants(items: Any, opener: Opener, reading: Reading, problems: Problems) -> list[RawEntry]:
    """Each item is a creature, or a file that brings all of its own."""
    raw_entries: list[RawEntry] = []
    files = 0
    for index, item in items_of(items, problems):
        with problems.noting(index):
            file, common = _named_file(item, reading)
            if not file:
                raw_entries.append(RawEntry(item, problems.below(index)))
            elif (files := files + 1) > MAX_FILES:
                raise ProblemError("file.too_many_files", limit=MAX_FILES)
            else:
                raw_entries += _entries_from_file(
                    file, common, opener, reading, problems.below(index)
                )
        if len(raw_entries) > MAX_COMBATANTS:
            problems.note(Message("file.too_many", limit=MAX_COMBATANTS))
            problems.give_up()
    return with_pictures(raw_entries, opener, reading)


def parsed_entries(raw_entries: list[RawEntry], reading: Reading) -> Iterator[ParsedEntry]:
    for raw in raw_entries:
        found = None
        with raw.problems.noting():
            found = ParsedEntry(read_creature(raw.tree, reading), raw.problems)
        if found is not None:
            raw.problems.warn_of_dice(found.entry.name, reading)
            yield found


def _named_file(item: Any, reading: Reading) -> tuple[str, Tree]:
    """The file that an item names, if it does, and its other keys."""
    if isinstance(item, str) and (is_spreadsheet(item) or item.lower().endswith(_DOCUMENTS)):
        return item, {}
    forms = reading.vocabulary.forms("key", "file")
    for key in item if isinstance(item, dict) else ():
        if fold(key) in forms:
            return text(item[key]), {other: v for other, v in item.items() if other != key}
    return "", {}


def _entries_from_file(
    file: str, given: Tree, opener: Opener, reading: Reading, problems: Problems
) -> list[RawEntry]:
    """The file's creatures, each with the `given` keys, and its share of their squares."""
    model, noted = creature_model(reading.game), len(problems.found)
    common = model.keyed(given, reading)
    squares = squares_listed(common["at"]) if "at" in common else []
    raw_entries, used = [], 0
    for raw in raw_entries_in(file, opener, reading, problems):
        with raw.problems.noting():
            tree = model.overlaid(model.keyed(raw.tree, reading), common, reading)
            if squares:
                count = whole(text(tree.get("count", "1")), 1, MAX_COMBATANTS)
                tree["at"], used = squares[used : used + count], used + count
            raw_entries.append(RawEntry(tree, raw.problems.sharing(set(common), problems)))
    if squares and used != len(squares):
        if len(problems.found) == noted:
            raise ProblemError("file.squares_count", "at", count=used, given=len(squares))
        return [raw for raw in raw_entries if raw.tree["at"]]
    return raw_entries
