import pytest

from fracas.files.encounter import load
from fracas.files.shelves import shelved
from fracas.systems.plaies import GAME
from fracas.testing import Skirmish


def names(kind, language):
    return [entry["name"] for entry in shelved(GAME, kind, language)]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_creature_loads(language):
    entries = [f"base: {name}, initiative: 1" for name in names("creatures", language)]
    sides = [each["side"] for each in Skirmish("plaies", *entries).state["combatants"].values()]
    assert (sides.count("heroes"), sides.count("foes")) == (4, 11)


def test_the_abilities_and_items_use_every_step_and_trigger():
    abilities, items = (", ".join(names(kind, "en")) for kind in ("abilities", "items"))
    entry = f"name: All, side: foes, hp: 9, abilities: [{abilities}], items: [{items}]"
    sheet = Skirmish("plaies", entry).encounter.fight.fighters[0].sheet
    steps = {step.kind for each in sheet.abilities + sheet.triggered for step in each.steps}
    assert steps == {
        *("damage", "healing", "temporary_hp", "restore", "condition", "clear"),
        *("push", "pull", "teleport", "zone", "summon"),
    }
    triggers = {"hit", "being_hit", "turn_start", "turn_end", "hp_at_most", "round"}
    assert {each.trigger for each in sheet.triggered} == triggers


def test_the_two_templates_are_one_fight():
    english, french = (
        [
            (fighter.square, fighter.hp, fighter.sheet.stats)
            for fighter in load(GAME.folder / "data" / name).fight.fighters
        ]
        for name in ("template.yaml", "template.fr.yaml")
    )
    assert english == french
