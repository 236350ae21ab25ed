"""Checks a draft: each problem with the path of its field, and each creature's HP."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from typing_extensions import TypedDict

from fracas.core.schema.reading import Path, Reading, Tree
from fracas.errors import FracasError, InputError
from fracas.files.creatures.building import read_creature, usual_reading
from fracas.files.encounters.encounter import read_encounter
from fracas.files.encounters.map_warnings import map_warnings
from fracas.files.formats import Document
from fracas.library.drafts import MEMBER, Draft, parsed, tree_of
from fracas.library.form_entries import YAML
from fracas.library.picks import without_picks
from fracas.locales import Message, MessageLines, Words
from fracas.web.builder.descriptions import DraftDescriptions, descriptions_of
from fracas.web.builder.map_geometry import light_opener

_EMPTY = Message("file.needs_combatants")  # which is how every draft starts


class _DraftDocument(Document):
    """It has fields where a file has lines."""

    def place(self, path: Path) -> Message:
        return Message("builder.field", path=path)


class FieldProblem(TypedDict):
    path: list[str | int]
    text: str


class DraftCheck(TypedDict):
    problems: list[FieldProblem]
    cast: list[int | None]  # the HP of each entry that can be read
    said: DraftDescriptions
    warnings: list[str]


def check(draft: Draft, language: str, edited: int = -1) -> DraftCheck:
    """Paths and HP go by the draft's list, in which the party's places stand too."""
    own = [index for index, entry in enumerate(draft.combatants) if MEMBER not in entry]
    places = [n for n, e in enumerate(draft.combatants) if MEMBER in e and draft.sets_down(e)]
    problems, hp, warnings = _read(draft, language)
    for path in (problem["path"] for problem in problems):
        if len(path) > 1 and path[0] in ("combatants", "party_at") and isinstance(path[1], int):
            path[:2] = "combatants", (own if path[0] == "combatants" else places)[path[1]]
    cast = dict(zip(own, hp, strict=True))
    paths = [tuple(problem["path"]) for problem in problems]
    return {
        "problems": problems,
        "cast": [cast.get(index) for index in range(len(draft.combatants))],
        "said": descriptions_of(draft, edited, paths, language),
        "warnings": warnings,
    }


def _read(draft: Draft, language: str) -> tuple[list[FieldProblem], list[int | None], list[str]]:
    """Its problems, each entry's HP, and its warnings."""
    game = draft.game
    words = Words(language, game.catalogues)
    problems = list(_bad_yaml(draft.model_dump() | {"combatants": draft.creatures}, (), language))
    try:
        if not problems:
            form = _DraftDocument("draft", tree_of(draft))
            encounter = read_encounter(form, light_opener(draft), language)
            hp = {fighter.name: fighter.sheet.hp for fighter in encounter.fight.fighters}
            listed = encounter.content.warnings(language) if encounter.content else []
            warnings = [each for each in encounter.warnings if each not in listed]
            warnings += map_warnings(encounter, language)
            return [], [hp[names[0]] for names in encounter.names], warnings
    except InputError as error:
        faults = error.message.values.get("problems")
        messages = faults.messages if isinstance(faults, MessageLines) else [error.message]
        problems = [
            _placed(each, words) for each in messages if each.values.get("problem") != _EMPTY
        ]
    reading = usual_reading(game, language)
    return problems, [_hp(entry, reading) for entry in draft.creatures], []


def _placed(fault: Message, words: Words) -> FieldProblem:
    place, problem = fault.values.get("place"), fault.values.get("problem")
    if not isinstance(place, Message) or not isinstance(problem, Message):
        return {"path": [], "text": words.say(fault)}
    path: Any = place.values.get("path", ())
    path, problem = _as_on_a_form(tuple(path), problem)
    return {"path": list(path), "text": words.say(problem)}


def _as_on_a_form(path: Path, problem: Message) -> tuple[Path, Message]:
    """In a file, a name alone means a ready-made entry. In a form, the rest is yet to be typed."""
    needed = Message("builder.error.needed")
    if problem.key == "file.missing":
        return (*path, str(problem.values["word"])), needed
    if path[-1:] == ("name",) and problem.key == "file.unknown":
        if path[-3:-2] == ("weapons",):
            return (*path[:-1], "damage"), needed
        return path, Message("builder.error.only_a_name")
    return path, needed if problem.key == "file.needs_value" else problem


def _bad_yaml(value: object, path: Path, language: str) -> Iterator[FieldProblem]:
    if isinstance(value, dict) and YAML in value:
        try:
            parsed(value)
        except FracasError as error:
            yield {"path": list(path), "text": error.say(language)}
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _bad_yaml(item, (*path, key), language)


def _hp(entry: Tree, reading: Reading) -> int | None:
    with suppress(FracasError, ValueError):
        return read_creature(parsed(without_picks(entry)), reading).build(reading).hp
    return None
