"""`load` and `example`: an encounter file, read into a fight that has not begun."""

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from fracas.core.board import Grid
from fracas.core.descriptions.refusals import reason
from fracas.core.editions import game_keys
from fracas.core.play.game import Game
from fracas.core.schema.conditions import declared, reference_to
from fracas.core.schema.creature import MAX_COMBATANTS
from fracas.core.schema.reading import ProblemError, Reading, Tree, below
from fracas.core.schema.values import MAX_NAME, flag, name, text
from fracas.core.state.conditions import CONDITION
from fracas.core.state.fight import QUICK, Fight
from fracas.errors import InputError
from fracas.files.bundled_content import examples, in_language, read_bundled
from fracas.files.character_sheets.importing import character_sheets
from fracas.files.content import Content, content_game_at
from fracas.files.creatures.building import empty_fight, enlist_entry, names_of, reading_for
from fracas.files.creatures.party_places import Start, party_places
from fracas.files.creatures.placing import face_nearest_foes, place_fighters, square_named
from fracas.files.encounters.bundles import MAIN, MAX_BUNDLE_BYTES, unbundled
from fracas.files.encounters.combatants import (
    ParsedEntry,
    combatants,
    parsed_entries,
    with_own_creatures,
)
from fracas.files.encounters.content_key import picker_for, with_states, written_out
from fracas.files.encounters.editions import AS_WRITTEN, EditionChoice
from fracas.files.encounters.file_kinds import must_hold_creatures, outward_kind_at
from fracas.files.encounters.fog_and_vision import cover
from fracas.files.encounters.house_rules import read_house_rules
from fracas.files.encounters.maps import open_ground, read_map
from fracas.files.encounters.top_level_keys import game_of, items_of, top_level
from fracas.files.formats import MAX_DOCUMENT_BYTES, Document, read_bytes, read_document
from fracas.files.linked_files import FilesBeside, Opener, files_among, no_other_file
from fracas.files.problems import Problems, problems_of
from fracas.files.spreadsheets.reading import is_spreadsheet
from fracas.locales import Message, fold, language_for, suggestion
from fracas.systems import find_game


@dataclass(frozen=True)
class Encounter:
    """What `load` and `example` give. A table, the odds and the simulator each play a copy.

    >>> example("aubaine").fight.game.id
    'aubaine'
    """

    fight: Fight
    tree: Tree  # the file, under its English top-level keys, with one item for each creature
    opener: Opener
    map: Grid | None = None  # the one that the file gives, even if nobody stands on it
    party_at: tuple[int, ...] = ()
    names: tuple[tuple[str, ...], ...] = ()  # of the fighters that each item of the tree brings
    folder: Path | None = None  # where the files that it names are looked for
    warnings: tuple[str, ...] = ()  # what to check in its dice, character sheets and content
    content: Content | None = None
    party_starts: tuple[Start, ...] = ()  # the rest of what `party_at` says
    unturned: frozenset[str] = frozenset()  # those that it gives no facing

    def __repr__(self) -> str:
        names = ", ".join(fighter.name for fighter in self.fight.fighters)
        return f"<Encounter {self.fight.name!r} ({self.fight.game.id}): {names}>"


def load(path: str | PathLike[str], language: str | None = None, *, edition: str = "") -> Encounter:
    """Read an encounter file. The files that it names are looked for beside it.

    `edition` takes the place of the one that it names.

    >>> _ = Path("duel.yaml").write_text('''
    ... system: nx
    ... combatants:
    ...   - {name: Ada, side: heroes, hp: 12}
    ...   - {name: Wolf, side: foes, hp: 9}
    ... ''')
    >>> load("duel.yaml")
    <Encounter 'duel' (nx): Ada, Wolf>
    """
    return load_under(EditionChoice(edition), path, language)


