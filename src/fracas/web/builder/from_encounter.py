"""Turns a loaded encounter back into a draft."""

import json

from fracas.core.editions import game_keys
from fracas.core.schema.conditions import ConditionEntry
from fracas.core.schema.creature import PLACEMENT
from fracas.core.schema.reading import Reading, Tree
from fracas.core.schema.values import flag, text
from fracas.core.state.fight import Fight
from fracas.files.creatures.building import creature_model, reading_for
from fracas.files.creatures.exporting import preamble, reading_of
from fracas.files.encounters.encounter import Encounter
from fracas.files.encounters.maps import PictureEntry, is_vtt
from fracas.files.formats import MAX_MAP_BYTES
from fracas.web.builder import uploaded_maps
from fracas.web.builder.drafts import Draft, DraftMap, parsed
from fracas.web.builder.form_entries import as_text, form_entry, self_contained
from fracas.web.builder.forms import row_model
from fracas.web.builder.picks import as_picked

_FLAGS = ("surprised", "hidden", "dead")


def draft_of(encounter: Encounter, language: str) -> Draft:
    """Creatures from spreadsheets are written into it. Its content must be the kept copy."""
    fight = encounter.fight
    reading = reading_for(fight.game, fight.options, language)
    notes = encounter.tree.get("notes")
    rules = draft_rules(fight)
    if encounter.content:  # the fight also has all of its states
        own = filter(None, encounter.tree.get("conditions") or [])
        rules["conditions"] = [form_entry(ConditionEntry, c, reading_of(fight)) for c in own]
    return Draft(
        **rules,
        content=encounter.content is not None,
        name=fight.name,
        notes=notes if isinstance(notes, str) else "",
        pace=fight.pace if "pace" in encounter.tree else "",
        combatants=entries_of(encounter, language, picks=True),
        mapped=fight.grid is not None,
        map=_map_of(encounter, reading),
        party_at=[fight.grid.name(square) for square in encounter.party_at if fight.grid],
    )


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
    entries = []
    for item, names in zip(encounter.tree["combatants"], encounter.names, strict=True):
        first = fighters[names[0]]
        entry = creature_model(fight.game).keyed(item, reading)
        if "creatures" in encounter.tree or encounter.content:
            placement = {key: value for key, value in entry.items() if key in PLACEMENT}
            sheet = json.loads(first.sheet.source)
            if picks and encounter.content:
                sheet = as_picked(sheet, encounter.content, reading_of(fight), language)
            entry = self_contained(sheet, fight) | placement
        entry |= {key: flag(text(entry[key])) for key in _FLAGS if key in entry}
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
    drawn = {"columns": layout.columns, "rows": layout.rows, "ground": layout.ground}
    if isinstance(written, dict):
        name = PictureEntry.model_validate(written, context=reading).picture
    elif isinstance(written, str) and is_vtt(written):
        name = written.strip()
    else:
        return DraftMap().model_copy(update=drawn)
    return uploaded_maps.store_map(name, encounter.opener(name, MAX_MAP_BYTES)).model_copy(
        update=drawn
    )
