"""An encounter file, read into a fight that has not begun."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from fracas.core.fight import Fight
from fracas.core.fighter import Fighter
from fracas.core.game import Game
from fracas.core.modifiers import CONDITION
from fracas.core.schema.creature import MAX_COMBATANTS, CreatureEntry
from fracas.core.schema.modifiers import ConditionEntry
from fracas.core.schema.reading import ProblemError, Reading, Stocked, Tree, unknown
from fracas.core.schema.values import name, text
from fracas.errors import InputError
from fracas.files.creatures import (
    face_nearest_foe,
    muster,
    names_of,
    read_creature,
    reading_for,
    station,
)
from fracas.files.formats import MAX_DOCUMENT_BYTES, Document, read_bytes, read_document
from fracas.files.house_rules import read_house_rules
from fracas.files.maps import Opener, open_ground, read_map
from fracas.files.problems import Problems, problems_of
from fracas.files.shelves import bundled, examples, in_language
from fracas.locales import Message, Vocabulary, Words, default_language, fold, suggestion
from fracas.systems import find_game, game_ids

KEYS = ("system", "name", "notes", "house_rules", "map", "conditions", "creatures", "combatants")


@dataclass(frozen=True)
class Encounter:
    """`fight` is never played: a table, the odds and the simulator each take a copy."""

    fight: Fight
    tree: Tree  # the file, under its English top-level keys
    opener: Opener

    def __repr__(self) -> str:
        names = ", ".join(fighter.name for fighter in self.fight.fighters)
        return f"<Encounter {self.fight.name!r} ({self.fight.game.id}): {names}>"


def no_other_file(name: str, limit: int) -> bytes:
    raise ProblemError("file.no_other_file", word=name[:80])


def load(path: str | PathLike[str], language: str | None = None) -> Encounter:
    """Read an encounter file. The files that it names are looked for beside it."""
    file = Path(path)
    document = read_document(read_bytes(file, MAX_DOCUMENT_BYTES), str(file))
    return read_encounter(
        document, lambda name, limit: read_bytes(file.parent / name, limit), language
    )


def example(name: str, language: str | None = None) -> Encounter:
    """A bundled encounter: `nx` for a game's first, or `nx/<id>`."""
    system, _, wanted = name.partition("/")
    known = examples(find_game(system))
    path = known.get(wanted or next(iter(known), ""))
    if path is None:
        raise InputError(Message("file.no_example", word=name, hint=suggestion(wanted, known)))
    tree = in_language(bundled(path), language or default_language())
    return read_encounter(Document(path.name, tree), no_other_file, language)


def read_encounter(
    document: Document, opener: Opener = no_other_file, language: str | None = None
) -> Encounter:
    problems = problems_of(document)
    tree = _top_level(document.tree, problems)
    game = _game(tree, problems)
    problems.catalogues = game.catalogues
    options = read_house_rules(game, tree.get("house_rules"), problems)
    reading = reading_for(game, options, language or default_language())
    title = Path(document.name).stem
    with problems.noting("name"):
        title = name(text(tree.get("name", title)))
    _declare_conditions(tree, reading, problems)
    reading = _with_own_creatures(tree, reading, opener, problems)
    entries = _entries(tree, reading, problems)
    fight = Fight(game, title, options, reading.conditions, reading.square_metres, None)
    _lay_ground(fight, tree, entries, opener, problems)
    _fill(fight, reading, entries, problems)
    problems.raise_any()
    return Encounter(fight, tree, opener)


def _top_level(node: object, problems: Problems) -> Tree:
    if not isinstance(node, dict):
        problems.note(Message("file.not_an_encounter"))
        problems.raise_any()
    assert isinstance(node, dict)
    vocabulary, french = Vocabulary(), Words("fr")
    tree: Tree = {}
    for typed, value in node.items():
        with problems.noting(typed):
            key = next((key for key in KEYS if fold(typed) in vocabulary.forms("key", key)), None)
            if key in tree:
                raise ProblemError("file.twice", word=typed)
            if key is None and typed != "$schema":
                raise unknown(typed, "key", [*KEYS, *(french.term(key, "key") for key in KEYS)])
            if key is not None and value is not None:
                tree[key] = value
    return tree


def _game(tree: Tree, problems: Problems) -> Game:
    with problems.noting("system"):
        if "system" not in tree:
            raise ProblemError("file.needs_system", games=game_ids())
        return find_game(text(tree["system"]))
    problems.raise_any()
    raise AssertionError


