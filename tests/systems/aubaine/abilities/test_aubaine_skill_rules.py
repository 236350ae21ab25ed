"""What many Skills share: concentration, temporary HP, the Catalyst, and one attack as a cost."""

import pytest

from fracas.errors import InputError

rule = pytest.mark.rule

HOLD = "abilities: [{name: Hold, concentration: true, inflicts: {condition: prone, turns: 2}}]"
SHELLS = """abilities: [
    {name: Bark, cost: free, target: self, temporary_hp: 1d8},
    {name: Frost, cost: free, target: self, temporary_hp: 3, fades_in: 1}]"""
JAB = "{name: Jab, cost: one attack, with_weapon: true, damage: 5}"
KNIVES = """weapons: [
    {name: Kris, damage: 1, properties: light}, {name: Dirk, damage: 2, properties: light}]"""


def temporary(fight):
    return fight["Ada"].counters["temporary_hp"]


@rule("aubaine.concentration")
@pytest.mark.parametrize(("dice", "states"), [("6 6", ["prone"]), ("6 5", [])])
@pytest.mark.parametrize("more", ["", ", counters: {temporary_hp: 5}"])
def test_any_damage_calls_for_constitution_and_will_against_15(duel, dice, states, more):
    fight = duel(f"{HOLD}, stats: {{constitution: 1}}, aptitudes: {{will: 2}}{more}")
    assert fight.do("use Hold on Orc").do("damage Ada 1", dice=dice)["Orc"].conditions == states


@rule("aubaine.concentration")
def test_damage_brought_to_0_calls_for_no_roll(duel):
    fight = duel(f"{HOLD}, immunities: fire").do("use Hold on Orc", "damage Ada 9 fire")
    assert fight["Orc"].conditions == ["prone"]


@rule("aubaine.concentration")
@pytest.mark.parametrize(
    ("line", "dice"),
    [
        *((f"condition Ada {state}", "") for state in ("agonie", "asleep", "stunned", "enraged")),
        ("condition Ada migraine", "1 1"),
        ("Ada: relax", ""),
    ],
)
def test_what_else_ends_concentration(duel, line, dice):
    fight = duel(HOLD).do("use Hold on Orc", "end").do(line, dice=dice)
    assert (fight["Orc"].conditions, "concentrating" in fight["Ada"].marks) == ([], False)


@rule("aubaine.concentration")
def test_another_such_skill_ends_it_even_in_vain(duel):
    vain = "{name: Lull, cost: free, concentration: true, dc: 5, resist: spirit, inflicts: asleep}"
    fight = duel(f"{HOLD[:-1]}, {vain}]").do("use Hold on Orc").do("use Lull on Orc", dice="6 6")
    assert (fight["Orc"].conditions, fight["Ada"].marks) == ([], [])


@rule("aubaine.concentration")
def test_concentration_ends_with_the_last_thing_that_it_keeps(duel):
    assert duel(HOLD).do("use Hold on Orc", "clear Orc prone")["Ada"].marks == []


@rule("aubaine.concentration")
def test_concentration_on_what_the_gm_keeps_goes_on(duel):
    fight = duel("abilities: [{name: Mirage, concentration: true, text: A wall.}]")
    assert fight.do("use Mirage", "end")["Ada"].marks == ["concentrating"]


@rule("aubaine.concentration", "aubaine.enraged")
def test_the_enraged_cannot_start_concentrating(duel):
    assert duel(f"{HOLD}, conditions: [enraged]").refuses("use Hold on Orc") == "aubaine.enraged"


@rule("aubaine.temporary-hp")
def test_different_effects_add_up_and_one_keeps_its_higher_total(duel):
    fight = duel(SHELLS).do("use Bark", dice="4").do("use Frost").do("use Bark", dice="6")
    assert temporary(fight) == 9
    assert temporary(fight.do("use Bark", dice="2")) == 9
    assert temporary(fight.do("temporary Ada 2", "temporary Ada 1")) == 11


