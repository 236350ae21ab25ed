"""Weapons, armours and shields, by name and by their keys."""

import pytest

from fracas.errors import InputError
from fracas.simulator import simulate

HIT = "9 9"


def sheet(fight):
    return fight.encounter.fight.fighters[0].sheet


@pytest.mark.rule("aubaine.weapons")
@pytest.mark.parametrize(
    ("names", "damage", "type", "reach", "properties"),
    [
        ("dagger, dague", "1d4", "piercing", 9, {"finesse", "light", "thrown"}),
        ("shortsword, épée courte", "1d6", "piercing", 0, {"finesse", "light"}),
        ("rapier, rapière", "1d8", "piercing", 0, {"finesse"}),
        ("spear, lance", "1d6", "piercing", 9, {"versatile", "thrown"}),
        ("longsword, épée longue", "2d6", "slashing", 0, {"two_handed"}),
        ("shortbow, arc court", "1d6", "piercing", 12, {"two_handed"}),
        ("longbow, arc long", "1d8", "piercing", 18, {"two_handed"}),
        ("revolver", "1d8", "piercing", 9, set()),
        ("pistol, pistolet", "1d6", "piercing", 9, set()),
    ],
)
def test_a_weapon_by_name(duel, names, damage, type, reach, properties):
    weapons = sheet(duel(f"weapons: [{names}]")).weapons
    found = [(str(each.damage), each.type, each.reach, each.properties) for each in weapons]
    assert found == [(damage, type, reach, properties)] * len(names.split(","))


def test_a_weapon_with_its_own_damage_takes_nothing_from_its_namesake(duel):
    arms = "weapons: [{name: Dagger, damage: 1d6}, {name: Kris, base: Dagger, damage: 1d6}]"
    own, based = sheet(duel(arms)).weapons
    assert (own.type, own.reach, own.properties) == ("", 0, set())
    assert (based.type, based.reach) == ("piercing", 9)


@pytest.mark.rule("aubaine.weapons", "aubaine.weapon-properties")
@pytest.mark.parametrize(("at", "expected"), [("C1", 18 + 1), ("D1", 18 + 3), ("G1", 18 + 3)])
def test_a_spear_strikes_at_3_m_and_is_thrown_beyond(field, total, at, expected):
    fight = field("", at, ada="weapons: [spear], aptitudes: {melee: 1, aim: 3}")
    assert total(fight.do("attack Orc", dice=f"{HIT} 1")) == expected


def test_a_weapon_is_thrown_no_further_than_it_says(field):
    fight = field("", "F1", ada="weapons: [{name: Axe, damage: 1d6, thrown: 6 m}]")
    assert fight.refuses("attack Orc") == "aubaine.attack"
    assert fight.do("move B1").do("attack Orc", dice=f"{HIT} 5")["Orc"].hp == 25


@pytest.mark.rule("aubaine.weapons")
def test_a_shield_strikes_and_leaves_the_weapon_in_hand(duel):
    fight = duel("weapons: [rapier], shield: targe, stats: {strength: 2}")
    assert fight.do("attack Orc with Targe", dice=f"{HIT} 4")["Orc"].hp == 24
    assert fight.table.live.fight.fighters[0].weapon.name == "rapier"


@pytest.mark.rule("aubaine.ammunition")
def test_a_revolver_is_reloaded_after_six_attacks(duel):
    fight = duel("weapons: [revolver, dagger]")
    assert fight.refuses("reload") == "aubaine.ammunition"
    for _ in range(6):
        fight.do("attack Orc", "end", "end", dice="2 3")
    assert fight.refuses("attack Orc") == "aubaine.ammunition"
    assert fight.do("reload")["Ada"].counters["action"] == 0
    assert fight.do("end", "end").do("attack Orc", dice=f"{HIT} 8")["Orc"].hp == 22