def load_under(
    choice: EditionChoice, path: str | PathLike[str], language: str | None = None
) -> Encounter:
    file = Path(path)
    if in_a_bundle := bundled_encounter(file, language, choice):
        return in_a_bundle
    if is_spreadsheet(file.name) and file.suffix.lower() != ".txt":
        raise InputError(Message("sheet.not_an_encounter", file=str(file), name=file.name))
    refuse_content(file)
    if character_sheets(str(file), read_bytes):
        raise InputError(Message("import.not_an_encounter", file=str(file), name=file.name))
    document = read_document(read_bytes(file, MAX_DOCUMENT_BYTES), str(file))
    return replace(
        read_encounter(document, FilesBeside(file), language, choice), folder=file.parent.resolve()
    )


def bundled_encounter(file: Path, language: str | None, choice: EditionChoice) -> Encounter | None:
    """None if it is no bundle. A map, a picture, a save and a backup are refused."""
    kind = outward_kind_at(file)
    must_hold_creatures(str(file), kind)
    files = unbundled(read_bytes(file, MAX_BUNDLE_BYTES), str(file)) if kind else {}
    if not files:
        return None
    return read_encounter(
        read_document(files[MAIN], str(file)), files_among(files), language, choice
    )


def refuse_content(file: Path) -> None:
    if content_game_at(file):
        raise InputError(Message("content.not_an_encounter", file=str(file), name=file.name))


def example(name: str, language: str | None = None, *, edition: str = "") -> Encounter:
    """A bundled encounter: `nx` for a game's first, or `nx/<id>`.

    >>> example("aubaine/lock-house")
    <Encounter ... (aubaine): Bertille, ...>
    """
    system, _, wanted = name.partition("/")
    known = examples(find_game(system))
    path = known.get(wanted or next(iter(known), ""))
    if path is None:
        raise InputError(Message("file.no_example", word=name, hint=suggestion(wanted, known)))
    tree = in_language(read_bundled(path), language_for(language))
    return read_encounter(
        Document(path.name, tree), no_other_file, language, EditionChoice(edition)
    )


def inheriting(encounter: Encounter, game: Game, language: str | None = None) -> Encounter:
    """An encounter that names no edition, read again under that of its party or its day."""
    choice, fight = EditionChoice(inherited=game), encounter.fight
    if choice.of(fight.game, "edition" in encounter.tree) is fight.game:
        return encounter
    document = Document(fight.name, encounter.tree | {"name": fight.name})
    again = read_encounter(document, encounter.opener, language, choice)
    warnings = tuple(dict.fromkeys(encounter.warnings + again.warnings))
    return replace(again, folder=encounter.folder, warnings=warnings)


def from_the_page(encounter: Encounter) -> Encounter:
    """It opens for the GM alone, and at the quick pace unless its file names one."""
    fight = encounter.fight.copy()
    fight.pace, fight.withheld = fight.pace if "pace" in encounter.tree else QUICK, True
    return replace(encounter, fight=fight)


def _naming(game: Game, tree: Tree) -> Tree:
    """The file, opening with the game and the edition that it is played under."""
    return game_keys(game) | {key: item for key, item in tree.items() if key not in game_keys(game)}


def read_encounter(
    document: Document,
    opener: Opener = no_other_file,
    language: str | None = None,
    choice: EditionChoice = AS_WRITTEN,
) -> Encounter:
    problems = problems_of(document)
    tree = top_level(document.tree, problems)
    written = game_of(tree, problems)
    game = choice.of(written, "edition" in tree)
    if choice.asked or game is not written:
        tree = _naming(game, tree)
    problems.catalogues = game.catalogues
    options = read_house_rules(game, tree.get("house_rules"), problems)
    reading = reading_for(game, options, language_for(language))
    title = title_of(document.name)
    with problems.noting("name"):
        title = name(text(tree["name"])) if "name" in tree else title
    picker = picker_for(tree, opener, reading, language_for(language), problems)
    conditions = with_states(tree.get("conditions"), picker, problems.below("conditions"))
    _declare_conditions(conditions, reading, problems.below("conditions"))
    own = tree.get("creatures", [])
    reading = with_own_creatures(own, opener, reading, problems.below("creatures"), picker)
    raw_entries = combatants(tree.get("combatants"), opener, reading, problems.below("combatants"))
    if not raw_entries and not problems.found:
        problems.note(Message("file.needs_combatants"), "combatants")
    tree["combatants"] = [raw.tree for raw in raw_entries]
    entries = list(parsed_entries(written_out(raw_entries, picker), reading))
    encounter = assemble(title, tree, entries, reading, opener, problems)
    problems.warnings += [reason(c) for f in encounter.fight.fighters for c in game.cautions(f)]
    content = picker.content if picker else None
    return replace(encounter, warnings=problems.said_warnings(language), content=content)


