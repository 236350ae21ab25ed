"""Each recipe does what the cookbook says, in Ada's hands."""

import json
import re
from pathlib import Path

import pytest

from fracas.files.formats import read_document
from fracas.testing import Skirmish

PAGE = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text("utf-8")
RECIPES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
HIT, MISS = "9 9", "1 2"


def cooked(name, first="Ada", orc="C2"):
    """Ada stands on B2, with Bram on B3. Every weapon deals 1d8."""
    recipe = next(each for each in RECIPES if f"name: {name}" in each)
    abilities = read_document(f"abilities:\n{recipe}".encode(), "recipe.yaml").tree["abilities"]
    armed = "hp: 30, weapons: [{name: Club, damage: 1d8, type: cold}]"
    return Skirmish(
        "aubaine",
        f"name: Ada, side: heroes, at: B2, initiative: {9 if first == 'Ada' else 3}, {armed},"
        f" energy: 2, react: {{opportunity: never}}, abilities: {json.dumps(abilities)}",
        f"name: Orc, side: foes, at: {orc}, initiative: 5, {armed}, react: never",
        f"name: Bram, side: heroes, at: B3, initiative: 1, {armed}, react: never",
        map="........ ........ ........",
    )


def test_ward():
    assert cooked("Ward", "Orc").do("attack Bram", "use Ward", dice=f"{HIT} 7 5")["Bram"].hp == 28


def test_bodyguard():
    fight = cooked("Bodyguard", "Orc").do("attack Bram", "use Bodyguard", dice=f"{HIT} 7")
    assert (fight["Bram"].hp, fight["Ada"].hp) == (30, 23)


def test_jinx():
    assert cooked("Jinx", "Orc").do("attack Ada", "use Jinx", dice=f"{HIT} {MISS}")["Ada"].hp == 30


def test_oiled_blade():
    fight = cooked("Oiled blade").do("use Oiled blade", "attack Orc", dice=f"{HIT} 4 3")
    assert (fight["Orc"].hp, fight["Ada"].effects) == (23, [])


def test_quarry():
    assert cooked("Quarry").do("use Quarry on Orc", "attack Orc", dice=f"{HIT} 4")["Orc"].hp == 24


def test_stoke_and_vent():
    fight = cooked("Stoke")
    assert fight.refuses("use Vent on Orc")
    assert fight.do("attack Orc", "use Vent on Orc", dice=f"{HIT} 4 6")["Orc"].hp == 20


def test_tide():
    assert cooked("Tide", orc="F2").do("use Tide on Orc as Ebb")["Orc"].at == "D2"


def test_trip():
    fight = cooked("Trip").do("use Trip on Orc", "yes", dice=f"{HIT} 4")
    assert (fight["Orc"].conditions, fight["Ada"].counters["energy"]) == (["prone"], 1)


def test_cleave_and_flurry():
    fight = cooked("Cleave").do("use Cleave", dice="5")
    assert (fight["Orc"].hp, fight["Bram"].hp) == (23, 30)
    assert cooked("Cleave").do("use Flurry on Orc", dice=f"{HIT} 4 {HIT} 5")["Orc"].hp == 21


def test_pounce():
    fight = cooked("Pounce", orc="F2").do("use Pounce at E2", dice="4")
    assert (fight["Ada"].at, fight["Orc"].hp, fight["Bram"].hp) == ("E2", 26, 30)


def test_charge():
    fight = cooked("Charge").do("use Charge at F2", dice="4")
    assert (fight["Ada"].at, fight["Orc"].hp) == ("F2", 26)


def test_rampart():
    fight = cooked("Rampart", orc="F2").do("use Rampart from C1 toward C3", "end")
    assert fight.refuses("move A1")


def test_hearth():
    fight = cooked("Hearth").do("use Hearth", "end", "attack Bram", dice=f"{HIT} 8")
    assert fight["Bram"].hp == 26


def test_fade():
    assert cooked("Fade").do("use Fade", "end").refuses("attack Ada")


def test_call_hound_and_sic():
    fight = cooked("Call hound").do("use Call hound at C1", "use Sic on Orc", dice=f"{HIT} 5")
    assert fight["Orc"].hp == 25


def test_breath():
    fight = cooked("Breath").do("use Breath toward D2", dice="3 4")
    assert (fight["Orc"].hp, fight.question["who"]) == (23, "GM")
    fight.do("end", "end", "end", dice="5")
    assert fight.do("use Breath toward D2", dice="1 1")["Orc"].hp == 21


def test_vendetta():
    fight = cooked("Vendetta")
    assert "Ada: use Vendetta on Orc" in fight.table.legal()
    assert fight.do("use Vendetta on Orc", "attack Orc", dice=f"{HIT} 4 3")["Orc"].hp == 23
    assert "Vendetta takes effect for Orc." in fight.table.log()
    assert fight.do("end", "end", "attack Orc", dice=f"{HIT} 4")["Orc"].hp == 19


def test_finisher():
    assert cooked("Finisher").do("set Orc hp 16", "attack Orc", dice=f"{HIT} 4")["Orc"].hp == 12
    assert cooked("Finisher").do("set Orc hp 15", "attack Orc", dice=f"{HIT} 4 1 2")["Orc"].hp == 8


def test_chain():
    fight = cooked("Chain", orc="E2")
    for name, square in (("Far", "H2"), ("Near", "F2"), ("Next", "G2")):
        fight.do(f"add {{name: {name}, hp: 30, initiative: 0}} at {square}")
    fight.do("use Chain on Orc", dice="1 1 1 2 2")
    assert [fight[name].hp for name in ("Orc", "Near", "Next", "Far")] == [27, 26, 26, 30]


@pytest.mark.parametrize("system", ["aubaine", "cardenveil", "nx", "plaies"])
@pytest.mark.parametrize("dies", ["true", "false"])
def test_last_gasp(system, dies):
    recipe = next(each for each in RECIPES if "Last gasp" in each).removeprefix("- ")
    bloat = f"name: Bloat, side: foes, hp: 5, at: B1, dies_at_zero: {dies}, abilities: [{recipe}]"
    fight = Skirmish(system, "name: Ada, side: heroes, hp: 30, at: A1", bloat, map="...")
    assert fight.do("damage Bloat 5", dice="3 4")["Ada"].hp == 23
    assert fight["Bloat"].status == ("dead" if dies == "true" else "down")


def test_bulwark():
    fight, a_round = cooked("Bulwark").do("use Bulwark"), ["end"] * 3
    assert fight.do(*a_round).refuses("use Bulwark")
    assert fight.do(*a_round).refuses("use Bulwark")
    assert fight.do(*a_round, "use Bulwark")["Ada"].counters["temporary_hp"] == 5


def test_regrowth():
    fight, a_round = cooked("Regrowth"), ["end"] * 3
    assert fight.do("end", "damage Ada 20 fire", "end", "end")["Ada"].hp == 10
    assert fight.do(*a_round)["Ada"].hp == 15