@pytest.mark.rule("aubaine.ammunition")
def test_an_empty_weapon_serves_no_skill(duel):
    aim = "abilities: [{name: Aim, with_weapon: true, damage: 1}]"
    fight = duel(f"weapons: [{{base: pistol, cylinder: 1}}], {aim}").do(
        "use Aim on Orc", "end", "end", dice="2 3"
    )
    assert fight.refuses("use Aim on Orc") == "aubaine.ammunition"


@pytest.mark.parametrize("tactics", ["simple", "skilled"])
def test_tactics_reload(duel, tactics):
    """Each shot takes 10 of 30 HP, and every other turn goes on reloading."""
    gun = "weapons: [{name: Gun, damage: 10, range: 9 m, cylinder: 1, bonus: 30}]"
    stunned = "conditions: [stunned], dies_at_zero: true"
    fight = duel(f"{gun}, tactics: {tactics}", stunned, house_rules="criticals_decide: false")
    assert simulate(fight.encounter, fights=3, seed=1).mean_rounds == 5


@pytest.mark.rule("aubaine.armours")
@pytest.mark.parametrize(
    ("gear", "ac"),
    [
        ("armour: leather", 13 + 4),
        ("armure: cuir", 13 + 4),
        ("armour: breastplate", 15 + 3),
        ("armour: cotte de mailles", 18),
        ("armour: mage armour", 13 + 2),
        ("shield: targe", 12 + 4 + 1),
        ("bouclier: pavois", 12 + 4 + 2),
        ("armour: 13, shield: 1", 13 + 4 + 1),
        ("armour: {name: leather, dexterity_cap: 1}", 13 + 1),
        ("armour: {name: chain mail, base: 14}", 14 + 4),
        ("armour: {base: 14, adds: [spirit, charisma]}", 14 - 1),
        ("armour: {base: 14, adds: []}", 14),
        ("armure: {base: 14, ajoute: rien}", 14),
        ("shield: {name: Lid, bonus: 3}", 12 + 4 + 3),
    ],
)
def test_armour_class_by_gear(duel, gear, ac):
    orc = f"stats: {{strength: 3, dexterity: 4, spirit: 2, charisma: -1}}, {gear}"
    assert "miss" in duel("", orc).do("attack Orc", dice=f"10 {ac - 11}").happened
    assert duel("", orc).do("attack Orc", dice=f"10 {ac - 10} 1")["Orc"].hp == 29


@pytest.mark.rule("aubaine.armours", "aubaine.armour-limits")
@pytest.mark.parametrize(
    ("gear", "said"),
    [
        ("armour: chain mail", "needs Strength 3"),
        ("shield: pavise", "needs Strength 3"),
        ("armour: lether", "Leather"),
        ("shield: {name: [1]}", "one word"),
    ],
)
def test_gear_that_is_refused(duel, gear, said):
    with pytest.raises(InputError, match=said):
        duel(f"stats: {{strength: 2}}, {gear}")


@pytest.mark.rule("aubaine.armours")
def test_chain_mail_hinders_dexterity(duel, total):
    fight = duel("stats: {strength: 3}, armour: chain mail")
    assert total(fight.do("check dexterity", dice="2 5 11")) == 7
    assert total(fight.do("check strength", dice="2 5")) == 10


@pytest.mark.rule("aubaine.armours", "aubaine.catalyst")
@pytest.mark.parametrize(("energy", "left"), [(0, 30 - 2 - 3), (1, 30 - 2)])
def test_mage_armour_is_a_catalyst_that_adds_to_costless_spells(duel, energy, left):
    spell = f"{{name: Zap, tags: [spell], energy: {energy}, roll: strength, damage: 1d4}}"
    mage = "armour: mage armour, catalyst: false, stats: {intelligence: 1, charisma: 3}"
    fight = duel(f"{mage}, abilities: [{spell}]")
    assert fight.do("use Zap on Orc", dice=f"{HIT} 2")["Orc"].hp == left