def title_of(file: str) -> str:
    """The name of a fight whose file gives none."""
    return "".join(filter(str.isprintable, Path(file).stem))[:MAX_NAME].strip() or "?"


def assemble(
    title: str,
    tree: Tree,
    entries: list[ParsedEntry],
    reading: Reading,
    opener: Opener,
    problems: Problems,
) -> Encounter:
    """A map on which nobody is placed is set aside."""
    if sum(each.entry.count for each in entries) > MAX_COMBATANTS:
        problems.note(Message("file.too_many", limit=MAX_COMBATANTS), "combatants")
        problems.give_up()
    fight = empty_fight(reading, title)
    with problems.noting("pace"):
        fight.pace = reading.term(text(tree.get("pace", fight.pace)), "pace")
    squares = [square for each in entries for square in each.entry.at]
    places: list[tuple[str, Start]] = []
    with problems.noting("party_at"):
        places = party_places(tree.get("party_at", []), reading)
    party = [square for square, _ in places]
    drawn, windows = None, None
    with problems.noting("windows"):
        windows = flag(text(tree["windows"])) if "windows" in tree else None
    with problems.noting("map"):
        if "map" in tree:
            drawn = read_map(tree["map"], reading, opener, windows, problems.warnings)
            fight.grid = drawn if squares else None
        elif squares:
            fight.grid = open_ground(squares + party, fight.square_metres, fight.word("diagonals"))
    cover(fight, tree, problems)
    _fill(fight, reading, entries, problems)
    party_at: list[int] = []
    for index, square in enumerate(party):
        with problems.noting("party_at"), below(index):
            party_at += [square_named(fight.grid, square)] if fight.grid and any(party) else []
    problems.raise_any()
    names = tuple(tuple(names_of(each.entry)) for each in entries)
    starts = tuple(start for _, start in places)
    unturned = frozenset(
        n for each in entries if not each.entry.facing for n in names_of(each.entry)
    )
    face_nearest_foes(fight, [each for each in fight.fighters if each.name in unturned])
    return Encounter(
        fight, tree, opener, drawn, tuple(party_at), names, party_starts=starts, unturned=unturned
    )


def _declare_conditions(items: object, reading: Reading, problems: Problems) -> None:
    """Names come first, so that conditions can speak of each other in any order."""
    named = []
    for index, item in items_of(items, problems):
        with problems.noting(index):
            reference = reference_to(item, reading)
            if _is_taken(reference.id, reading):
                raise ProblemError("file.condition_exists", "name", word=reference.id)
            reading.conditions[reference.id] = reference
            named.append((index, item))
    built = {}
    for index, item in named:
        with problems.noting(index):
            condition = declared(item, reading)
            built[condition.id] = condition
            problems.warn_of_dice(condition.id, reading)
    reading.conditions |= built


def _is_taken(name: str, reading: Reading) -> bool:
    """A file's own condition shadows a mark, or a state that the game writes as data."""
    known = reading.game.conditions.get(reading.find(name, "condition") or "")
    coded = known is not None and known.kind == CONDITION and not known.source
    return coded or any(fold(name) == fold(other) for other in reading.conditions)


def _fill(fight: Fight, reading: Reading, entries: list[ParsedEntry], problems: Problems) -> None:
    named: set[str] = set()
    taken: dict[str, dict[int, str]] = {}  # by wave
    for each in entries:
        with each.problems.noting():
            entry, names = each.entry, names_of(each.entry)
            if repeated := [name for name in names if fold(name) in named]:
                raise ProblemError("file.same_name", "name", word=repeated[0])
            named.update(map(fold, names))
            fighters = enlist_entry(fight, reading, entry, names)
            problems.warn_of_dice(entry.name, reading)
            place_fighters(fight, fighters, entry.at, taken.setdefault(fighters[0].wave, {}))
