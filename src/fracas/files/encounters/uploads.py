"""Loads whatever a user hands over: an encounter, a spreadsheet or character sheets."""

import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from pathlib import Path
from textwrap import shorten

from fracas.core.editions import game_keys
from fracas.core.play.game import Game
from fracas.core.schema.reading import Reading
from fracas.core.schema.values import MAX_NAME
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.character_sheets.importing import (
    CharacterSheet,
    character_sheets,
    imported,
    is_archive,
)
from fracas.files.content import content_game
from fracas.files.creatures.building import creature_model, usual_reading
from fracas.files.creatures.portraits import with_pictures
from fracas.files.encounters.bundles import MAIN, unbundled
from fracas.files.encounters.combatants import parsed_entries, raw_entries_in
from fracas.files.encounters.editions import AS_WRITTEN, EditionChoice
from fracas.files.encounters.encounter import (
    Encounter,
    assemble,
    bundled_encounter,
    read_encounter,
    refuse_content,
    title_of,
)
from fracas.files.encounters.file_kinds import FileKind, must_hold_creatures, outward_kind
from fracas.files.encounters.maps import is_picture, is_vtt
from fracas.files.formats import MAX_DOCUMENT_BYTES, read_bytes, read_document
from fracas.files.formats.errors import file_error
from fracas.files.linked_files import FilesBeside, Opener, bare_name, files_among
from fracas.files.problems import Problems, RawEntry
from fracas.files.spreadsheets.reading import Matched, is_spreadsheet
from fracas.locales import Message, language_for
from fracas.systems import find_game, game_ids


@dataclass(frozen=True)
class RowChoices:
    """What a user has said about a spreadsheet, beside it."""

    side: str = HEROES  # of the rows that name none
    matched: Matched = field(default_factory=dict)


AS_HEROES = RowChoices()


def load_any(
    path: str | PathLike[str],
    system: str | None = None,
    language: str | None = None,
    choice: EditionChoice = AS_WRITTEN,
    rows: RowChoices = AS_HEROES,
) -> Encounter:
    """An encounter, a character sheet, or with its `system`, a file of creatures.

    Those are heroes unless it says otherwise.
    """
    file = Path(path)
    if in_a_bundle := bundled_encounter(file, language, choice):
        return in_a_bundle
    refuse_content(file)
    if sheets := character_sheets(str(file), read_bytes):
        return _read_sheets(sheets, FilesBeside(file), system, language, choice)
    return _read_any(str(file), read_bytes, FilesBeside(file), system, language, choice, rows)


def read_upload(
    files: Mapping[str, bytes],
    system: str | None = None,
    language: str | None = None,
    choice: EditionChoice = AS_WRITTEN,
    rows: RowChoices = AS_HEROES,
) -> Encounter:
    """As `load_any`, from files by name: an encounter and those that it names, one spreadsheet,
    or any number of character sheets.
    """
    files = opened_bundles(files)
    kinds = {name: outward_kind(name, io.BytesIO(data)) for name, data in files.items()}
    for name, kind in kinds.items():
        if all(kinds.values()) or kind not in (FileKind.MAP, FileKind.PICTURE):
            must_hold_creatures(bare_name(name), kind)
    opener = files_among(files)
    contents = _contents(files)
    names = [bare_name(n) for n in files if not (is_vtt(n) or is_picture(n) or n in contents)]
    if contents and not names:
        name = bare_name(contents[0])
        raise InputError(Message("content.not_an_encounter", file=name, name=name))
    sheets = {name: character_sheets(name, opener) for name in names}
    if names and all(sheets.values()):
        return _read_sheets(
            [s for held in sheets.values() for s in held], opener, system, language, choice
        )
    main = (
        names if len(names) == 1 else encounters_among([n for n in names if not sheets[n]], opener)
    )
    if len(main) != 1:
        raise InputError(Message("file.one_encounter"))
    return _read_any(main[0], opener, opener, system, language, choice, rows)