@rule("aubaine.temporary-hp")
@pytest.mark.parametrize(("damage", "now", "later"), [(2, 5, 4), (5, 2, 2)])
def test_the_soonest_to_expire_are_lost_first(duel, damage, now, later):
    fight = duel(SHELLS).do("use Bark", dice="4").do("use Frost", f"damage Ada {damage}")
    assert temporary(fight.do("heal Ada 9")) == now
    assert temporary(fight.do("end", "end", "end")) == later


@rule("aubaine.temporary-hp")
def test_a_worn_share_is_compared_at_what_is_left_of_it(duel):
    fight = duel(SHELLS).do("use Bark", dice="6").do("damage Ada 5")
    assert temporary(fight.do("use Bark", dice="3")) == 3


@rule("aubaine.temporary-hp")
def test_any_rest_ends_them(duel):
    assert temporary(duel(SHELLS).do("use Bark", dice="6").do("rest short")) == 0


@rule("aubaine.catalyst")
@pytest.mark.parametrize(("catalyst", "bonus"), [("", 2), (", catalyst: false", 0)])
def test_a_passive_spell_needs_a_catalyst(duel, total, catalyst, bonus):
    luck = "traits: [{name: Luck, flags: [spell], modifiers: [{to: roll, bonus: 2}]}]"
    assert total(duel(luck + catalyst).do("check spirit", dice="5 5")) == 10 + bonus


@rule("aubaine.catalyst")
def test_with_no_catalyst_only_spells_are_refused(duel):
    fight = duel("catalyst: false, current_hp: 9, abilities: [Spark, Set jaw]")
    assert fight.refuses("use Spark on Orc") == "aubaine.catalyst"
    assert fight.do("use Set jaw", dice="1 2")["Ada"].hp == 12


@rule("aubaine.one-attack")
def test_one_attack_takes_the_action_and_opens_the_light_attack(duel):
    fight = duel(f"abilities: [{JAB}], {KNIVES}").do("use Jab on Orc", dice="6 6")
    assert (fight["Orc"].hp, fight["Ada"].counters["action"]) == (24, 0)
    assert fight.do("attack Orc", dice="6 6")["Orc"].hp == 22


@rule("aubaine.one-attack")
@pytest.mark.parametrize(("adds", "lost"), [("true", 2 + 8), ("false", 2 + 7)])
def test_one_attack_may_be_the_light_attack(duel, adds, lost):
    ada = f"abilities: [{JAB}], {KNIVES}, stats: {{strength: 1}}"
    fight = duel(ada, house_rules=f"offhand_adds_characteristic: {adds}")
    fight.do("attack Orc", dice="6 6").do("use Jab on Orc", dice="6 6")
    assert (fight["Orc"].hp, fight["Ada"].counters["bonus_action"]) == (30 - lost, 0)
    assert fight.refuses("use Jab on Orc") == "aubaine.turn"


@rule("aubaine.one-attack")
@pytest.mark.parametrize(("answer", "hp"), [("Jab", 24), ("attack", 29)])
def test_one_attack_may_be_an_opportunity_attack(duel, answer, hp):
    fight = duel(f"at: A1, abilities: [{JAB}], {KNIVES}", "at: B1", map="....").do("end")
    assert fight.refuses("Ada: use Jab on Orc") == "aubaine.turn"
    fight.do("move D1", "opportunity").do(answer, dice="6 6")
    assert (fight["Orc"].hp, fight["Ada"].counters["reaction"]) == (hp, 0)


@rule("aubaine.roll")
def test_a_skill_may_have_its_user_roll_a_pair(duel):
    steps = "[{check: {stat: spirit + will, dc: 10}}, {heal: rolled}]"
    ada = f"current_hp: 9, stats: {{spirit: 2}}, abilities: [{{name: Rally, steps: {steps}}}]"
    assert duel(ada).do("use Rally", dice="5 6")["Ada"].hp == 12
    with pytest.raises(InputError, match="not one roll"):
        duel(ada.replace("spirit + will", "spirit + strength"))
