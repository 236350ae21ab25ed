"""The ready-made Spells of the elements. With no scores, a DC is 10 and an AC 12."""

import pytest

BO = "name: Bo, side: heroes, at: {}"
IMP = "name: Imp, side: foes, at: {}"
AXE = "weapons: [{name: Axe, damage: 12}]"
BOW = "weapons: [{name: Bow, damage: 12, range: 30 m}]"
FAIL, SAVE = "4 5", "5 5"


@pytest.mark.parametrize(("again", "hp"), [("1 2", 30), ("6 6", 18)])
def test_veil_of_mist_has_a_shot_rolled_again(field, paid, again, hp):
    fight = field("Veil of mist", "I1", orc=BOW).do("end").do("attack Ada", dice="9 9")
    assert fight.do("Ada: use Veil of mist", dice=again)["Ada"].hp == hp
    assert paid(fight) == (2, "reaction")


@pytest.mark.parametrize(
    ("skill", "square", "arm"),
    [
        ("Veil of mist", "J1", BOW),
        ("Veil of mist", "B1", AXE),
        ("Sudden gust", "B1", AXE),
        ("Ride the bolt", "C1", BOW),
    ],
)
def test_a_reaction_is_not_offered_against_the_wrong_attack(field, skill, square, arm):
    assert field(skill, square, orc=arm).do("end").do("attack Ada", dice="9 9")["Ada"].hp == 18


def test_weir_race_carries_those_who_fail_the_farthest_first(field, paid):
    fight = field("Weir race", "C1", IMP.format("E1"), BO.format("B1"))
    fight.do("use Weir race toward D1", dice=f"{FAIL} {FAIL} {SAVE} 3 4")
    assert [
        (fight[each].at, fight[each].hp, fight[each].marks) for each in ("Orc", "Imp", "Bo")
    ] == [*(("H1", 23, ["prone"]), ("I1", 23, ["prone"]), ("B1", 30, []))]
    assert paid(fight) == (3, "action")


def test_block_of_ice_resists_then_holds_its_user_then_soaks(field, stacks, paid):
    fight = field("Block of ice", "B1", BO.format("C1"), orc=AXE)
    fight.do("end").do("attack Ada", dice="6 6").do("Ada: use Block of ice", "damage Ada 4 fire")
    assert (fight["Ada"].hp, paid(fight)) == (22, (3, "reaction"))
    fight.do("end", "end", "damage Ada 4 fire")
    assert (fight["Ada"].hp, fight["Ada"].conditions) == (18, ["immobilised"])
    fight.do("end", "yes", "no")
    assert [stacks(fight[each]) for each in ("Ada", "Orc", "Bo")] == [{}, {"soaked": 2}, {}]
    assert fight.do("attack Ada", dice="6 6")["Ada"].hp == 6
    assert stacks(fight.do("end")["Orc"]) == {"soaked": 2}


def test_local_shower_keeps_whoever_starts_a_turn_in_it_soaked(field, stacks, notes, paid):
    fight = field("Local shower", "F1").do("use Local shower toward C1")
    assert (paid(fight), "flames" in notes(fight)) == ((3, "action"), True)
    fight.do("end", "end", "end", "move H1", "end")
    assert stacks(fight["Ada"]) == stacks(fight["Orc"]) == {"soaked": 1}
    assert stacks(fight.do("end", "move F1", "end")["Orc"]) == {}
    assert fight.do("relax").state["zones"] == []


@pytest.mark.parametrize(("save", "hp", "drops"), [(FAIL, 21, True), (SAVE, 26, False)])
def test_red_hot_iron_sears(field, notes, save, hp, drops):
    fight = field("Red-hot iron", "I1").do("use Red-hot iron on Orc as Sear")
    assert (fight.do("yes", dice=f"{save} 4 5")["Orc"].hp, "drops" in notes(fight)) == (hp, drops)


def test_red_hot_iron_can_be_worked_for_an_action(field, notes, paid):
    fight = field("Red-hot iron").do("use Red-hot iron as Work", "end", "end", "use Work the metal")
    assert (paid(fight), "welds" in notes(fight)) == ((2, "action"), True)


@pytest.mark.parametrize(("ada", "square"), [("", "F1"), ("conditions: [prone]", "A1")])
def test_leave_with_a_bang_burns_those_picked_then_leaps(field, paid, ada, square):
    others = IMP.format("A2"), "name: Rat, side: foes, at: B2"
    fight = field("Leave with a bang", "B1", *others, ada=ada, map=".....4 ......")
    fight.do("use Leave with a bang on Orc, Imp toward F1", dice=f"{FAIL} {SAVE} 7")
    assert [fight[each].hp for each in ("Orc", "Imp", "Rat")] == [23, 30, 30]
    assert (fight["Ada"].at, paid(fight)) == (square, (2, "bonus_action"))


