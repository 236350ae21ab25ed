import json

import pytest

from fracas import load, simulate
from fracas.files.encounters.check_summary import summary

rule = pytest.mark.rule


def properties(fight):
    return [arm.properties for arm in fight.encounter.fight.fighters[0].sheet.weapons]


@rule("cardenveil.amplitude")
def test_three_weapons_have_amplitude(duel, revised):
    ada = {"weapons": "[Quarterstaff, Lance, Scythe, Halberd, Whip]"}
    assert ["amplitude" in each for each in properties(revised(ada=ada))] == [1, 1, 1, 0, 0]
    assert not any("amplitude" in each for each in properties(duel(ada=ada)))


@rule("cardenveil.hybride", "cardenveil.combat-gauntlet")
@pytest.mark.parametrize(("weapon", "die"), [("Combat gauntlet", "5"), ("Fist weapons", "3")])
def test_fists_and_gauntlets_have_impact(revised, weapon, die):
    """8 damage, against a parry of 6 and Armour 2."""
    orc = {"react": "parry", "armour": "{breastplate: {deflection: 2, armour: 2}}"}
    fight = revised(ada={"weapons": f"[{weapon}]"}, orc=orc)
    assert fight.do("attack Orc", dice=die)["Orc"].hp == 60 - 5


@rule("cardenveil.hybride")
def test_fist_weapons_still_count_as_bare_hands_which_stay_brute(revised):
    assert "unarmed" in properties(revised(ada={"weapons": "[Fist weapons]"}))[0]
    assert revised(ada={"weapons": "[]"}).do("attack Orc", dice="4")["Orc"].hp == 60 - 7


@rule("cardenveil.hybride", "cardenveil.second-attack")
def test_a_fists_second_attack_has_neither_modifier(revised):
    fight = revised(ada={"weapons": "[Fist weapons]"}).do("attack Orc", "attack Orc", dice="2 4 1")
    assert fight["Orc"].hp == 60 - 7 - 5


@rule("cardenveil.hybride")
def test_a_description_counts_both_modifiers(duel, revised):
    ada = {"weapons": "[Fist weapons]", "abilities": "[{name: Jab, damage: 2 * weapon}]"}
    for start, dice in ((revised, "1d4 + 5"), (duel, "1d4 + 3")):
        explained = summary(start(ada=ada).encounter)["combatants"]["Ada"]["explained"]
        assert dice in explained["Jab"]["description"]


@rule("cardenveil.short-sword")
def test_a_shortsword_is_one_of_two_weapons(duel, revised):
    for start, second in ((revised, 3 + 3), (duel, 3)):
        fight = start(ada={"weapons": "[Shortsword, Dagger]"})
        assert fight.do("attack Orc", "attack Orc", dice="5 3")["Orc"].hp == 60 - 8 - second


@rule("cardenveil.twinblade")
def test_a_twinblade_is_still_accepted(revised):
    fight = revised(ada={"weapons": "[Twinblade]"})
    assert fight.do("attack Orc double", dice="8 1")["Orc"].hp == 60 - 15


@rule("cardenveil.weapons")
@pytest.mark.parametrize(
    ("edition", "gained", "lost"),
    [
        ("classic", {"brute", "amplitude"}, {"hybrid"}),
        ("revised", {"amplitude", "hybrid"}, {"brute"}),
    ],
)
def test_an_imported_sheet_plays_by_the_encounters_edition(tmp_path, edition, gained, lost):
    names = ["Lance", "Armes de poing", "Twinblade", "Gantelet de combat"]
    sheet = {"identity": {"nom": "Noé"}, "stats": {}, "weapons": [{"nom": n} for n in names]}
    (tmp_path / "noe.rpsheet.json").write_text(json.dumps(sheet), "utf-8")
    cast = "[{file: noe.rpsheet.json}, {base: Toll thief}]"
    path = tmp_path / "fight.yaml"
    path.write_text(f"system: cardenveil\nedition: {edition}\ncombatants: {cast}", "utf-8")
    weapons = load(path).fight.fighters[0].sheet.weapons
    every = frozenset().union(*(weapon.properties for weapon in weapons))
    assert [weapon.name for weapon in weapons] == names
    assert gained <= every
    assert not lost & every


@rule("cardenveil.hybride")
def test_the_simulator_plays_the_edition(duel, revised):
    """One punch at 7 HP: revised, any hit is enough; classic, 4 + 2 is the most."""
    ada = {
        "stats": "{STR: 14, AGI: 16}",
        "weapons": "[Fist weapons]",
        "bonus_action": "false",
        "tokens": "{STR: 0, AGI: 0, SPI: 0, SOC: 0}",
    }
    orc = {"hp": 7, "weapons": "[{name: Claw, damage: 1}]"}
    classic, later = (
        simulate(start(ada=ada, orc=orc).encounter, fights=400, seed=1, max_rounds=1).rate
        for start in (duel, revised)
    )
    assert (classic, later) == (0, pytest.approx(3 / 4, abs=0.09))
