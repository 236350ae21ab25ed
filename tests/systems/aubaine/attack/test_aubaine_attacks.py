"""Attacks, weapons, armour and damage."""

import pytest

from fracas.errors import InputError

rule = pytest.mark.rule
SCORES = "stats: {strength: 3, dexterity: 1}, aptitudes: {melee: 2, aim: 4}"
KNIVES = """stats: {strength: 2}, weapons: [{name: Dirk, damage: 1d4, properties: [light]},
    {name: Kris, damage: 1d6, properties: [light]}]"""


def armed(weapon, more=SCORES):
    return f"{more}, weapons: [{{name: Arm, {weapon}}}]"


@rule("aubaine.attack")
@pytest.mark.parametrize(("dice", "hp"), [("5 5 8", 19), ("5 4", 30)])
def test_an_attack_that_reaches_the_ac_adds_its_characteristic_to_damage(duel, dice, hp):
    assert duel(armed("damage: 1d8"), "ac: 15").do("attack Orc", dice=dice)["Orc"].hp == hp


@rule("aubaine.attack")
def test_the_weapon_states_the_pair(duel, total):
    fight = duel(armed("damage: 1d8, roll: dexterity + aim")).do("attack Orc", dice="5 6 4")
    assert (total(fight), fight["Orc"].hp) == (16, 25)


@rule("aubaine.attack")
def test_nothing_is_attacked_beyond_the_one_range(duel):
    fight = duel(f"at: A1, {armed('damage: 1d8, range: 9 m')}", "at: H1")
    assert fight.refuses("attack Orc") == "aubaine.attack"
    assert fight.do("move B1").do("attack Orc", dice="4 3 4")["Orc"].hp == 25


@rule("aubaine.attack")
def test_a_negative_characteristic_never_heals(duel):
    fight = duel("stats: {strength: -3}", "current_hp: 9").do("attack Orc", dice="9 9 1")
    assert fight["Orc"].hp == 9


@rule("aubaine.attack")
def test_a_skills_attack_adds_its_characteristic(duel):
    fight = duel(f"{SCORES}, abilities: [{{name: Dart, roll: strength + aim, damage: 1d6}}]")
    assert fight.do("use Dart on Orc", dice="2 3 4")["Orc"].hp == 23


@rule("aubaine.roll", "aubaine.attack")
def test_a_skill_can_impose_its_pair_on_a_weapon(duel, total):
    skill = "abilities: [{name: Feint, with_weapon: true, roll: dexterity + aim}]"
    fight = duel(f"{armed('damage: 1d8')}, {skill}").do("use Feint on Orc", dice="5 6 4")
    assert (total(fight), fight["Orc"].hp) == (16, 25)


@rule("aubaine.damage-order")
def test_a_skills_dice_on_a_weapon_keep_their_own_type(duel):
    skill = "abilities: [{name: Brand, with_weapon: true, damage: 1d6, type: fire}]"
    fight = duel(f"{armed('damage: 1d8, type: slashing')}, {skill}", "resistances: [fire]")
    assert fight.do("use Brand on Orc", dice="5 6 4 6")["Orc"].hp == 30 - (4 + 3) - 3


@rule("aubaine.unarmed")
def test_bare_hands_roll_strength_and_melee_at_contact_for_a_d4(duel, total):
    fight = duel(f"at: A1, {armed('damage: 1d8, range: 9 m')}", "at: C1")
    assert fight.refuses("attack Orc with unarmed") == "aubaine.attack"
    fight.do("move B1").do("attack Orc with unarmed", dice="5 6 4")
    assert (total(fight), fight["Orc"].hp) == (16, 23)
    assert [p["roll"] for e in fight.events for p in e["working"] if "roll" in p] == ["2d12", "1d4"]


@rule("aubaine.finesse")
@pytest.mark.parametrize(
    ("scores", "rolled", "hp"),
    [
        ("stats: {strength: 1, dexterity: 3}, aptitudes: {finesse: 2}", 17, 25),
        ("stats: {strength: 1, dexterity: 3}, aptitudes: {melee: 4}", 17, 27),
        ("stats: {strength: 1, dexterity: 3}, aptitudes: {melee: 2}", 15, 25),
    ],
    ids=["finesse is higher", "melee is higher", "a tie goes to the better damage"],
)
def test_a_finesse_weapon_uses_the_higher_pair(duel, total, scores, rolled, hp):
    fight = duel(armed("damage: 1d4, properties: [finesse]", scores)).do("attack Orc", dice="6 6 2")
    assert (total(fight), fight["Orc"].hp) == (rolled, hp)


