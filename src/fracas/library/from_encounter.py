"""Turns a loaded encounter back into a draft."""

import json
from itertools import zip_longest

from fracas.core.board import FACINGS
from fracas.core.editions import game_keys
from fracas.core.schema.conditions import ConditionEntry
from fracas.core.schema.creature import PLACEMENT
from fracas.core.schema.reading import Reading, Tree
from fracas.core.schema.values import flag, text
from fracas.core.state.fight import Fight
from fracas.files.creatures.building import creature_model, reading_for
from fracas.files.creatures.exporting import preamble, reading_of
from fracas.files.creatures.key_types import row_model
from fracas.files.encounters.encounter import Encounter
from fracas.files.encounters.fog_and_vision import fog_rectangles
from fracas.files.encounters.map_edits import edits_as_text
from fracas.files.encounters.maps import PictureEntry, drawing_of, is_vtt
from fracas.files.formats import MAX_MAP_BYTES
from fracas.library import uploaded_maps
from fracas.library.draft_party import place_for
from fracas.library.drafts import FREE, Draft, DraftMap, parsed
from fracas.library.form_entries import as_text, form_entry, leans_on_others, self_contained
from fracas.library.picks import as_picked

_FLAGS = ("surprised", "hidden", "unaware", "dead")


def draft_of(encounter: Encounter, language: str, *, picks: bool = True) -> Draft:
    """Creatures from other files and from the library are written into it.

    With `picks`, the entries of its content are only named, and that must be the kept copy.
    """
    fight = encounter.fight
    reading = reading_for(fight.game, fight.options, language)
    notes = encounter.tree.get("notes")
    rules, map = draft_rules(fight), _map_of(encounter, reading)
    if picks and encounter.content:  # the fight also has all of its states
        own = filter(None, encounter.tree.get("conditions") or [])
        states = {state["name"] for state in encounter.content.states(language)}
        written = [form_entry(ConditionEntry, c, reading_of(fight)) for c in own]
        states |= {condition["name"] for condition in written}
        rules["conditions"] = written + [c for c in rules["conditions"] if c["name"] not in states]
    return Draft(
        **rules,
        content=picks and encounter.content is not None,
        name=fight.name,
        notes=notes if isinstance(notes, str) else "",
        pace=fight.pace if "pace" in encounter.tree else "",
        combatants=_places_of(encounter) + entries_of(encounter, language, picks=picks),
        mapped=fight.grid is not None,
        map=map,
        vision=fight.vision is not None if fight.vision or map.has_walls else None,
        fog=fog_rectangles(fight),
    )


def _places_of(encounter: Encounter) -> list[Tree]:
    places, grid = [], encounter.fight.grid
    for start, square in zip_longest(encounter.party_starts, encounter.party_at):
        staged = {
            "at": grid and square is not None and [grid.name(square)],
            "facing": start.facing is not None and FACINGS[start.facing],
            "initiative": start.initiative is not None and str(start.initiative),
            "surprised": start.surprised,
            "hidden": start.hidden,
        }
        places.append(place_for(FREE, None, {key: each for key, each in staged.items() if each}))
    return places


def draft_rules(fight: Fight) -> Tree:
    """The keys of a draft under which entries mean what they do in this fight."""
    top, reading = preamble(fight), reading_of(fight)
    rules = top.get("house_rules", {})
    return {
        **game_keys(fight.game),
        "house_rules": {key: _setting(key, value, reading) for key, value in rules.items()},
        "conditions": [form_entry(ConditionEntry, c, reading) for c in top.get("conditions", [])],
    }


def _setting(name: str, value: object, reading: Reading) -> object:
    if isinstance(value, list):
        model, rows = row_model(reading.game, name), as_text(value)
        return [form_entry(model, row, reading) for row in parsed(rows)] if model else rows
    if isinstance(value, float):
        return f"{value} m"
    return value if isinstance(value, bool) else str(value)


def entries_of(encounter: Encounter, language: str, *, picks: bool = False) -> list[Tree]:
    """Each has its name, side, size and squares spelled out, since the page draws from those.

    Entries of its content are written out, or with `picks`, named.
    """
    fight = encounter.fight
    reading = reading_for(fight.game, fight.options, language)
    fighters = {fighter.name: fighter for fighter in fight.fighters}
    entries, in_the_fight = [], reading_of(fight)
    for item, names in zip(encounter.tree["combatants"], encounter.names, strict=True):
        first = fighters[names[0]]
        entry = creature_model(fight.game).keyed(item, reading)
        if "creatures" in encounter.tree or encounter.content or leans_on_others(entry, fight.game):
            placement = {key: value for key, value in entry.items() if key in PLACEMENT}
            sheet = json.loads(first.sheet.source)
            if picks and encounter.content:
                sheet = as_picked(sheet, encounter.content, in_the_fight, language)
            entry = self_contained(sheet, in_the_fight) | placement
        entry |= {key: flag(text(entry[key])) for key in _FLAGS if key in entry}
        entry |= {"wave": first.wave} if first.wave else {}
        entry |= {"side": first.side} | ({"size": str(first.size)} if first.size > 1 else {})
        if entry.get("base") != first.sheet.name:
            entry = {"name": first.sheet.name} | entry
        if fight.grid is not None:
            entry["at"] = [fight.grid.name(fighters[name].square) for name in names]
        entries.append(entry)
    return entries


def _map_of(encounter: Encounter, reading: Reading) -> DraftMap:
    grid, written = encounter.map or encounter.fight.grid, encounter.tree.get("map")
    if grid is None:
        return DraftMap()
    layout = grid.layout
    drawn: Tree = {"columns": layout.columns, "rows": layout.rows, "ground": drawing_of(layout)}
    if isinstance(written, dict):
        entry = PictureEntry.model_validate(written, context=reading)
        name = entry.picture
        drawn |= {"shift": entry.shift, **edits_as_text(layout, entry.walls, entry.erase)}
    elif isinstance(written, str) and is_vtt(written):
        name = written.strip()
    else:
        return DraftMap().model_copy(update=drawn)
    drawn["windows"] = flag(text(encounter.tree.get("windows", False)))
    return uploaded_maps.store_map(name, encounter.opener(name, MAX_MAP_BYTES)).model_copy(
        update=drawn
    )
