"""The encounter that is being built, kept in the data folder, and read as a file would be."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from fracas.campaign import Party
from fracas.campaign.party import camp_under
from fracas.core.play.game import Game
from fracas.core.rules.joining import heroes_of
from fracas.core.schema.reading import Tree
from fracas.core.state.fighter import HEROES
from fracas.errors import FracasError, InputError
from fracas.files.content.picks import PICKED
from fracas.files.creatures.between_fights import with_heroes
from fracas.files.creatures.exporting import full_entry, preamble, reading_of
from fracas.files.encounters.encounter import Encounter, read_encounter
from fracas.files.encounters.maps import MAX_SIDE, is_vtt
from fracas.files.formats import Document, read_bytes, read_document
from fracas.files.formats.disk import write_bytes
from fracas.files.linked_files import Opener, no_other_file
from fracas.locales import Message
from fracas.storage.data_folder import data_folder
from fracas.systems import find_game
from fracas.web.builder import kept_content
from fracas.web.builder.form_entries import YAML, self_contained

MEMBER = "$member"  # marks a hero whose sheet and wounds are its party's
STAGING = ("at", "facing", "initiative", "surprised", "hidden")
_MAX_KEPT_BYTES = 5_000_000

SideLength = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class DraftMap(BaseModel):
    """`file` is an upload's name, for show; `digest` is the name under which it is kept."""

    columns: SideLength = 16
    rows: SideLength = 10
    ground: str = "." * 160
    file: str = ""
    digest: str = Field(default="", pattern=r"^([0-9a-f]{32})?$")

    @property
    def drawing(self) -> str:
        starts = range(0, len(self.ground), self.columns)
        return "".join(f"{self.ground[start : start + self.columns]}\n" for start in starts)


class Draft(BaseModel):
    system: str
    edition: str = ""
    name: str = ""
    notes: str = ""
    content: bool = False  # it is read with the kept copy of its game's data
    pace: str = ""  # that of the file that it was opened from, if it names one
    house_rules: Tree = {}
    conditions: list[Tree] = []
    combatants: list[Tree] = []
    mapped: bool = True  # the map and the squares are kept while it is fought without them
    map: DraftMap = DraftMap()
    party: str = ""  # the id of the party that the members come from
    party_at: list[str] = []

    @property
    def game(self) -> Game:
        return find_game(self.system, self.edition)


def folder() -> Path:
    return data_folder() / "builder"


def write_file(name: str, data: bytes) -> None:
    with suppress(OSError):  # writing says why
        folder().mkdir(parents=True, exist_ok=True)
    write_bytes(folder() / name, data)


def validated(data: object) -> Draft:
    try:
        return Draft.model_validate(data)
    except ValidationError:
        raise InputError(Message("builder.error.unexpected")) from None


def save(draft: Draft) -> None:
    write_file("draft.json", draft.model_dump_json().encode())


def saved() -> Draft | None:
    path = folder() / "draft.json"
    if not path.exists():
        return None
    try:
        return Draft.model_validate_json(read_bytes(path, _MAX_KEPT_BYTES))
    except ValidationError:
        raise InputError(Message("builder.error.damaged", file=str(path))) from None


def parsed(value: Any) -> Any:
    """With what was typed as YAML read. The builder's own marks are left out."""
    if isinstance(value, dict) and YAML in value:
        return read_document(str(value[YAML]).encode(errors="replace"), "YAML").tree
    if isinstance(value, dict):
        return {key: parsed(item) for key, item in value.items() if key != MEMBER}
    return [parsed(item) for item in value] if isinstance(value, list) else value


def tree_of(draft: Draft, *, with_upload: bool = True) -> Tree:
    """The draft as a file. The map's upload, which may be huge, is needed only to fight on it."""
    map: object = draft.map.drawing
    if draft.map.digest and with_upload:
        name, unpainted = draft.map.file, not draft.map.ground.strip(".")
        map = name if is_vtt(name) and unpainted else {"picture": name, "ground": map}
    unplaced = () if draft.mapped else ("at", "facing")

    def left_out(entry: Tree) -> tuple[str, ...]:
        """A member's entries are as its party has them, whatever the copy now says."""
        return (*unplaced, PICKED) if draft.content and entry.get(MEMBER) else unplaced

    tree = {
        "system": draft.system,
        "edition": draft.edition,
        "name": draft.name.strip(),
        "notes": draft.notes.strip(),
        "content": draft.content and kept_content.name_of(draft.system),
        "pace": draft.pace,
        "house_rules": draft.house_rules,
        "conditions": draft.conditions,
        "map": draft.mapped and map,
        "party_at": draft.mapped and draft.party_at,
        "combatants": [
            {key: value for key, value in entry.items() if key not in left_out(entry)}
            for entry in draft.combatants
        ],
    }
    return {key: parsed(value) for key, value in tree.items() if value}