@rule("aubaine.finesse")
@pytest.mark.parametrize("weapon", ["", ", roll: spirit + aim, properties: [finesse]"])
def test_only_a_finesse_weapon_swaps_and_only_strength_and_melee(duel, total, weapon):
    fight = duel(armed(f"damage: 1d4{weapon}", "aptitudes: {finesse: 5}"))
    assert total(fight.do("attack Orc", dice="4 4")) == 8


@rule("aubaine.light")
@pytest.mark.parametrize(("option", "hp"), [("true", 19), ("false", 21)])
def test_two_light_weapons_open_a_bonus_attack_with_the_other(duel, option, hp):
    fight = duel(KNIVES, house_rules=f"offhand_adds_characteristic: {option}")
    fight.do("attack Orc", dice="6 6 1")
    assert fight.refuses("attack Orc with Dirk") == "aubaine.turn"
    assert fight.do("attack Orc", dice="6 6 6")["Orc"].hp == hp
    assert fight["Ada"].counters["bonus_action"] == 0
    assert fight.refuses("attack Orc") == "aubaine.turn"


@rule("aubaine.light")
def test_either_hand_can_lead_and_a_miss_still_opens_the_other(duel):
    fight = duel(KNIVES).do("attack Orc with Kris", dice="2 2")
    assert fight.do("attack Orc with Dirk", dice="6 6 4")["Orc"].hp == 24


@rule("aubaine.light")
def test_the_light_attack_needs_an_attack_with_the_action_that_turn(duel):
    fight = duel(KNIVES).do("attack Orc", dice="2 2").do("end", "end", "dodge")
    assert fight.refuses("attack Orc with Kris") == "aubaine.turn"


@rule("aubaine.light")
def test_a_readied_attack_opens_no_light_attack(duel):
    fight = duel(KNIVES).do("ready", "end", "Ada: release", "yes").do("attack Orc", dice="2 2")
    assert fight.do("end", "dodge").refuses("attack Orc with Kris") == "aubaine.turn"


@rule("aubaine.light")
def test_a_skill_that_attacks_with_the_action_opens_the_light_attack(duel):
    fight = duel(f"{KNIVES}, abilities: [{{name: Lunge, with_weapon: true}}]")
    assert fight.do("use Lunge on Orc", dice="2 2").do("attack Orc", dice="6 6 6")["Orc"].hp == 22


@rule("aubaine.light")
@pytest.mark.parametrize("ada", [KNIVES.replace("[light]", "[]", 1), f"{KNIVES}, shield: 1"])
def test_the_light_attack_needs_a_light_weapon_in_each_hand(duel, ada):
    assert duel(ada).do("attack Orc", dice="2 2").refuses("attack Orc with Kris") == "aubaine.turn"


@rule("aubaine.light")
def test_two_carried_knives_can_be_drawn(duel):
    bow = "{name: Bow, damage: 1d8, range: 18 m, properties: [two-handed]}"
    fight = duel(KNIVES.replace("weapons: [", f"weapons: [{bow}, "))
    assert fight.refuses("wield Kris offhand") == "aubaine.light"
    assert fight.do("wield Dirk").refuses("wield Dirk offhand") == "aubaine.light"
    assert fight.do("wield Kris offhand")["Ada"].held == ["Dirk", "Kris"]
    assert fight.do("attack Orc", "attack Orc", dice="2 2 6 6 6")["Orc"].hp == 22


@rule("aubaine.weapon-properties")
def test_reach_carries_three_metres(duel):
    fight = duel(f"at: A1, {armed('damage: 1d8, properties: [reach]')}", "at: D1")
    assert fight.refuses("attack Orc") == "aubaine.attack"
    assert fight.do("move B1").do("attack Orc", dice="4 3 4")["Orc"].hp == 23


@rule("aubaine.weapon-properties")
@pytest.mark.parametrize(
    ("square", "line", "rolled"),
    [("B1", "attack Orc", 17), ("E1", "attack Orc", 19), ("B1", "attack Orc thrown", 19)],
)
def test_a_thrown_weapon_rolls_aim_with_the_same_characteristic(duel, total, square, line, rolled):
    fight = duel(f"at: A1, {armed('damage: 1d6, properties: [thrown]')}", f"at: {square}")
    fight.do(line, dice="6 6 2")
    assert (total(fight), fight["Orc"].hp) == (rolled, 25)


@rule("aubaine.weapon-properties")
def test_only_a_thrown_weapon_is_thrown(duel):
    assert duel(armed("damage: 1d6")).refuses("attack Orc thrown") == "aubaine.weapon-properties"