def opened_bundles(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A bundle gives way to its files. Its encounter takes its name, for errors."""
    opened: dict[str, bytes] = {}
    for name, data in files.items():
        inside = unbundled(data, name)
        if inside:
            inside[f"{title_of(name)}.yaml"] = inside.pop(MAIN)
        opened |= inside or {name: data}
    return opened


def only_character_sheets(files: Mapping[str, bytes]) -> bool:
    opener = files_among(files)
    if _contents(files) or any(outward_kind(n, io.BytesIO(data)) for n, data in files.items()):
        return False
    return all(character_sheets(name, opener) for name in files)


def _contents(files: Mapping[str, bytes]) -> list[str]:
    return [name for name, data in files.items() if is_archive(name) and content_game(data, name)]


def encounters_among(names: list[str], opener: Opener) -> list[str]:
    """The files that are neither lists of creatures nor named by another."""
    trees = {
        name: read_document(opener(name, MAX_DOCUMENT_BYTES), name).tree
        for name in names
        if not is_spreadsheet(name)
    }
    blocks = {name: repr(tree) for name, tree in trees.items() if isinstance(tree, dict)}
    return [
        name
        for name in blocks
        if not any(name in said for other, said in blocks.items() if other != name)
    ]


def _read_any(
    name: str,
    opener: Opener,
    others: Opener,
    system: str | None,
    language: str | None,
    choice: EditionChoice,
    rows: RowChoices,
) -> Encounter:
    if not is_spreadsheet(name) or (system is None and name.lower().endswith(".txt")):
        document = read_document(opener(name, MAX_DOCUMENT_BYTES), name)
        if not isinstance(document.tree, list):
            encounter = read_encounter(document, others, language, choice)
            found = encounter.fight.game
            if system is not None and find_game(system).id != found.id:
                raise InputError(Message("file.other_game", file=name, game=found.id))
            return encounter
    if system is None:
        raise InputError(Message("sheet.needs_system", file=name, games=game_ids()))
    creatures = partial(raw_entries_in, name, opener, matched=rows.matched)
    return _read_roster(name, creatures, opener, find_game(system), language, choice, rows.side)


def _read_sheets(
    sheets: list[CharacterSheet],
    opener: Opener,
    system: str | None,
    language: str | None,
    choice: EditionChoice,
) -> Encounter:
    first = sheets[0]
    game = first.game if system is None else find_game(system)
    roster = _read_roster(first.file, partial(imported, sheets), opener, game, language, choice)
    roster.fight.name = shorten(", ".join(hero.name for hero in roster.fight.fighters), MAX_NAME)
    return roster


def _read_roster(
    name: str,
    creatures: Callable[[Reading, Problems], list[RawEntry]],
    opener: Opener,
    game: Game,
    language: str | None,
    choice: EditionChoice,
    side: str = HEROES,
) -> Encounter:
    game = choice.of(game)
    problems = Problems(name, lambda _: Message("place.line", line=1), game.catalogues)
    reading = usual_reading(game, language_for(language))
    raw_entries = []
    try:
        found = creatures(reading, problems)
    except InputError as error:
        raise (file_error(name, "file.too_much") if reading.budget.left < 0 else error) from None
    for raw in with_pictures(found, opener, reading):
        with raw.problems.noting():
            keyed = creature_model(game).keyed(raw.tree, reading)
            raw_entries.append(RawEntry(keyed | {"side": keyed.get("side", side)}, raw.problems))
    if not raw_entries and not problems.found:
        problems.note(Message("sheet.no_rows"))
    named = game_keys(game) if choice.asked else game.file_keys()
    tree = {**named, "combatants": [raw.tree for raw in raw_entries]}
    entries = list(parsed_entries(raw_entries, reading))
    roster = assemble(title_of(name), tree, entries, reading, opener, problems)
    return replace(roster, warnings=problems.said_warnings(language))
