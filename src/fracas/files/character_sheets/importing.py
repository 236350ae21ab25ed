"""Character sheets from other programs, alone or in a ZIP, read by their game's importer."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec

from fracas.core.play.game import Game
from fracas.core.schema.importer import Importer, ImportLog
from fracas.core.schema.reading import Path, Reading, Tree
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.character_sheets.reimporting import stamped
from fracas.files.creatures.building import empty_fight, enlist_entry, read_creature
from fracas.files.creatures.portraits import PICTURE, bytes_in, shrunk
from fracas.files.formats import MAX_SHEET_BYTES, decode
from fracas.files.formats.errors import file_error
from fracas.files.formats.json_reader import json_error
from fracas.files.formats.zip_archive import read_archive
from fracas.files.linked_files import Opener, bare_name
from fracas.files.problems import Problems, RawEntry
from fracas.locales import Message
from fracas.systems import find_game, game_ids

MAX_ARCHIVED_SHEETS = 25
_ENCOUNTER_KEYS = ("combatants", "combattants")
MAX_VALUES = 200_000  # a sheet has about a thousand, however large the pictures in it


@dataclass(frozen=True)
class CharacterSheet:
    file: str
    data: Tree
    game: Game
    importer: Importer
    archive: bytes = field(default=b"", repr=False)  # the one that holds it, if any does


@cache
def _importers() -> list[tuple[Game, Importer]]:
    """A plug-in that is broken does not keep the other games' files from being read."""
    found = []
    for id in game_ids():
        with suppress(ImportError, AttributeError):
            game = find_game(id)
            if find_spec(module := f"{game.package}.sheets"):
                found += [(game, importer) for importer in import_module(module).IMPORTERS]
    return found


def is_archive(name: str) -> bool:
    return name.lower().endswith(".zip")


def character_sheets(name: str, opener: Opener) -> list[CharacterSheet]:
    """Those that a file holds. There are none in a file of another kind."""
    if is_archive(name):
        return _archived(name, opener(name, MAX_SHEET_BYTES))
    if name.lower().endswith(".json"):
        return _recognised(name, opener(name, MAX_SHEET_BYTES))
    return []


def _named_as_one(path: str) -> bool:
    """macOS puts a `._` twin beside each file that it archives."""
    name = bare_name(path).lower()
    return not name.startswith("._") and any(name.endswith(i.suffix) for _, i in _importers())


def _archived(name: str, data: bytes) -> list[CharacterSheet]:
    files = read_archive(data, name, _named_as_one)
    if not files:
        raise file_error(name, "import.none_archived", suffixes=[i.suffix for _, i in _importers()])
    if len(files) > MAX_ARCHIVED_SHEETS:
        raise file_error(name, "import.too_many_archived", limit=MAX_ARCHIVED_SHEETS)
    return [
        replace(sheet, archive=data)
        for path, content in files.items()
        for sheet in _recognised(f"{name}/{bare_name(path)}", content)
    ]


def _recognised(name: str, content: bytes) -> list[CharacterSheet]:
    text = decode(content, name)
    if not text.strip():
        raise file_error(name, "format.file.empty")
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        if not _named_as_one(name):
            return []
        raise file_error(name, "import.too_many_values", limit=MAX_VALUES)
    if not_json := json_error(text, name):
        raise not_json
    data = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    if isinstance(data, dict) and not data.keys().isdisjoint(_ENCOUNTER_KEYS):
        return []  # at once, since finding the importers loads every game
    for game, importer in _importers():
        if isinstance(data, dict) and not data.keys().isdisjoint(importer.keys):
            return [CharacterSheet(name, data, game, importer)]
    if _named_as_one(name):
        raise file_error(name, "import.not_a_sheet")
    return []


def imported(sheets: list[CharacterSheet], reading: Reading, outer: Problems) -> list[RawEntry]:
    """Each is a hero. What its importer warns of is added to the warnings of `outer`."""
    raw_entries = []
    for sheet in sheets:
        if sheet.game.id != reading.game.id:
            raise file_error(
                sheet.file, "import.other_game", game=sheet.game.id, own=reading.game.id
            )
        problems = outer.about(sheet.file, _place)
        intake = ImportLog(reading, partial(_trial_fight, reading))
        with problems.noting():
            entry = sheet.importer.read(sheet.data, intake) | _picture(sheet, intake)
            raw_entries.append(RawEntry(stamped(entry, reading) | {"side": HEROES}, problems))
            outer.warnings += [
                Message("import.warning", who=entry["name"], what=each) for each in intake.warnings
            ]
    return raw_entries


def _picture(sheet: CharacterSheet, intake: ImportLog) -> Tree:
    """A hero plays as well without the portrait, so a damaged one only warns."""
    given = str(sheet.data.get(sheet.importer.portrait) or "").strip()
    data = bytes_in(given) if given.startswith("data:") else _archived_picture(sheet, given)
    try:
        return {PICTURE: shrunk(data, sheet.file)} if data else {}
    except InputError as error:
        intake.warn("picture.unread", reason=error.message)
        return {}


def _archived_picture(sheet: CharacterSheet, path: str) -> bytes:
    if not (sheet.archive and path):
        return b""
    ending = "/" + path.lstrip("/")
    found = read_archive(sheet.archive, sheet.file, lambda name: f"/{name}".endswith(ending))
    return next(iter(found.values()), b"")


def _place(path: Path) -> Message:
    return Message("place.json_path", path=".".join(map(str, path)) or "$")


def _trial_fight(reading: Reading, entry: Tree) -> Fight:
    fight = empty_fight(reading)
    apart = replace(reading, budget=replace(reading.budget))
    hero = read_creature(entry | {"side": HEROES}, apart)
    enlist_entry(fight, apart, hero, [hero.name])
    return fight
