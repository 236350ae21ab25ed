"""All that lasts of a hero, as nested JSON in which two sets of changes can be merged.

Wounds are counted from the maximum, so that a sheet with more HP is not taken for healing.
"""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from fracas.core.codec import Codec, Json
from fracas.core.rules.joining import enlist
from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import Reading, Tree
from fracas.core.schema.values import as_list
from fracas.core.state.conditions import TRAIT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import HEROES, STATUSES, TEMPORARY_HP, UP, Fighter
from fracas.core.state.sheet import Sheet
from fracas.files.creatures.building import BELONGINGS, creature_model, read_creature
from fracas.files.creatures.exporting import at_full_strength, item_model, reading_of, sheet_entry
from fracas.files.creatures.key_types import key_types

STATE = "state"  # its wounds, and what it has spent
COUNTED = ("goods", "items")  # gains and losses add up
_NOT_MERGED = ("name", "side", "react")  # keys of a sheet that the fighter itself holds


def record_of(camp: Fight, hero: Fighter) -> Json:
    """The hero must have been through `carry`, which leaves it nothing that ends with a fight."""
    game, rested = camp.game, at_full_strength(camp, hero)
    goods = (*BELONGINGS, *game.awards)
    resources = [each for each in (*game.resources, TEMPORARY_HP) if each not in goods]
    sheet = _sheet_record(hero, reading_of(camp))
    items = sheet.setdefault("items", {})
    lasting: Json = {}
    passing: Json = {}
    encoded = Codec(game).encode_fighter(hero)["effects"]
    for effect, data in zip(hero.effects, encoded, strict=True):
        condition = effect.condition
        if all(condition.id != trait.id for trait in hero.sheet.traits):
            kept = lasting if condition.lasting or condition.kind == TRAIT else passing
            kept.setdefault(condition.id, []).append(data)
    record = {
        "name": hero.name,
        "sheet": sheet,
        STATE: {
            "health": [STATUSES[hero.status], hero.sheet.hp - hero.hp if hero.status == UP else 0],
            "spent": _nonzero({each: rested.count(each) - hero.count(each) for each in resources}),
            "used": _nonzero(
                {k: n - hero.stock.get(k, n) for k, n in rested.stock.items() if k not in items}
            ),
            "effects": passing,
            "cards": list(hero.cards),
        },
        "conditions": lasting,
        "react": hero.standing,
        "goods": _nonzero({each: hero.count(each) for each in goods}),
        "items": _nonzero({name: hero.stock.get(name, 0) for name in items}),
    }
    as_saved: Json = json.loads(json.dumps(record))
    return as_saved


def hero_from(camp: Fight, record: Json, known: Sequence[tuple[Json, Fighter]]) -> Fighter:
    """`known` are heroes with their records, whose sheets need not be read again."""
    if same := [hero for other, hero in known if other == record]:
        return same[0]
    sheets = [hero.sheet for other, hero in known if other["sheet"] == record["sheet"]]
    sheet = sheets[0] if sheets else _sheet_from(record, reading_of(camp))
    hero, state = enlist(camp.copy(), record["name"], HEROES, sheet), record[STATE]
    status, lost = state["health"]
    hero.status = STATUSES.index(status)
    hero.hp = max(1, hero.hp - lost) if hero.status == UP else 0
    hero.counters |= {k: max(0, hero.count(k) - spent) for k, spent in state["spent"].items()}
    hero.counters |= dict.fromkeys(camp.game.awards, 0) | record["goods"]
    for name, most in hero.stock.items():
        is_item = name in record["sheet"]["items"]
        left = record["items"].get(name, 0) if is_item else most - state["used"].get(name, 0)
        hero.stock[name] = max(0, left)
    hero.standing, hero.cards = record["react"], tuple(state["cards"])
    codec = Codec(camp.game)
    data = codec.encode_fighter(hero)
    for effects in (*record["conditions"].values(), *state["effects"].values()):
        data["effects"] += effects
    return codec.decode_fighter(hero.id, data)


def _nonzero(counts: dict[str, int]) -> dict[str, int]:
    return {name: count for name, count in counts.items() if count}


def _sheet_record(hero: Fighter, reading: Reading) -> Json:
    """Lists become blocks by name, so that one weapon can change while another is added."""
    shapes, record = key_types(creature_model(reading.game)), {}
    for key, value in sheet_entry(hero, reading).items():
        shape = shapes.get(key)
        if key == "items":
            value = {
                item_model(reading).model_validate(item, context=reading).name: item
                | {"count": "1"}
                for item in value
            }
        elif shape and shape.listed:
            value = _by_name(as_list(value), shape.entry, reading)
        elif shape and shape.scores and isinstance(value, dict):
            value = {shape.scores.meaning(typed, reading): n for typed, n in value.items()}
        if key not in _NOT_MERGED:
            record[key] = value
    return record


def _by_name(items: list[Any], model: type[Entry] | None, reading: Reading) -> Json:
    named, seen = {}, Counter[str]()
    for item in items:
        block = model.keyed(item, reading) if model and isinstance(item, dict) else {}
        name = str(block.get("name") or block.get("base") or item)
        seen[name] += 1
        named[name if seen[name] == 1 else f"{name} ({seen[name]})"] = item
    return named


def _sheet_from(record: Json, reading: Reading) -> Sheet:
    shapes = key_types(creature_model(reading.game))
    tree: Tree = {"name": record["name"], "side": HEROES}
    for key, value in record["sheet"].items():
        listed = key in shapes and shapes[key].listed
        if value != {}:
            tree[key] = list(value.values()) if listed else value
    return read_creature(tree, reading).build(reading)