@rule("aubaine.weapon-properties")
@pytest.mark.parametrize(
    ("dice", "other_hand", "expected"),
    [("1d8", "", "1d10"), ("1d8", "shield: 1, ", "1d8"), ("1d12", "", "1d12")],
)
def test_versatile_goes_up_a_die_size_in_two_hands(duel, dice, other_hand, expected):
    fight = duel(other_hand + armed(f"damage: {dice}, properties: [versatile]"))
    fight.do("attack Orc", dice="6 6 1")
    assert [p["roll"] for e in fight.events for p in e["working"] if "roll" in p][1] == expected


@rule("aubaine.armour-class")
@pytest.mark.parametrize(
    ("gear", "ac"),
    [
        ("shield: 0", 15),
        ("armour: 14", 17),
        ("armour: 14, shield: 1", 18),
        ("armour: 14, shield: 1, traits: [{name: Ring, modifiers: [{to: AC, bonus: 2}]}]", 20),
        ("ac: 16", 16),
        ("ac: 20, armour: 14", 17),
        ("shield: 2, weapons: [{name: Maul, damage: 1, properties: [two-handed]}]", 15),
    ],
)
def test_one_formula_then_the_shield_then_the_rest(duel, gear, ac):
    fight = duel("", f"stats: {{dexterity: 3}}, {gear}")
    assert "miss" in fight.do("attack Orc", dice=f"10 {ac - 11}").happened
    assert "hit" in fight.do("undo", "dice clear").do("attack Orc", dice=f"10 {ac - 10} 1").happened


@rule("aubaine.armour-limits")
@pytest.mark.parametrize(("dexterity", "ac"), [(4, 16), (1, 15), (-1, 13)])
def test_armour_can_cap_dexterity(duel, dexterity, ac):
    fight = duel(f"stats: {{dexterity: {dexterity}}}, armour: {{base: 14, dexterity_cap: 2}}")
    assert fight["Ada"].stats["ac"] == ac


@rule("aubaine.armour-limits")
def test_armour_is_not_worn_below_its_minimum_strength(duel):
    plate = "armour: {base: 18, minimum_strength: 3}"
    assert duel(f"stats: {{strength: 3}}, {plate}")["Ada"].stats["ac"] == 18
    with pytest.raises(InputError, match="Strength 3"):
        duel(f"stats: {{strength: 2}}, {plate}")


HIDE = "traits: [{name: Hide, modifiers: [{to: damage taken, bonus: -1}]}]"


@rule("aubaine.damage-order")
@pytest.mark.parametrize(
    ("nature", "lost"),
    [
        ("resistances: [fire]", 4),
        ("vulnerabilities: [fire]", 18),
        ("resistances: [fire], vulnerabilities: [fire]", 9),
        ("resistances: [cold]", 9),
    ],
)
def test_flat_changes_come_before_resistance_and_vulnerability(duel, nature, lost):
    assert duel("", f"{HIDE}, {nature}").do("damage Orc 10 fire")["Orc"].hp == 30 - lost


@rule("aubaine.damage-order")
def test_a_skills_halving_comes_between_them(duel):
    skill = "abilities: [{name: Blaze, dc: 10, resist: dexterity, damage: 10, type: fire}]"
    fight = duel(skill, f"{HIDE}, vulnerabilities: [fire]")
    assert fight.do("use Blaze on Orc", dice="6 6")["Orc"].hp == 30 - (10 - 1) // 2 * 2


@rule("aubaine.damage-order")
def test_damage_brought_to_zero_triggers_nothing(duel):
    fight = duel(f"{HIDE}, current_hp: 0", f"{HIDE}, conditions: [asleep]")
    fight.do("damage Ada 1", "damage Orc 1")
    assert fight["Ada"].counters["agonie"] == 3
    assert "asleep" in fight["Orc"].conditions


@pytest.mark.rule("aubaine.light")
def test_the_light_pair_comes_back_together_after_a_shot(duel):
    light = "damage: 1d4, properties: [light]"
    bow = "{name: Bow, damage: 1d6, range: 18 m}"
    fight = duel(f"weapons: [{{name: Dirk, {light}}}, {{name: Kris, {light}}}, {bow}]")
    assert fight.do("attack Orc with Bow", dice="2 2")["Ada"].held == ["Bow"]
    fight.do("end", "end").do("attack Orc with Kris", dice="6 6 3")
    assert fight.do("attack Orc with Dirk", dice="6 6 2")["Orc"].hp == 30 - 3 - 2
