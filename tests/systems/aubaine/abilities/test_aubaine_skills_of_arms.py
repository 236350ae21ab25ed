"""The ready-made Skills of arms, and the traits. With no scores, a DC is 10 and an AC 12."""

import pytest

BO = "name: Bo, side: heroes, at: {}"
IMP = "name: Imp, side: foes, at: {}"
SWORD = "weapons: [{name: Sword, damage: 3, type: slashing}]"
WHIP = "weapons: [{name: Whip, damage: 3, roll: dexterity + melee}]"
BOW = "weapons: [{name: Bow, damage: 3, range: 30 m}]"


def test_boiling_blood_cools_after_the_next_turn(field, paid):
    fight = field("Boiling blood").do("use Boiling blood")
    assert paid(fight) == (3, "bonus_action")
    assert fight.do("end", "end")["Ada"].conditions == ["enraged"]
    assert fight.do("end")["Ada"].marks == []


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("attack Orc", "1 2 3"),
        ("damage Ada 1", ""),
        ("use Glare on Orc", "9 9"),
        ("use Keep it boiling", ""),
    ],
)
def test_boiling_blood_is_kept_up_by_fighting(duel, line, dice):
    fight = duel(
        "abilities: [Boiling blood, {name: Glare, dc: 10, resist: spirit, inflicts: prone}]"
    )
    fight.do("use Boiling blood", "end", "end").do(line, dice=dice)
    assert fight.do("end", "end")["Ada"].conditions == ["enraged"]
    assert fight.do("end")["Ada"].conditions == []


def test_boiling_blood_lasts_50_rounds_at_most(duel):
    fight = duel("abilities: [Boiling blood]").do("use Boiling blood")
    fight.do(*["end", "end", "use Keep it boiling"] * 50)
    assert fight["Ada"].conditions == ["enraged"]
    assert fight.do("end")["Ada"].conditions == []


def test_dockers_heave_flings_whom_it_grapples(field):
    fight = field("Docker's heave")
    assert fight.refuses("use Docker's heave on Orc as Fling") == "aubaine.energy"
    fight.do("grapple Orc", dice="9 9 1 2").do("end").do("end", dice="1 2")
    fight.do("use Docker's heave on Orc as Fling").do("east", dice="5")
    assert (fight["Orc"].at, fight["Orc"].hp, fight["Orc"].conditions) == ("F1", 25, ["prone"])
    assert fight.do("end", "end").refuses("use Docker's heave as Smash") == "aubaine.energy"


def test_dockers_heave_bears_a_load_with_both_hands(field, notes):
    fight = field("Docker's heave").do("use Docker's heave as Bear")
    assert "Large load" in notes(fight)
    assert (fight.do("end", "end", "attack Orc")["Ada"].movement, fight["Orc"].hp) == (0, 30)
    assert fight.do("end")["Ada"].marks == []


@pytest.mark.parametrize(
    ("ada", "orc", "hp"),
    [
        (", conditions: [fury]", "", 14),
        ("", "", 10),
        (", conditions: [fury]", "tags: bloodless", 10),
    ],
)
def test_red_harvest_feeds_the_furious_half_of_its_dice(field, paid, ada, orc, hp):
    fight = field("Red harvest", ada=f"{SWORD}, current_hp: 10{ada}", orc=orc)
    fight.do("use Red harvest on Orc", dice="6 6 4 5" + " 2" * bool(ada))
    assert (fight["Orc"].hp, fight["Ada"].hp) == (30 - 12 - 2 * bool(ada), hp)
    assert (paid(fight), fight["Ada"].stock) == ((2, "action"), {"Red harvest": 0})
    assert fight.do("end")["Ada"].stock == {"Red harvest": 1}


def test_hold_the_ford_slows_and_stops_a_foe_who_comes(field, paid):
    fight = field("Hold the ford", "E1", ada=SWORD, map="......").do("use Hold the ford")
    assert paid(fight) == (3, "bonus_action")
    assert fight.do("end", "move C1")["Orc"].movement == 3
    fight.do("move B1").do("Ada: use Meet the charge", dice="6 6")
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (27, ["immobilised"])
    assert fight.do("end")["Orc"].conditions == fight["Ada"].marks == []


def test_hold_the_ford_follows_the_weapons_reach_and_spares_the_disengaged(field):
    pike = "weapons: [{name: Pike, damage: 3, properties: reach}]"
    fight = field("Hold the ford", "D1", ada=pike).do("use Hold the ford", "end")
    assert fight.do("move C1").question["who"] == "Ada"
    assert fight.do("no", "undo", "disengage", "move C1").question is None


