"""An encounter as the builder and the library hold it, half-typed or not, and as a file."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from fracas.core.play.game import Game
from fracas.core.schema.creature import STAGING
from fracas.core.schema.reading import Tree
from fracas.errors import InputError
from fracas.files.encounters.encounter import Encounter, read_encounter
from fracas.files.encounters.maps import MAX_SIDE, is_vtt
from fracas.files.formats import Document, read_document
from fracas.files.linked_files import Opener, no_other_file
from fracas.library import kept_content
from fracas.library.form_entries import YAML
from fracas.locales import Message
from fracas.storage import records
from fracas.systems import find_game

# Keys that start with $ are the builder's own marks, and no part of a file.
MEMBER = "$member"  # on a place of the party's: the lasting id of the hero who has it, or FREE
FREE = "?"
KEPT = "$kept"  # on a creature from the library: its id and revision, as `id@3`
EDITS = ("shift", "doors", "walls", "erase")

SideLength = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class DraftMap(BaseModel):
    """`file` is an upload's name, for show; `digest` is the name under which it is kept."""

    columns: SideLength = 16
    rows: SideLength = 10
    ground: str = "." * 160
    file: str = ""
    digest: str = Field(default="", pattern=r"^([0-9a-f]{32})?$")
    # Of an upload, as the keys of a file have them
    windows: bool = False
    shift: str = ""
    doors: dict[str, str] = {}
    walls: list[str] = []
    erase: list[str] = []

    @property
    def has_walls(self) -> bool:
        return "#" in self.ground or is_vtt(self.file) or bool(self.walls)

    def key(self) -> object:
        """The `map` of a file."""
        if not self.digest:
            return self.drawing
        edits = self.model_dump(include=set(EDITS), exclude_defaults=True)
        if is_vtt(self.file) and not self.ground.strip("."):
            return {"picture": self.file, **edits} if edits else self.file
        return {"picture": self.file, "ground": self.drawing, **edits}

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
    combatants: list[Tree] = []  # and the party's places
    mapped: bool = True  # the map and the squares are kept while it is fought without them
    map: DraftMap = DraftMap()
    vision: bool | None = None  # None until the GM chooses: it is then on if the map has walls
    fog: list[str] = []
    party: str = ""  # the id of the party that it is prepared for
    absent: list[str] = []  # the lasting ids of the members who stay at camp

    @property
    def game(self) -> Game:
        return find_game(self.system, self.edition)

    @property
    def creatures(self) -> list[Tree]:
        return [entry for entry in self.combatants if MEMBER not in entry]

    @property
    def places(self) -> list[Tree]:
        """Where the party's heroes start. Each shows a hero's name and size, and has no sheet."""
        return [entry for entry in self.combatants if MEMBER in entry]

    def sets_down(self, place: Tree) -> bool:
        """On a map, a place with no square yet is left out. Its hero stands near the last."""
        return bool(place.get("at")) or not self.mapped


def validated(data: object) -> Draft:
    try:
        return Draft.model_validate(data)
    except ValidationError:
        raise InputError(Message("builder.error.unexpected")) from None


def parsed(value: Any) -> Any:
    """With what was typed as YAML read. The builder's own marks are left out."""
    if isinstance(value, dict) and YAML in value:
        return read_document(str(value[YAML]).encode(errors="replace"), "YAML").tree
    if isinstance(value, dict):
        return {key: parsed(item) for key, item in value.items() if not key.startswith("$")}
    return [parsed(item) for item in value] if isinstance(value, list) else value


def tree_of(draft: Draft) -> Tree:
    """The draft as a file."""
    vision = draft.map.has_walls if draft.vision is None else draft.vision
    unplaced = () if draft.mapped else ("at", "facing")
    places = [_place(entry, unplaced) for entry in draft.places if draft.sets_down(entry)]
    tree = {
        "system": draft.system,
        "edition": draft.edition,
        "name": draft.name.strip(),
        "notes": draft.notes.strip(),
        "content": draft.content and kept_content.name_of(draft.system),
        "pace": draft.pace,
        "house_rules": draft.house_rules,
        "conditions": draft.conditions,
        "map": draft.mapped and draft.map.key(),
        "windows": draft.mapped and is_vtt(draft.map.file) and str(draft.map.windows).lower(),
        "vision": draft.mapped and vision,
        "fog": draft.mapped and draft.fog,
        "party_at": any(places) and places,
        "combatants": [
            {key: value for key, value in entry.items() if key not in unplaced}
            for entry in draft.creatures
        ],
    }
    return {key: parsed(value) for key, value in tree.items() if value}


def _place(entry: Tree, unplaced: tuple[str, ...]) -> Any:
    """A bare square, if that is all there is to say."""
    place = {key: entry[key] for key in STAGING if entry.get(key) and key not in unplaced}
    return place["at"][0] if list(place) == ["at"] else place


def opener_of(draft: Draft) -> Opener:
    """For the files that `tree_of` names."""

    def opener(name: str, limit: int) -> bytes:
        if draft.map.digest and name == draft.map.file:
            return kept_file(draft.map.digest, name)
        if draft.content and name == kept_content.name_of(draft.system):
            return kept_content.archive_of(draft.system)
        return no_other_file(name, limit)

    return opener


def kept_file(name: str, shown: str) -> bytes:
    with records.reading() as library:
        data = library.file(name)
    if data is None:
        raise InputError(Message("library.error.file_gone", file=shown))
    return data


def read_draft(draft: Draft, title: str, language: str) -> Encounter:
    """Without its party. `title` names a draft that has no name."""
    return read_encounter(Document(title, tree_of(draft)), opener_of(draft), language)


def with_edition(draft: Draft, edition: str) -> Draft:
    """Less the house rules that this edition does not have, since no form would show them."""
    game = find_game(draft.system, edition)
    rules = {key: each for key, each in draft.house_rules.items() if key in game.house_rules()}
    return draft.model_copy(update={"edition": game.edition, "house_rules": rules})


def conditions_with(draft: Draft, brought: list[Tree]) -> list[Tree]:
    """Of two conditions with one name, the draft's stays, or else its content's."""
    declared = [condition.get("name") for condition in draft.conditions]
    if draft.content and kept_content.is_kept(draft.system):
        declared += [state["name"] for state in kept_content.content_of(draft.game).states("en")]
    return draft.conditions + [each for each in brought if each["name"] not in declared]
