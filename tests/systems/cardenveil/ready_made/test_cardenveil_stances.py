"""Ready-made boons and banes. Ada has 50 HP, and the orc's Flail deals 1d8 + 2."""

import pytest

ROUND = ("end", "end")


def test_brimming_over_doubles_the_modifier_for_its_healing_and_for_three_turns(knowing):
    fight = knowing("Brimming over, Unseen hand", ada={"current_hp": 10})
    assert fight.do("Ada: use Brimming over", dice="3  1 1 1 2 2 2")["Ada"].hp == 10 + 27
    fight.do(*ROUND * 3).do("Ada: use Unseen hand on Orc as Medium", dice="1 1 1 1 1 1")
    fight.do(*ROUND).do("Ada: use Unseen hand on Orc as Medium", dice="1 1 1")
    assert fight["Orc"].hp == 60 - 6 - 3


def test_brimming_over_doubles_a_skill_but_leaves_the_dc(knowing):
    fight = knowing("Brimming over, Ringing ears").do("Ada: use Brimming over", dice=None)
    assert fight.do("Ada: check Arcana", dice="10").events[-1]["amount"] == 16
    assert fight.do("Ada: use Ringing ears on Orc", dice="14")["Orc"].conditions == []


def test_distant_salve_heals_at_15_m(knowing):
    fight = knowing("Distant salve", bo={"current_hp": 5}, at="A4 Z4 P4")
    assert fight.do("Ada: use Distant salve on Bo", dice="2 5 8")["Bo"].hp == 20


@pytest.mark.parametrize(("dc", "die", "armour"), [(10, 15, 2), (2, 20, 4), (15, 5, 0)])
def test_borrowed_iron_gives_a_third_of_the_margin_up_to_a_cap(knowing, dc, die, armour):
    fight = knowing("Borrowed iron", bo={}, ada={"level": 1})
    fight.do("Ada: use Borrowed iron on Bo", str(dc), dice=str(die))
    assert fight.do("end").do("attack Bo", dice="7")["Bo"].hp == 30 - 9 + armour


def test_run_of_luck_gives_advantage_until_a_roll_fails(knowing):
    fight = knowing("Run of luck").do("Ada: use Run of luck")
    assert fight.do("Ada: attack Orc", dice="2 6 3")["Orc"].hp == 51
    assert fight.do("Ada: check Arcana against 15", dice="2 12")["Ada"].marks == ["Run of luck"]
    assert fight.do("Ada: check Arcana against 15", dice="2 11")["Ada"].marks == []


def test_run_of_luck_ends_on_a_miss_or_after_four_turns(knowing):
    fight = knowing("Run of luck").do("Ada: use Run of luck", *ROUND * 4)
    assert fight["Ada"].marks == ["Run of luck"]
    assert fight.do("Ada: attack Orc", dice="1 1 1")["Ada"].marks == []
    assert fight.do("Ada: use Run of luck", *ROUND * 5)["Ada"].marks == []


@pytest.mark.parametrize(("level", "bonus"), [(1, 5), (3, 8)])
def test_scent_of_fear_adds_intimidation_for_each_troubled_foe(knowing, level, bonus):
    ada = {"level": level, "proficient": "intimidation"}
    fight = knowing("Scent of fear", ada=ada, imp={"conditions": "[charmed, frightened]"})
    fight.do("Ada: use Scent of fear", "condition Orc deafened")
    assert fight.do("Ada: attack Orc", dice="2")["Orc"].hp == 60 - (2 + 3 + 4)
    fight.do("condition Orc frightened", "set Ada bonus action 1")
    assert fight.do("Ada: attack Orc", dice="2")["Orc"].hp == 51 - (2 + bonus)


def test_deep_roots_halves_damage_and_holds_fast_until_she_moves(knowing):
    gust = "[{name: Gust, damage: 9, type: arcane, push: 3 m}]"
    fight = knowing("Deep roots", orc={"abilities": gust}, at="E4 A4")
    fight.do("Ada: use Deep roots", "end", "use Gust on Ada")
    assert (fight["Ada"].hp, fight["Ada"].at) == (46, "E4")
    fight.do("end", "Ada: move F4", "end", "use Gust on Ada")
    assert (fight["Ada"].hp, fight["Ada"].at) == (37, "I4")


def test_leaden_arms_halves_each_attack_again_whatever_the_save(knowing):
    flurry = "[{name: Flurry, with_weapon: true, attacks: 3}]"
    fight = knowing("Leaden arms", orc={"abilities": flurry})
    fight.do("Ada: use Leaden arms on Orc", dice="20")
    assert fight.do("end").do("use Flurry on Ada", dice="7 7 7")["Ada"].hp == 50 - 4 - 2 - 1
    assert fight.do("end")["Orc"].marks == []
    assert fight.do("end").do("attack Ada", dice="7")["Ada"].hp == 43 - 9


def test_biting_cold_slows_and_weakens_foes_near_her(knowing):
    fight = knowing("Biting cold", at="M1 C1", map="." * 20).do("Ada: use Biting cold", "end")
    assert fight.refuses("move L1") == "cardenveil.movement"
    assert fight.do("move K1").do("attack Ada", dice="5 20")["Ada"].hp == 50 - 5


def test_goad_grants_an_action_and_comes_back_on_a_5(knowing):
    fight = knowing("Goad", bo={}).do("Ada: use Goad on Bo")
    assert fight["Bo"].counters["action"] == 2
    assert fight.do(*ROUND, dice="4").refuses("Ada: use Goad on Bo")
    assert fight.do(*ROUND, dice="5").do("Ada: use Goad on Bo")["Bo"].counters["action"] == 2


def test_deep_roots_hold_against_a_friend_and_a_grappler(knowing):
    bo = {"abilities": "[Change partners]", "hand_size": 0}
    grab = {"abilities": "[{name: Grab, range: 2 m, inflicts: grappled}]"}
    fight = knowing("Deep roots", orc=grab, bo=bo, at="E4 F4 A4").do("Ada: use Deep roots")
    fight.do("Bo: use Change partners on Ada", "end", "use Grab on Ada", "move I4")
    assert (fight["Ada"].at, fight["Ada"].conditions) == ("E4", [])