def _listed(tree: Tree, key: str, problems: Problems) -> Iterator[tuple[int, Any]]:
    items = tree.get(key, [])
    if not isinstance(items, list):
        problems.note(Message("file.needs_list"), key)
    elif len(items) > MAX_COMBATANTS:
        problems.note(Message("file.too_many", limit=MAX_COMBATANTS), key)
    else:
        yield from ((index, item) for index, item in enumerate(items) if item is not None)


def _declare_conditions(tree: Tree, reading: Reading, problems: Problems) -> None:
    for index, item in _listed(tree, "conditions", problems):
        with problems.noting("conditions", index):
            entry = ConditionEntry.model_validate(item, context=reading)
            taken = {fold(name) for name in reading.conditions}
            if reading.find(entry.name, "condition") or fold(entry.name) in taken:
                raise ProblemError("file.condition_exists", "name", word=entry.name)
            reading.conditions[entry.name] = entry.build(CONDITION)


def _with_own_creatures(
    tree: Tree, reading: Reading, opener: Opener, problems: Problems
) -> Reading:
    """`creatures` names the user's files of creatures, which come before the game's own."""
    files = tree.get("creatures", [])
    own: dict[str, Stocked] = {}
    for index, file in enumerate(files if isinstance(files, list) else [files]):
        with problems.noting("creatures", index):
            document = read_document(opener(text(file), MAX_DOCUMENT_BYTES), text(file))
            for entry in read_bestiary(document, reading):
                own[fold(entry.name)] = Stocked(entry.source, (entry.name,))
    bundled_shelf = reading.shelf

    def shelf(kind: str) -> dict[str, Stocked]:
        return bundled_shelf(kind) | own if kind == "creatures" else bundled_shelf(kind)

    return replace(reading, shelf=shelf) if own else reading


def read_bestiary(document: Document, reading: Reading) -> list[CreatureEntry]:
    """A file of creatures: a list of them, or another encounter's combatants."""
    problems = problems_of(document)
    problems.catalogues = reading.game.catalogues
    bare = isinstance(document.tree, list)
    tree = {"combatants": document.tree} if bare else _top_level(document.tree, problems)
    entries: dict[str, CreatureEntry] = {}
    for index, item in _listed(tree, "combatants", problems):
        with problems.noting(*([] if bare else ["combatants"]), index):
            entry = read_creature(item, reading)
            entry.build(reading)
            if entries.setdefault(fold(entry.name), entry) is not entry:
                raise ProblemError("file.same_name", "name", word=entry.name)
    problems.raise_any()
    return list(entries.values())


def _entries(tree: Tree, reading: Reading, problems: Problems) -> dict[int, CreatureEntry]:
    if not tree.get("combatants"):
        problems.note(Message("file.needs_combatants"), "combatants")
    entries: dict[int, CreatureEntry] = {}
    for index, item in _listed(tree, "combatants", problems):
        with problems.noting("combatants", index):
            entries[index] = read_creature(item, reading)
    if sum(entry.count for entry in entries.values()) > MAX_COMBATANTS:
        problems.note(Message("file.too_many", limit=MAX_COMBATANTS), "combatants")
        problems.raise_any()
    return entries


def _lay_ground(
    fight: Fight, tree: Tree, entries: dict[int, CreatureEntry], opener: Opener, problems: Problems
) -> None:
    """If nobody has a square, the fight has no positions, whatever its map."""
    squares = [square for entry in entries.values() for square in entry.at]
    with problems.noting("map"):
        if "map" in tree:
            grid = read_map(tree["map"], fight.square_metres, fight.word("diagonals"), opener)
        else:
            grid = open_ground(squares, fight.square_metres, fight.word("diagonals"))
        fight.grid = grid if squares else None


def _fill(
    fight: Fight, reading: Reading, entries: dict[int, CreatureEntry], problems: Problems
) -> None:
    named: set[str] = set()
    taken: dict[int, str] = {}
    unturned: list[Fighter] = []
    for index, entry in entries.items():
        with problems.noting("combatants", index):
            names = names_of(entry)
            if repeated := [name for name in names if fold(name) in named]:
                raise ProblemError("file.same_name", "name", word=repeated[0])
            named.update(map(fold, names))
            fighters = muster(fight, reading, entry, names)
            station(fight, fighters, entry.at, taken)
            unturned += [] if entry.facing else fighters
    if fight.grid is not None and not problems.found:
        for fighter in unturned:
            face_nearest_foe(fight, fighter)
