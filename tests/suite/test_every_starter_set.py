"""Each game's ready-made creatures, abilities and items."""

import pytest

from fracas.files.bundled_content import bundled_entries
from fracas.locales import LANGUAGES
from fracas.systems import find_game
from fracas.testing import Skirmish

pytestmark = [
    pytest.mark.parametrize("system", ["aubaine", "cardenveil", "nx", "plaies"]),
    pytest.mark.parametrize("language", LANGUAGES),
]


def names(system, kind, language):
    return [entry["name"] for entry in bundled_entries(find_game(system), kind, language)]


def test_every_creature_can_be_named(system, language):
    entries = [f'base: "{name}"' for name in names(system, "creatures", language)]
    sides = [each.side for each in Skirmish(system, *entries).encounter.fight.fighters]
    assert sides.count("heroes") == 4
    assert sides.count("foes") >= 10


def test_every_trait_can_be_named(system, language):
    traits = names(system, "traits", language)
    fight = Skirmish(system, f"name: All, side: foes, hp: 9, traits: {[*traits, 'Of my own']}")
    *ready_made, own = fight.encounter.fight.fighters[0].sheet.traits
    assert [each.id for each in ready_made] == traits
    assert all(each.modifiers or each.abilities or each.aura or each.flags for each in ready_made)
    assert own.id == "Of my own"


def test_the_abilities_and_items_use_every_step_and_trigger(system, language):
    abilities, items = (names(system, kind, language) for kind in ("abilities", "items"))
    entry = f"name: All, side: foes, hp: 9, abilities: {abilities}, items: {items}"
    entry += ", legendary: 1" if system == "cardenveil" else ""  # some of its abilities spend that
    sheet = Skirmish(system, entry).encounter.fight.fighters[0].sheet
    assert {step.kind for each in sheet.abilities + sheet.triggered for step in each.steps} >= {
        *("damage", "healing", "temporary_hp", "restore", "condition", "clear"),
        *("push", "pull", "teleport", "zone", "summon"),
    }
    assert {each.trigger for each in sheet.triggered} >= {
        *("hit", "being_hit", "turn_start", "turn_end", "hp_at_most", "round")
    }