def opener_of(draft: Draft) -> Opener:
    """For the files that `tree_of` names."""

    def opener(name: str, limit: int) -> bytes:
        if draft.map.digest and name == draft.map.file:
            return read_bytes(folder() / draft.map.digest, limit)
        if draft.content and name == kept_content.name_of(draft.system):
            return kept_content.archive_of(draft.system)
        return no_other_file(name, limit)

    return opener


def encounter_of(draft: Draft, title: str, language: str) -> Encounter:
    """`title` names a draft that has no name. Members enter as their party now has them."""
    draft = up_to_date(draft)
    encounter = read_encounter(Document(title, tree_of(draft)), opener_of(draft), language)
    if not draft.party:
        return encounter
    camp, before = camp_under(Party.open(draft.party), draft.game), encounter.fight
    names = {entry["name"] for entry in draft.combatants if entry.get(MEMBER)}
    members = [hero for hero in heroes_of(camp) if hero.name in names]
    fight = with_heroes(before, members, beside=True, square_metres=camp.square_metres)
    staged = {fighter.name: fighter for fighter in before.fighters}
    for fighter in fight.fighters:
        fighter.hidden, fighter.facing = staged[fighter.name].hidden, staged[fighter.name].facing
    return replace(encounter, fight=fight)


def with_party(draft: Draft, party: Party, *, beside: bool) -> Draft:
    """The living heroes in place of the draft's own, on their squares, or `beside` them.

    A draft with nobody in it yet takes the party's edition.
    """
    own, assembled = party.live.fight.game, party.path
    assert assembled is not None
    if own.id != draft.system:
        other = draft.system
        raise InputError(Message("party.other_game", name=party.name, own=own.id, other=other))
    if not draft.combatants:
        draft = with_edition(draft, own.edition)
    members = _members(party, draft.game)
    if not members:
        raise InputError(Message("party.all_dead", name=party.name))

    def leaves(entry: Tree) -> bool:
        if entry.get(MEMBER) or entry.get("name", entry.get("base")) in members:
            return True
        return not beside and entry.get("side") == HEROES

    freed = [
        square for entry in draft.combatants if leaves(entry) for square in entry.get("at", [])
    ]
    squares = iter(draft.party_at or freed)
    arrivals = [
        entry | ({"at": [square]} if (square := next(squares, None)) else {})
        for entry in members.values()
    ]
    staying = [entry for entry in draft.combatants if not leaves(entry)]
    update = {"party": assembled.stem, "combatants": arrivals + staying}
    return up_to_date(draft.model_copy(update=update))


def with_edition(draft: Draft, edition: str) -> Draft:
    """Less the house rules that this edition does not have, since no form would show them."""
    game = find_game(draft.system, edition)
    rules = {key: each for key, each in draft.house_rules.items() if key in game.house_rules()}
    return up_to_date(draft.model_copy(update={"edition": game.edition, "house_rules": rules}))


def up_to_date(draft: Draft) -> Draft:
    """Members as they are now, less the dead. If the party is gone, they stay as they last were."""
    if not any(entry.get(MEMBER) for entry in draft.combatants):
        return draft.model_copy(update={"party": ""})
    try:
        party = Party.open(draft.party)
    except FracasError:
        freed = [{k: v for k, v in entry.items() if k != MEMBER} for entry in draft.combatants]
        return draft.model_copy(update={"party": "", "combatants": freed})
    members = _members(party, draft.game)
    combatants = [
        members[entry["name"]] | {key: entry[key] for key in STAGING if key in entry}
        if entry.get(MEMBER)
        else entry
        for entry in draft.combatants
        if not entry.get(MEMBER) or entry["name"] in members
    ]
    conditions = conditions_with(draft, preamble(party.live.fight).get("conditions", []))
    return draft.model_copy(update={"combatants": combatants, "conditions": conditions})


def conditions_with(draft: Draft, brought: list[Tree]) -> list[Tree]:
    """Of two conditions with one name, the draft's stays, or else its content's."""
    declared = [condition.get("name") for condition in draft.conditions]
    if draft.content and kept_content.is_kept(draft.system):
        declared += [state["name"] for state in kept_content.content_of(draft.game).states("en")]
    return draft.conditions + [each for each in brought if each["name"] not in declared]


def _members(party: Party, game: Game) -> dict[str, Tree]:
    camp = camp_under(party, game)
    reading, living = reading_of(camp), [hero for hero in heroes_of(camp) if hero.alive]
    return {
        hero.name: self_contained(full_entry(camp, hero, reading), camp) | {MEMBER: True}
        for hero in living
    }
