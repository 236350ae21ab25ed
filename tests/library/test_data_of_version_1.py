"""A data folder that c8e5cd3 wrote. Never make it again.

The Lanterns fought at the towpath (Bertille down to 20 HP, 40 XP each) and came back. Bertille got
7 coins. They are still at the lock house (Corentin down to 3 HP, 5 XP each), and were given 100 XP
at camp meanwhile. The draft has three of them, on a picture.
"""

import shutil
from pathlib import Path

import pytest

from fracas import Library, Party, Table
from fracas.campaign import FIGHT, list_saves
from fracas.library.draft_party import encounter_of
from fracas.library.library import draft_named
from fracas.storage.data_folder import data_folder


@pytest.fixture(autouse=True)
def _folder(_own_environment):
    shutil.copytree(Path(__file__).parent / "data_of_version_1", data_folder(), dirs_exist_ok=True)


def fight(word):
    return Table.resume(next(save.path for save in list_saves(FIGHT) if word in save.name))


def test_the_draft_is_the_first_encounter_with_its_map_its_party_and_its_ambush():
    assert [each.name for each in Library().search("rats")] == ["The cellar"]
    assert len(Library().search()) == 1
    Party.open("Lanterns").do("edit Corentin {name: Cory}")
    cellar = encounter_of(draft_named("The cellar"), "", "en").fight
    assert {
        f.name: (cellar.grid.name(f.square), f.surprised, f.hidden) for f in cellar.fighters
    } == {
        "Bertille": ("A1", False, False),
        "Cory": ("A2", True, False),
        "Ysolde": ("A3", False, False),
        "Rat 1": ("T2", False, True),
        "Rat 2": ("T3", False, True),
    }
    assert cellar.grid.layout.picture
    assert list(cellar.conditions) == ["Soaked"]


def test_a_draft_whose_party_is_gone_keeps_its_heroes():
    shutil.rmtree(data_folder() / "parties")
    bertille = Library().encounter("The cellar").fight.fighters[0]
    assert (bertille.name, bertille.hp, bertille.count("money")) == ("Bertille", 20, 7)


def test_a_damaged_draft_is_reported_and_left_alone():
    (data_folder() / "builder" / "draft.json").write_text('{"system": ')
    assert "draft.json" in Library().warnings[0]
    assert (data_folder() / "builder" / "draft.json").exists()


def test_the_fight_that_they_came_back_from_is_not_counted_again_and_the_other_merges():
    party = Party.open("Lanterns")
    party.welcome(fight("lock"))
    party.welcome(fight("towpath"))
    heroes = party.state["combatants"]
    assert [each["counters"]["xp"] for each in heroes.values()] == [40 + 5 + 100] * 4
    assert (heroes["Bertille"]["hp"], heroes["Corentin"]["hp"]) == (20, 3)
    assert heroes["Bertille"]["counters"]["money"] == 7
