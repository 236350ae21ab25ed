"""The ready-made creatures, Skills, encounters and templates."""

import pytest

from fracas.files.encounter import example, load
from fracas.files.shelves import shelved
from fracas.systems.aubaine import GAME
from fracas.table.table import Table
from fracas.testing import Skirmish


def names(kind, language):
    return [entry["name"] for entry in shelved(GAME, kind, language)]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_creature_can_be_named(language):
    entries = [f"base: {name}, initiative: 1" for name in names("creatures", language)]
    sides = [each["side"] for each in Skirmish("aubaine", *entries).state["combatants"].values()]
    assert sides.count("heroes") == 4
    assert sides.count("foes") >= 10


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_skills_use_every_step_and_trigger(language):
    skills, items = (", ".join(names(kind, language)) for kind in ("abilities", "items"))
    ada = f"name: Ada, side: heroes, initiative: 1, abilities: [{skills}], items: [{items}]"
    sheet = Skirmish("aubaine", ada).encounter.fight.fighters[0].sheet
    assert {step.kind for skill in sheet.abilities + sheet.triggered for step in skill.steps} == {
        *("damage", "healing", "temporary_hp", "restore", "condition", "clear"),
        *("push", "pull", "teleport", "zone", "summon"),
    }
    assert {skill.trigger for skill in sheet.triggered} == {
        *("hit", "being_hit", "turn_start", "turn_end", "hp_at_most", "round")
    }


@pytest.mark.parametrize("seed", range(3))
def test_the_first_encounter_opens_on_a_hero_who_can_attack(seed):
    table = Table(example("aubaine", "en"), seed=seed)
    table.do("attack Smuggler 1")
    assert table.state["combatants"]["Bertille"]["counters"]["action"] == 0


def test_the_two_templates_are_the_same_fight():
    def numbers(file):
        fighters = load(GAME.folder / "data" / file).fight.fighters
        return [(f.hero, f.square, f.hp, f.sheet.stats, len(f.sheet.abilities)) for f in fighters]

    assert numbers("template.yaml") == numbers("template.fr.yaml")
