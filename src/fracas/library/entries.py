"""Keeps creatures, abilities, items and conditions, each with the conditions that it needs."""

import json
from dataclasses import replace

from fracas.core.play.game import Game
from fracas.core.schema.conditions import ConditionEntry
from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import Tree
from fracas.files.creatures.building import creature_model, usual_reading
from fracas.files.creatures.exporting import preamble, reading_of
from fracas.files.creatures.key_types import key_types
from fracas.files.encounters.encounter import Encounter
from fracas.library.drafts import KEPT, Draft, parsed, read_draft
from fracas.library.form_entries import form_entry, self_contained
from fracas.library.names import must_be_free
from fracas.locales import fold
from fracas.storage import records
from fracas.storage.records import ABILITY, CONDITION, CREATURE, ITEM, Body, Record, Records

UNDER = {ABILITY: "abilities", ITEM: "items"}  # the key of a creature that lists them
_BEARER = {"name": "?", "side": "foes", "hp": "10"}


def creatures_in(encounter: Encounter) -> list[Body]:
    """One for each item of its file, standing on its own, and with no place in a fight."""
    fight = encounter.fight
    reading, declared = reading_of(fight), preamble(fight).get("conditions", [])
    sheets = {fighter.name: fighter for fighter in fight.fighters}
    bodies = []
    for first in (sheets[names[0]] for names in encounter.names):
        entry = parsed(self_contained(json.loads(first.sheet.source), reading))
        entry |= {"name": first.sheet.name, "side": first.side}
        bodies.append({"entry": entry, "conditions": _needed(entry, declared)})
    return bodies


def alone(kind: str, form: Tree, rules: Draft) -> Draft:
    """A draft that holds only this, under those rules. A condition comes last in its list."""
    others = [c for c in rules.conditions if kind != CONDITION or c.get("name") != form.get("name")]
    creature = (
        form if kind == CREATURE else _BEARER | ({UNDER[kind]: [form]} if kind in UNDER else {})
    )
    conditions = [*others, form] if kind == CONDITION else others
    update = {"combatants": [creature], "conditions": conditions, "mapped": False}
    return rules.model_copy(update=update)


def body_of(kind: str, form: Tree, rules: Draft, language: str) -> Body:
    """Raises `InputError` if it cannot be read by itself."""
    encounter = read_draft(alone(kind, form, rules), str(form.get("name") or kind), language)
    (creature,) = creatures_in(encounter)
    if kind == CREATURE:
        return creature
    entry = creature["entry"][UNDER[kind]][0] if kind in UNDER else parsed(form)
    declared = preamble(encounter.fight).get("conditions", [])
    others = [each for each in declared if kind != CONDITION or each["name"] != entry["name"]]
    return {"entry": entry, "conditions": _needed(entry, others)}


def _needed(entry: Tree, declared: list[Tree]) -> list[Tree]:
    """Those whose names it holds, and those that they name in turn."""
    text = fold(json.dumps(entry, ensure_ascii=False))
    named = [each for each in declared if fold(each["name"]) in text]
    rest = [each for each in declared if each not in named]
    return named + (_needed({"of": named}, rest) if named else [])


def keep_entry(
    library: Records, kind: str, game: Game, body: Body, tags: tuple[str, ...] = ()
) -> Record:
    """It becomes the next version of its namesake, if it has one."""
    name = " ".join(body["entry"]["name"].split())
    record = library.named(kind, game.id, name) or Record(records.new_id(), kind, name, game.id)
    record = replace(record, name=name, edition=game.edition)
    record = replace(record, tags=tuple(dict.fromkeys(record.tags + tags)))
    if record.revision and library.latest(record) == body:
        return library.label(record)
    return library.save(record, body)


def replace_entry(library: Records, id: str, kind: str, game: Game, body: Body) -> Record:
    """As the next version of that record, which may so be renamed."""
    name = " ".join(body["entry"]["name"].split())
    record = replace(library.get(id) or Record(id, kind, name, game.id, game.edition), name=name)
    must_be_free(library, record)
    unchanged = record.revision and library.latest(record) == body
    return record if unchanged else library.save(record, body)


def on_a_form(record: Record, body: Body, game: Game, language: str) -> tuple[Tree, list[Tree]]:
    """The entry and its conditions. A creature is marked with where it comes from."""
    reading = usual_reading(game, language)
    form = form_entry(model_of(record.kind, game), body["entry"], reading)
    conditions = [form_entry(ConditionEntry, each, reading) for each in body["conditions"]]
    return form | ({KEPT: mark_of(record)} if record.kind == CREATURE else {}), conditions


def mark_of(record: Record) -> str:
    return f"{record.id}@{record.revision}"


def model_of(kind: str, game: Game) -> type[Entry]:
    creature = creature_model(game)
    if kind in UNDER:
        return key_types(creature)[UNDER[kind]].entry or creature
    return creature if kind == CREATURE else ConditionEntry