def test_hold_the_ford_also_pins_one_who_leaves(field):
    fight = field("Hold the ford", ada=SWORD).do("use Hold the ford", "end", "move D1")
    assert fight.do("opportunity", dice="6 6")["Orc"].at == "B1"


def test_hold_the_ford_ends_if_its_user_moves(field):
    assert field("Hold the ford", "H1").do("use Hold the ford", "move B1")["Ada"].marks == []


def test_set_jaw_heals_once_between_rests(field, paid):
    fight = field("Set jaw", ada="current_hp: 1, stats: {constitution: 2}")
    assert (fight.do("use Set jaw", dice="3 4")["Ada"].hp, paid(fight)) == (10, (0, "bonus_action"))
    assert fight.do("end", "end").refuses("use Set jaw") == "aubaine.energy"
    assert fight.do("rest short")["Ada"].stock == {"Set jaw": 1}


@pytest.mark.parametrize(
    ("bo", "squares"), [("", ("G1", "F2")), (", conditions: [frozen]", ("F2", "G1"))]
)
def test_relieve_the_post_leaps_beside_an_ally_then_swaps(field, paid, bo, squares):
    fight = field("Relieve the post", "B1", BO.format("G1") + bo)
    fight.do("use Relieve the post on Bo toward F2")
    assert (fight["Ada"].at, fight["Bo"].at, fight["Ada"].movement) == (*squares, 6)
    assert paid(fight) == (2, "bonus_action")


@pytest.mark.parametrize(
    ("ada", "square"),
    [
        ("conditions: [prone]", "E1"),
        ("conditions: [immobilised]", "E1"),
        ("", "C1"),
        ("", "G1"),
        ("", "E2"),
    ],
)
def test_relieve_the_post_has_its_limits(field, ada, square):
    fight = field("Relieve the post", "A2", BO.format("F1"), ada=ada, map="........ ....2...")
    assert fight.refuses(f"use Relieve the post on Bo toward {square}")


def test_fishwifes_jeer_spoils_attacks_on_anyone_else(field, paid, total):
    fight = field("Fishwife's jeer", "B1", BO.format("B2"))
    assert paid(fight.do("use Fishwife's jeer on Orc", dice="4 5")) == (2, "bonus_action")
    assert total(fight.do("end").do("attack Bo", dice="9 9 2 3")) == 5
    assert total(fight.do("set Orc action 1").do("attack Ada", dice="2 3")) == 5
    assert fight.do("end", "end")["Orc"].marks == ["Fishwife's jeer"]
    assert fight.do("end")["Orc"].marks == []


def test_fishwifes_jeer_must_be_seen_or_heard(field):
    line = "use Fishwife's jeer on Orc"
    assert field("Fishwife's jeer", "C1", map=".#.").do(line, dice="4 5")["Orc"].marks
    assert field("Fishwife's jeer", "C1", orc="conditions: [deafened]", map=".#.").refuses(line)
    assert field("Fishwife's jeer", orc="conditions: [deafened, blinded]").refuses(line)


@pytest.mark.parametrize(("square", "hp"), [("C1", (27, 30)), ("D1", (30, 27))])
def test_bodyguards_oath_takes_an_attack_for_a_ward_within_3_m(field, notes, square, hp):
    fight = field("Bodyguard's oath", "E1", BO.format(square), orc=BOW)
    assert "long rest" in notes(fight.do("use Bodyguard's oath on Bo"))
    fight.do("end").do("attack Bo", *["Ada: use Step in"] * (square == "C1"), dice="6 6")
    assert (fight["Ada"].hp, fight["Bo"].hp) == hp


def test_punish_the_miss_answers_a_blade_but_not_an_arrow(field, paid):
    fight = field("Punish the miss", ada=SWORD).do("end").do("attack Ada", dice="1 2")
    fight.do("Ada: use Punish the miss", dice="6 6 4")
    assert (fight["Orc"].hp, paid(fight)) == (23, (2, "reaction"))
    assert field("Punish the miss", orc=BOW).do("end").do("attack Ada", dice="1 2").question is None


@pytest.mark.parametrize(
    ("how", "orc", "dice", "hp"),
    [
        ("", "", "6 6 1 2 4", (14, 27)),
        (" as Deft", "", "5 5 1 2 4", (14, 25)),
        ("", "tags: bloodless", "6 6 1 2", (10, 27)),
        ("", "", "5 5", (10, 30)),
    ],
)
def test_leech_bite_draws_blood(field, how, orc, dice, hp):
    fight = field("Leech bite", ada="current_hp: 10, stats: {dexterity: 2}", orc=orc)
    fight.do(f"use Leech bite on Orc{how}", dice=dice)
    assert (fight["Ada"].hp, fight["Orc"].hp, fight["Ada"].stock["Leech bite"]) == (*hp, 0)


