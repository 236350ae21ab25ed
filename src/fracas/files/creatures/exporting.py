"""From a fighter as it now stands, back to the entry that a user would write."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import TypeAdapter

from fracas.core.editions import game_keys
from fracas.core.rules.joining import enlist
from fracas.core.schema.ability import AbilityEntry
from fracas.core.schema.creature import COUNTED, Items
from fracas.core.schema.reading import Reading, ReadyMade, Tree
from fracas.core.state.conditions import TRAIT, Condition
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DEAD, Fighter
from fracas.core.state.granted_by_effects import every_ability, granted_by
from fracas.core.state.sheet import Sheet
from fracas.core.state.step import every_step
from fracas.files.creatures.building import BELONGINGS, creature_model, reading_for
from fracas.files.creatures.key_types import key_types
from fracas.locales import fold

# The keys that say how a creature is, rather than what it is.
STATE = ("current_hp", "dead", "counters", "conditions", *BELONGINGS)
_ITEMS: TypeAdapter[list[Any]] = TypeAdapter(Annotated[list[Any], Items])


def reading_of(fight: Fight) -> Reading:
    """The file that a summoned creature came from is gone, but the fight has its sheet."""
    reading = reading_for(fight.game, fight.options, "en")
    summoned = {
        fold(sheet.name): ReadyMade(json.loads(sheet.source), (sheet.name,))
        for own in dict.fromkeys(fighter.sheet for fighter in fight.fighters)
        for sheet in _summoned_by(own)
    }

    def look_up(kind: str) -> dict[str, ReadyMade]:
        return summoned | reading.shelf(kind) if kind == "creatures" else reading.shelf(kind)

    return replace(reading, shelf=look_up, conditions=fight.conditions)


def _summoned_by(sheet: Sheet) -> Iterator[Sheet]:
    carried = [*sheet.traits, *sheet.conditions, *(w.effect for w in sheet.weapons if w.effect)]
    granted = [ability for condition in carried for ability in granted_by(condition)]
    for ability in every_ability((*sheet.abilities, *sheet.triggered, *granted)):
        for step in every_step(ability.steps):
            if step.summoned is not None:
                yield step.summoned
                yield from _summoned_by(step.summoned)


def item_model(reading: Reading) -> type[AbilityEntry]:
    model = key_types(creature_model(reading.game))["items"].entry
    assert model is not None
    assert issubclass(model, AbilityEntry)
    return model


def listed_items(items: object, reading: Reading) -> list[Any]:
    """One block for each item, however they were written."""
    return _ITEMS.validate_python(items, context=reading)


def sheet_entry(fighter: Fighter, reading: Reading) -> Tree:
    """What it is and carries, with no wound."""
    tree = {k: v for k, v in json.loads(fighter.sheet.source).items() if k not in STATE}
    model, items = item_model(reading), []
    for item in listed_items(tree.pop("items", []), reading):
        entry = model.model_validate(item, context=reading)
        left = fighter.stock.get(entry.name, entry.count)
        items.append(model.keyed(item, reading) | {"count": str(left)})
    return tree | ({"items": items} if items else {})


def full_entry(fight: Fight, fighter: Fighter, reading: Reading) -> Tree:
    """With its wounds and belongings. Uses left of an ability are the one thing that is lost."""
    rested = at_full_strength(fight, fighter)
    counters = {
        counter: str(fighter.count(counter))
        for counter in fight.game.resources
        if fighter.count(counter) != rested.count(counter)
    }
    lasting = [e for e in fighter.effects if e.condition.lasting and e.condition.kind != TRAIT]
    state = {
        "current_hp": str(fighter.hp) if fighter.hp != fighter.sheet.hp else None,
        "dead": "true" if fighter.status == DEAD else None,
        "counters": counters,
        "conditions": [_inflicted(effect, reading) for effect in lasting],
    } | {key: str(fighter.count(key)) for key in BELONGINGS if fighter.count(key)}
    state = creature_model(fight.game).state_of(fighter, state)
    named = {"name": fighter.name, "side": fighter.side}
    entry = sheet_entry(fighter, reading)
    if "items" in entry:
        entry["items"] = [item_shorthand(item) for item in entry["items"]]
    return named | entry | named | {k: v for k, v in state.items() if v}


def item_shorthand(item: Tree) -> Tree | str:
    """`Rope ×2`, for an item that is only a name and a count."""
    if set(item) != {"name", "count"}:
        return item
    name: str = item["name"]
    return (
        name if item["count"] == "1" and not COUNTED.fullmatch(name) else f"{name} ×{item['count']}"
    )


def at_full_strength(fight: Fight, fighter: Fighter) -> Fighter:
    """The creature as its sheet alone makes it."""
    bare = Fight(fight.game, "", fight.options, fight.conditions, fight.square_metres, None)
    return enlist(bare, fighter.name, fighter.side, fighter.sheet)


def _inflicted(effect: Effect, reading: Reading) -> Tree | str:
    details = _unusual(
        {
            "level": (effect.level, 1),
            "dc": (effect.difficulty, 0),
            "damage": (effect.tick and str(effect.tick), None),
            "type": (reading.find(effect.note, "damage_type"), None),
            "stat": (reading.find(effect.note, "stat", "skill"), None),
        }
    )
    return {"condition": effect.condition.id} | details if details else effect.condition.id


def preamble(fight: Fight) -> Tree:
    """The top-level keys under which entries mean what they do in this fight."""
    options = fight.game.house_rules()
    rules: Tree = {
        name: "unlimited" if options[name].unlimited and value == 0 else value
        for name, value in fight.options.items()
        if name in options and value != options[name].default
    }
    rules |= {name: fight.rows(name) for name in rules if options[name].table}
    rest = {"house_rules": rules, "conditions": [*map(_declared, fight.conditions.values())]}
    return {**game_keys(fight.game), "name": fight.name} | {k: v for k, v in rest.items() if v}


def _declared(condition: Condition) -> Tree:
    """One from a save of format 1 has no `source`."""
    if condition.source:
        written: Tree = json.loads(condition.source)
        return written
    keys = ("to", "bonus", "advantage", "when", "per_level")
    modifiers = [{k: v for k in keys if (v := getattr(each, k))} for each in condition.modifiers]
    return {"name": condition.id} | _unusual(
        {
            "modifiers": (modifiers, []),
            "flags": (sorted(condition.flags), []),
            "stacks_to": (condition.stacks_to, 0),
            "harmful": (condition.harmful, True),
            "lasting": (condition.lasting, False),
            "text": (condition.text, ""),
        }
    )


def _unusual(values: dict[str, tuple[object, object]]) -> Tree:
    """Of values paired with their defaults, those that differ."""
    return {key: value for key, (value, default) in values.items() if value != default}
