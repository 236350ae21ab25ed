"""Dropping to 0 HP, and getting back up."""

import pytest

rule = pytest.mark.rule
DOWN = "current_hp: 0"
MEDIC = "stats: {intelligence: 3}, aptitudes: {medicine: 2}"


def agonie(fight, name="Orc"):
    return fight[name].counters["agonie"]


@rule("aubaine.agonie")
@pytest.mark.parametrize("name", ["Ada", "Orc"])
def test_any_creature_at_zero_is_prone_with_agonie_three(duel, name):
    fight = duel().do(f"damage {name} 99")
    assert (fight[name].hp, fight[name].status, agonie(fight, name)) == (0, "down", 3)
    assert set(fight[name].conditions) == {"agonie", "prone"}
    assert fight.state["winner"] is None


@rule("aubaine.agonie")
def test_a_creature_can_be_marked_to_die_outright(duel):
    assert duel("", "dies_at_zero: true").do("damage Orc 30").state["winner"] == "heroes"


@rule("aubaine.agonie")
def test_the_dying_cannot_stand_or_pay_energy(duel):
    fight = duel(f"{DOWN}, abilities: [{{name: Bolt, energy: 1, damage: 3}}]")
    assert fight.refuses("stand") == "aubaine.agonie"
    assert fight.refuses("use Bolt on Orc") == "aubaine.agonie"


@rule("aubaine.agonie")
def test_the_dying_still_do_whatever_costs_no_energy(duel):
    jab = "abilities: [{name: Jab, cost: bonus action, damage: 3}]"
    fight = duel(f"{DOWN}, at: A1, {jab}", "at: E1").do("move D1", "use Jab on Orc")
    assert fight.do("attack Orc", dice="12 6 6 2")["Orc"].hp == 25


@rule("aubaine.agonie-countdown")
def test_the_dying_have_three_turns_of_their_own(duel):
    fight = duel().do("damage Orc 30")
    assert [agonie(fight.do("end", "end")) for _ in range(3)] == [2, 1, 0]
    assert (fight["Orc"].status, fight.state["winner"]) == ("dead", "heroes")


@rule("aubaine.agonie-countdown")
def test_the_dying_are_warned_as_their_last_turn_starts(duel):
    fight = duel().do("damage Orc 30")
    warned = []
    for _ in range(3):
        warned.append("last_turn" in fight.do("end").happened)
        fight.do("end")
    assert warned == [False, False, True]


@rule("aubaine.agonie-countdown")
def test_the_turn_of_the_fall_does_not_count(duel):
    fight = duel().do("damage Ada 30", "end")
    assert agonie(fight, "Ada") == 3
    assert agonie(fight.do("end", "end"), "Ada") == 2


@rule("aubaine.agonie-damage")
def test_each_enemy_action_that_hurts_costs_one_however_hard(duel):
    fight = duel("", DOWN).do("attack Orc", dice="1 6 6 4")
    assert agonie(fight) == 2
    assert agonie(fight.do("damage Orc 99")) == 1
    assert fight.do("damage Orc 1")["Orc"].status == "dead"


@rule("aubaine.agonie-damage")
@pytest.mark.parametrize(("hp", "left"), [(0, 2), (1, 3)])
def test_one_action_counts_once_and_not_if_it_caused_the_fall(duel, hp, left):
    flurry = "abilities: [{name: Flurry, steps: [{damage: 2}, {damage: 2}, {damage: 2}]}]"
    assert agonie(duel(flurry, f"current_hp: {hp}").do("use Flurry on Orc")) == left


@rule("aubaine.agonie-damage")
def test_a_bonus_action_and_a_tick_are_enemy_actions_of_their_own(duel):
    skills = """abilities: [{name: Jab, cost: bonus action, damage: 1},
        {name: Sting, damage: 1, inflicts: {condition: dazed, damage: 1}}]"""
    fight = duel(skills, "current_hp: 1").do("use Sting on Orc", "use Jab on Orc")
    assert agonie(fight) == 2
    assert agonie(fight.do("end")) == 1


@rule("aubaine.agonie-damage")
def test_two_auras_between_two_turns_are_two_enemy_actions(duel):
    def aura(when):
        return f"abilities: [{{name: Aura, when: {when}, area: around 1.5 m, damage: 1}}]"

    bo = f"name: Bo, side: heroes, at: C1, initiative: 15, {aura('turn start')}"
    assert agonie(duel(f"at: A1, {aura('turn end')}", f"at: B1, {DOWN}", bo).do("end")) == 1


@rule("aubaine.revive")
def test_one_hp_ends_agonie_but_leaves_the_creature_prone(duel):
    fight = duel(DOWN).do("heal Ada 1")
    assert (fight["Ada"].status, fight["Ada"].conditions) == ("up", ["prone"])
    assert fight.do("stand")["Ada"].conditions == []


@rule("aubaine.revive")
def test_nothing_less_than_one_hp_ends_agonie(duel):
    fight = duel(DOWN).do("heal Ada 0", "temporary Ada 5")
    assert fight["Ada"].status == "down"
    assert fight.refuses("clear Ada agonie") == "aubaine.revive"


@rule("aubaine.revive")
def test_the_counter_does_not_linger(duel):
    assert agonie(duel("", DOWN).do("damage Orc 1", "heal Orc 1", "damage Orc 1")) == 3


@rule("aubaine.revive")
@pytest.mark.parametrize(("dice", "hp", "status"), [("8 7", 1, "up"), ("7 7", 0, "down")])
def test_medicine_against_twenty_gives_one_hp_for_an_action(duel, dice, hp, status):
    fight = duel(MEDIC, DOWN).do("stabilise Orc", dice=dice)
    assert (fight["Orc"].hp, fight["Orc"].status) == (hp, status)
    assert fight["Ada"].counters["action"] == 0


@rule("aubaine.revive")
def test_medicine_needs_another_dying_creature_at_contact(duel):
    bo = "name: Bo, side: heroes, at: A2, initiative: 1"
    fight = duel(f"{DOWN}, at: A1", f"{DOWN}, at: C1", bo)
    assert {fight.refuses(f"stabilise {name}") for name in ("Ada", "Orc", "Bo")} == {
        "aubaine.revive"
    }