@pytest.mark.parametrize(
    ("gear", "dice", "hp"),
    [
        (SWORD, "5 6", 30),
        (SWORD, "5 5", 27),
        ("shield: 1", "5 6", 30),
        (WHIP, "6 7", 30),
        (WHIP, "6 6", 27),
    ],
)
def test_turn_the_edge_must_match_the_attacks_total(field, paid, gear, dice, hp):
    ada = f"{gear}, stats: {{strength: 2}}, aptitudes: {{melee: 1}}"
    fight = field("Turn the edge", ada=ada, orc=SWORD).do("end").do("attack Ada", dice="7 7")
    assert fight.do("Ada: use Turn the edge", dice=dice)["Ada"].hp == hp
    assert paid(fight) == (2, "reaction")


@pytest.mark.parametrize(("ada", "orc"), [("", SWORD), (BOW, SWORD), (SWORD, BOW)])
def test_turn_the_edge_needs_a_blade_on_both_sides(field, ada, orc):
    fight = field("Turn the edge", ada=ada, orc=orc).do("end").do("attack Ada", dice="7 7")
    assert fight["Ada"].hp == 27


def test_a_roadside_cup_helps_one_roll_until_the_next_cup_or_batch(field, notes, total):
    fight = field("Brew for the road", ada="items: {Roadside cup: 4}")
    fight.do("use Roadside cup as Bracing")
    assert total(fight.do("attack Orc", dice="1 2 3")) == 5
    assert fight["Ada"].marks == []
    fight.do("end", "end", "use Roadside cup as Clearing", "end", "end")
    fight.do("use Roadside cup as Hearty", dice="4")
    assert (fight["Ada"].marks, fight["Ada"].counters["temporary_hp"]) == ([], 4)
    fight.do("end", "end", "use Roadside cup as Briny", "use Brew for the road")
    assert (fight["Ada"].marks, fight["Ada"].counters["energy"]) == ([], 6)
    assert "brews 4" in notes(fight)


@pytest.mark.parametrize(
    ("how", "ground", "after"),
    [
        ("away", "yes", ("B1", [])),
        ("away", "no", ("A1", [])),
        ("prone", "yes", ("B1", [])),
        ("prone", "no", ("B1", ["prone"])),
    ],
)
def test_old_oak_stands_fast_on_the_ground(field, how, ground, after):
    fight = field("", "C1", ada="at: B1, traits: [Old oak]").do("end", "no")
    fight.do(f"shove Ada {how}", ground, dice="9 9 1 2")
    assert (fight["Ada"].at, fight["Ada"].conditions) == after


@pytest.mark.parametrize("state", ["asleep", "agonie"])
def test_old_oak_still_falls_asleep_or_dying(field, state):
    fight = field("", ada="traits: [Old oak]").do(f"condition Ada {state}")
    assert fight["Ada"].conditions == [state, "prone"]


def test_old_oak_ignores_rough_ground_and_hardens_by_keeping_still(field, stacks):
    fight = field("", "F1", ada="traits: [Old oak]", map=".~~...")
    assert fight.do("move C1")["Ada"].movement == 4
    assert stacks(fight.do("end")["Ada"]) == {}
    assert stacks(fight.do("end", "end", "yes")["Ada"]) == {"stratum": 2}


@pytest.mark.parametrize(("ada", "squares"), [("", 9), (", ac: 14", 9), (", armour: 13", 6)])
def test_travelling_light_needs_no_armour(field, ada, squares):
    assert field("", ada=f"traits: [Travelling light]{ada}")["Ada"].movement == squares


@pytest.mark.parametrize(
    ("hp", "line", "dice", "after"),
    [
        (10, "Leech bite on Orc", "6 6 1 1 3", 16),
        (11, "Leech bite on Orc", "6 6 1 1 3", 14),
        (10, "Set jaw", "1 2", 13),
    ],
)
def test_a_starveling_steals_twice_as_much_life_at_a_third_of_its_hp(duel, hp, line, dice, after):
    fight = duel(f"current_hp: {hp}, traits: [Starveling], abilities: [Leech bite, Set jaw]")
    assert fight.do(f"use {line}", dice=dice)["Ada"].hp == after


@pytest.mark.parametrize(
    ("states", "hp", "dice"), [("enraged", 10, "1 2 3"), ("enraged", 11, "2 3"), ("", 10, "2 3")]
)
def test_in_for_the_kill_favours_the_enraged_against_the_weak(duel, total, states, hp, dice):
    fight = duel(f"traits: [In for the kill], conditions: [{states}], {BOW}", f"current_hp: {hp}")
    assert total(fight.do("attack Orc", dice=dice)) == 5