def test_leave_with_a_bang_still_burns_for_one_who_cannot_move(field):
    fight = field("Leave with a bang", ada="conditions: [immobilised]")
    assert fight.refuses("use Leave with a bang toward F1") == "aubaine.more-states"
    assert fight.do("use Leave with a bang toward A1", dice=f"{FAIL} 7")["Orc"].hp == 23


@pytest.mark.parametrize(("save", "states"), [(FAIL, ["dazed", "deafened"]), (SAVE, [])])
def test_ringing_ears_dazes_and_deafens(field, paid, save, states):
    fight = field("Ringing ears", "I1").do("use Ringing ears on Orc", dice=save)
    assert paid(fight) == (2, "bonus_action")
    assert (fight.do("end")["Orc"].conditions, fight["Ada"].conditions) == (states, ["downdraught"])
    assert fight.do("end")["Orc"].conditions == []


@pytest.mark.parametrize(
    ("dice", "answers", "hp", "states"),
    [("9 9 5 6", ["yes"], 30, ["updraught"]), ("9 9 5 6", ["no"], 30, []), ("9 9 6 6", [], 18, [])],
)
def test_sudden_gust_spoils_a_shot_and_rises_if_it_misses(field, paid, dice, answers, hp, states):
    fight = field("Sudden gust", "P1", BO.format("I1"), orc=BOW).do("end", "attack Bo")
    fight.do("Ada: use Sudden gust", *answers, dice=dice)
    assert (fight["Bo"].hp, fight["Ada"].conditions, paid(fight)) == (hp, states, (2, "reaction"))


def test_threshing_wind_throws_each_failure_its_own_way(field, notes, paid):
    fight = field("Threshing wind", "H1", IMP.format("H2"), BO.format("I2"))
    fight.do("use Threshing wind toward H1", dice=f"{FAIL} {FAIL} {SAVE} 2 2 2 2 2").do(
        "east", "west"
    )
    assert [(fight[each].at, fight[each].hp) for each in ("Orc", "Imp", "Bo")] == [
        *(("L1", 20), ("D2", 20), ("I2", 25))
    ]
    assert (paid(fight), "objects" in notes(fight)) == ((6, "action"), True)


@pytest.mark.parametrize(("square", "hp"), [("E1", 23), ("A1", 30)])
def test_ride_the_bolt_shocks_the_attacker_if_its_user_leaves(field, paid, square, hp):
    fight = field("Ride the bolt", orc=AXE).do("end").do("attack Ada", dice="6 6")
    fight.do(f"Ada: use Ride the bolt toward {square}", dice="4 7" if hp < 30 else "4")
    assert (fight["Ada"].hp, fight["Ada"].at, fight["Orc"].hp) == (22, square, hp)
    assert paid(fight) == (3, "reaction")


def test_storm_in_the_legs_quickens_and_keeps_surge(field, stacks, total, paid):
    fight = field("Storm in the legs").do("condition Ada surge", "use Storm in the legs")
    assert (fight["Ada"].movement, paid(fight)) == (9, (3, "bonus_action"))
    assert total(fight.do("check dexterity + reflexes", dice="1 5 6")) == 11
    assert stacks(fight.do("end", "end", "end", "end")["Ada"]) == {"surge": 1}
    assert stacks(fight.do("relax", "end")["Ada"]) == {}


@pytest.mark.parametrize(("dice", "hp", "states"), [("5 5 3", 25, ["liquid_tar"]), ("4 5", 30, [])])
def test_gob_of_pitch_applies_tar_on_a_hit(field, dice, hp, states):
    fight = field("Gob of pitch", "I1", ada="stats: {intelligence: 2}")
    fight.do("use Gob of pitch on Orc", dice=dice)
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (hp, states)
    assert [e.difficulty for e in fight.table.live.fight.fighters[1].effects] == [12] * len(states)


@pytest.mark.parametrize(
    ("square", "answers", "states"),
    [("H1", ["yes"], ["liquid_tar"]), ("H1", ["no"], []), ("G1", [], [])],
)
def test_sticky_buffer_softens_a_hit_and_smears_an_attacker_at_contact(
    field, square, answers, states
):
    fight = field("Sticky buffer", square, BO.format("I1"), orc=BOW)
    fight.do("end").do("attack Bo", dice="6 6").do("Ada: use Sticky buffer", *answers, dice="5")
    assert (fight["Bo"].hp, fight["Orc"].conditions) == (23, states)


def test_local_shower_stops_after_ten_rounds(field):
    fight = field("Local shower").do("use Local shower toward H1", *["end"] * 20)
    assert len(fight.state["zones"]) == 1
    assert (fight.do("end").state["zones"], fight["Ada"].marks) == ([], [])
