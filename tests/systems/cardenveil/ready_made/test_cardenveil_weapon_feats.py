"""Ready-made feats of arms. A Flail's 5 is a base of 8; the orc has 60 HP and the imp 30."""

import pytest

ABILITY = "cardenveil.ability-power"


def test_headsmans_stroke_is_three_and_a_half_times_the_weapon(knowing):
    fight = knowing("Headsman’s stroke", imp={}, at="A4 C4 D4")
    assert fight.refuses("Ada: use Headsman’s stroke on Imp") == ABILITY
    assert fight.do("Ada: use Headsman’s stroke on Orc", dice="4")["Orc"].hp == 60 - 24


def test_headsmans_stroke_reaches_as_far_as_a_long_weapon(knowing):
    fight = knowing("Headsman’s stroke", ada={"weapons": "[Halberd]"}, at="A4 D4")
    assert fight.do("Ada: use Headsman’s stroke on Orc", dice="5")["Orc"].hp == 60 - 28


@pytest.mark.parametrize(("save", "hp", "conditions"), [(13, 52, ["paralysed"]), (14, 56, [])])
def test_cast_and_reel_paralyses_at_15_m(knowing, save, hp, conditions):
    fight = knowing("Cast and reel", at="A4 P4")
    orc = fight.do("Ada: use Cast and reel on Orc", dice=f"{save} 5")["Orc"]
    assert (orc.hp, orc.conditions) == (hp, conditions)


def test_cast_and_reel_needs_a_melee_weapon(knowing):
    fight = knowing("Cast and reel", ada={"weapons": "[Longbow]"})
    assert fight.refuses("Ada: use Cast and reel on Orc") == ABILITY


def test_thick_of_the_fray_counts_foes_but_strikes_everyone(knowing):
    fight = knowing("Thick of the fray", orc={"current_hp": 1}, bo={}, imp={}, ada={"level": 9})
    fight.do("Ada: use Thick of the fray on Orc, Bo, Imp", dice="1 1 16 5")
    assert (fight["Bo"].hp, fight["Imp"].hp) == (30 - 16, 30 - 8)


@pytest.mark.parametrize(("level", "times"), [(2, 2), (3, 3)])
def test_thick_of_the_fray_is_capped_by_level(knowing, level, times):
    fight = knowing(
        "Thick of the fray", bo={"side": "foes", "initiative": 1}, imp={}, ada={"level": level}
    )
    fight.do("Ada: use Thick of the fray on Orc, Bo, Imp", dice="1 1 1 5")
    assert fight["Orc"].hp == 60 - 8 * times


def test_reapers_turn_is_one_doubled_roll_for_all_within_3_m(knowing):
    fight = knowing("Reaper’s turn", bo={}, imp={}, at="E4 H4 B4 I4")
    fight.do("Ada: use Reaper’s turn", dice="15 16 5")
    assert (fight["Orc"].hp, fight["Bo"].hp, fight["Imp"].hp) == (44, 22, 30)


def test_battering_run_grows_with_creatures_and_obstacles_crossed(knowing):
    fight = knowing("Battering run", imp={}, at="A4 M4 F4")
    fight.do("Ada: use Battering run on Orc", "2", dice="13 5")
    assert (fight["Ada"].at, fight["Orc"].at) == ("L4", "Q4")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (60 - 24, 30)


def test_a_save_against_battering_run_halves_it_and_stands_firm(knowing):
    fight = knowing("Battering run", at="A4 M4")
    fight.do("Ada: use Battering run on Orc", "0", dice="14 5")
    assert (fight["Ada"].at, fight["Orc"].at, fight["Orc"].hp) == ("L4", "M4", 54)


def test_three_quick_cuts_are_shared_out(knowing):
    fight = knowing("Three quick cuts", imp={})
    fight.do("Ada: use Three quick cuts on Imp, Orc", dice="2 1 4")
    assert (fight["Imp"].hp, fight["Orc"].hp) == (25, 53)


def test_rip_the_barbs_bursts_from_each_and_sharpens_the_weapon(knowing):
    fight = knowing("Leave a barb, Rip the barbs", bo={}, imp={}, at="E4 G4 I4 C4")
    assert fight.refuses("Ada: use Rip the barbs on Orc") == ABILITY
    fight.do("Ada: attack Orc", "Ada: attack Imp", dice="2 2").do("end", "end", "end")
    fight.do("Ada: use Rip the barbs on Orc, Imp", dice="5")
    assert (fight["Orc"].hp, fight["Imp"].hp, fight["Bo"].hp) == (60 - 5 - 8, 30 - 2 - 8, 22)
    assert "Barb" not in fight["Orc"].marks + fight["Imp"].marks
    fight.do("set Ada action 1").do("Ada: attack Orc", dice="2 4 3")
    assert fight["Orc"].hp == 47 - (4 + 3 + 6)
    fight.do("Bo: move I5", dice=None).do("Bo: attack Orc", dice="2")
    fight.do("end", "end", "end").do("Ada: attack Imp", dice="2")
    assert fight["Imp"].hp == 20 - (2 + 3 + 6)


def test_tactics_walk_into_the_weapons_reach_for_a_headsmans_stroke(knowing):
    fight = knowing("Headsman’s stroke", orc={"hp": 160}, at="A4 K4").do("Ada: auto", dice=None)
    assert "uses_on" in fight.happened
