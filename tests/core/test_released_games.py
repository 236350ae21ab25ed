"""A game written for the first release plays on, and gets what events it can."""

from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

import fracas
from fracas import systems
from fracas.testing import Skirmish


@pytest.fixture(autouse=True)
def _installed(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    point = EntryPoint("knuckles", "knuckles:GAME", "fracas.systems")
    monkeypatch.setattr(systems, "_installed", lambda: {"knuckles": point})


def bout(ada="", imp=""):
    fist = "weapons: [{name: Fist, damage: 5}]"
    return Skirmish(
        "knuckles",
        f"name: Ada, side: heroes, hp: 20, {fist}, abilities: [{ada}]",
        f"name: Imp, side: foes, hp: 20, tags: [fiend], {fist}, abilities: [{imp}]",
    )


def test_a_hit_sets_off_the_triggers_of_both():
    fight = bout("{name: Sting, when: hit, damage: 3}", "{name: Barb, when: being hit, damage: 2}")
    fight.do("attack Imp")
    assert (fight["Imp"].hp, fight["Ada"].hp) == (20 - 4 - 2, 20 - 1)


def test_each_hit_sets_them_off_anew():
    fight = bout(imp="{name: Barb, when: being hit, damage: 2}")
    assert fight.do("attack Imp", "end", "end", "attack Imp")["Ada"].hp == 18


def test_a_bane_doubles_its_attack():
    fight = bout("{name: Smite, with_weapon: true, damage: 5, double_against: [fiend]}")
    assert fight.do("use Smite on Imp")["Imp"].hp == 20 - 9


def test_its_own_keys_and_plain_steps_keep_their_meaning():
    fight = bout("{name: Pounce, leap: 4, recharge: 2}").do("damage Ada 6", "use Pounce on Imp")
    assert (fight["Imp"].hp, fight["Ada"].hp) == (20 - 3, 20 - 5 + 2)
    assert fight.do("undo", "redo")["Imp"].hp == 17


def test_a_reaction_changes_the_damage_that_it_deals_by_its_own_rule():
    fight = bout(imp="{name: Curl, when: taking damage, reduce: 3}")
    assert fight.do("attack Imp")["Imp"].hp == 20 - 1


def test_its_odds_and_its_simulations_run():
    encounter = bout("{name: Pounce, leap: 9}").encounter
    assert fracas.attack_odds(encounter, "Ada", "Imp").mean == 4
    assert fracas.simulate(encounter, fights=3, seed=1, workers=1).attacks > 0
