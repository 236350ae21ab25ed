"""The ready-made Spells of the mind and of pure magic. With no scores, a DC is 10 and an AC 12."""

import pytest

BO = "name: Bo, side: heroes, at: {}"
IMP = "name: Imp, side: foes, at: {}"
AXE = "weapons: [{name: Axe, damage: 12}]"
FAIL, SAVE = "4 5", "5 5"


def holding(state, level):
    return f"conditions: [{{condition: {state}, level: {level}}}]"


def test_open_the_valve_turns_pressure_into_five_rounds_of_temporary_hp(duel, paid):
    hum = "{name: Hum, concentration: true, inflicts: dazed}"
    fight = duel(f"abilities: [Open the valve, {hum}], {holding('pressure', 2)}")
    fight.do("use Hum on Orc").do("use Open the valve", dice="3 4")
    assert fight["Ada"].conditions == fight["Orc"].conditions == []
    assert paid(fight) == (0, "action", "bonus_action")
    assert fight.do(*["end"] * 10)["Ada"].counters["temporary_hp"] == 7
    assert fight.do("end")["Ada"].counters["temporary_hp"] == 0


@pytest.mark.parametrize(("save", "hp"), [(FAIL, 19), (SAVE, 25)])
def test_nagging_thought_builds_pressure_either_way(field, stacks, paid, save, hp):
    fight = field("Nagging thought", "I1").do("use Nagging thought on Orc", dice=f"{save} 5 6")
    assert (fight["Orc"].hp, stacks(fight["Ada"])) == (hp, {"pressure": 1})
    assert paid(fight) == (2, "action")


@pytest.mark.parametrize(
    ("answer", "dice", "hp", "left"), [("yes", "1 2 3", 24, {}), ("no", "3", 21, {"pressure": 3})]
)
def test_soften_the_blow_spends_pressure_or_gains_one(field, stacks, paid, answer, dice, hp, left):
    fight = field("Soften the blow", "H1", BO.format("I1"), ada=holding("pressure", 2), orc=AXE)
    fight.do("end").do("attack Bo", dice="6 6").do("Ada: use Soften the blow").do(answer, dice=dice)
    assert (fight["Bo"].hp, stacks(fight["Ada"]), paid(fight)) == (hp, left, (2, "reaction"))


def test_soften_the_blow_stops_at_12_m(field):
    fight = field("Soften the blow", "I1", BO.format("J1"), orc=AXE)
    assert fight.do("end").do("attack Bo", dice="6 6")["Bo"].hp == 18


@pytest.mark.parametrize(
    ("known", "dice", "states"), [("yes", "9 5 4", ["frightened"]), ("no", "9 5", [])]
)
def test_waking_nightmare_is_harder_to_resist_if_the_fear_is_known(
    field, paid, known, dice, states
):
    fight = field("Waking nightmare", "D1").do("use Waking nightmare on Orc").do(known, dice=dice)
    assert (fight["Orc"].conditions, fight["Ada"].conditions) == (states, ["pressure"])
    assert paid(fight) == (3, "action")


@pytest.mark.parametrize(
    ("source", "barred", "open"),
    [
        ("", "C1", "E1"),
        (" toward H1 as Elsewhere", "E1", "C1"),
        (" toward G2 as Elsewhere", "E1", "C1"),
    ],
)
def test_waking_nightmare_comes_from_its_user_a_square_or_a_creature(
    field, total, source, barred, open
):
    fight = field("Waking nightmare", "D1", BO.format("G2"))
    fight.do(f"use Waking nightmare on Orc{source}").do("no", dice=FAIL).do("end")
    assert fight.refuses(f"move {barred}") == "aubaine.more-states"
    assert fight.do(f"move {open}")["Orc"].at == open
    assert total(fight.do("check spirit", dice="9 2 3")) == 5


def test_unseen_vice_holds_and_squeezes(field, stacks, paid):
    fight = field("Unseen vice", "I1").do("use Unseen vice on Orc", dice=FAIL)
    assert (fight["Orc"].conditions, paid(fight)) == (["restrained"], (3, "action"))
    assert fight.do("use Tighten the vice", dice="6")["Orc"].hp == 24
    assert stacks(fight.do("relax")["Ada"]) == {"pressure": 2}
    assert fight["Orc"].marks == []


@pytest.mark.parametrize(("lines", "dice"), [(["end", "end"], SAVE), (["move A1"], "")])
def test_unseen_vice_ends_with_freedom_or_distance(field, lines, dice):
    fight = field("Unseen vice", "J1", ada="at: C1").do("use Unseen vice on Orc", dice=FAIL)
    assert fight.do("move B1")["Orc"].conditions == ["restrained"]
    fight.do(*lines[:-1]).do(lines[-1], dice=dice)
    assert (fight["Orc"].marks, fight["Ada"].marks) == ([], ["pressure"])


def test_unseen_vice_ends_if_its_target_is_pushed_away(field):
    bo = BO.format("H1") + ", abilities: [{name: Barge, push: 1.5 m}]"
    fight = field("Unseen vice", "I1", bo).do("use Unseen vice on Orc", dice=FAIL)
    fight.do("end", "end", dice=FAIL).do("use Barge on Orc")
    assert (fight["Orc"].marks, fight["Ada"].marks) == ([], ["pressure"])


def test_unseen_vice_gives_only_pressure_if_resisted_and_cannot_hold_the_huge(field):
    assert field("Unseen vice").do("use Unseen vice on Orc", dice=SAVE)["Ada"].marks == ["pressure"]
    huge = field("Unseen vice", orc="size: 3", map=".... .... ....")
    assert huge.refuses("use Unseen vice on Orc") == "aubaine.energy"


def test_blow_the_lid_blasts_those_picked_before_the_migraine(field):
    others = IMP.format("C1"), "name: Rat, side: foes, at: A2", BO.format("B2")
    fight = field("Blow the lid", "B1", *others, ada=holding("pressure", 4))
    fight.do("condition Ada pressure", "Ada: use Blow the lid", "yes", "yes", "yes")
    fight.do("no", dice=f"{FAIL} {FAIL} {SAVE} 2 3 4 1 1")
    assert [(fight[each].hp, fight[each].at) for each in ("Orc", "Imp", "Rat", "Bo", "Ada")] == [
        *((21, "E1"), (21, "F1"), (26, "A2"), (30, "B2"), (28, "A1"))
    ]
    assert (fight["Ada"].conditions, fight["Ada"].counters["reaction"]) == (
        ["migraine", "dazed"],
        0,
    )


@pytest.mark.parametrize(
    ("level", "save", "hp", "states"),
    [(3, FAIL, 20, []), (4, FAIL, 18, ["dazed"]), (4, SAVE, 24, [])],
)
def test_pent_up_scream_spends_all_pressure(field, level, save, hp, states):
    fight = field("Pent-up scream", ada=holding("pressure", level))
    fight.do("use Pent-up scream on Orc", dice=save + " 2" * (2 + level))
    assert (fight["Orc"].hp, fight["Orc"].conditions, fight["Ada"].marks) == (hp, states, [])
    assert fight.do("end", "end").refuses("use Pent-up scream on Orc") == "aubaine.energy"


def test_change_partners_swaps_with_the_willing(field, paid):
    fight = field("Change partners", "B1", BO.format("G1")).do("use Change partners on Bo")
    assert (fight["Ada"].at, fight["Bo"].at, paid(fight)) == ("G1", "A1", (3, "bonus_action"))
    assert fight.do("undo", "use Change partners on Orc", "no")["Ada"].at == "A1"


@pytest.mark.parametrize("stuck", ["Ada", "Bo"])
def test_change_partners_is_barred_to_those_who_cannot_move(field, stuck):
    fight = field("Change partners", "B1", BO.format("G1")).do(f"condition {stuck} restrained")
    assert fight.refuses("use Change partners on Bo") == "aubaine.energy"


def test_change_partners_leaves_an_object_where_its_user_stood(field):
    fight = field("Change partners").do("use Change partners toward G1 as Object", "yes")
    assert (fight["Ada"].at, [zone["squares"] for zone in fight.state["zones"]]) == ("G1", [["A1"]])


def test_lettered_dart_grows_with_the_glyphs_held(field, stacks, paid):
    fight = field("Lettered dart", "I1", ada=f"{holding('glyph', 3)}, stats: {{intelligence: 1}}")
    fight.do("use Lettered dart on Orc", dice="5 6 4")
    assert (fight["Orc"].hp, stacks(fight["Ada"]), paid(fight)) == (19, {"glyph": 3}, (2, "action"))


@pytest.mark.parametrize(("level", "states"), [(2, []), (3, ["dazed"])])
def test_full_stop_spends_every_glyph(field, notes, paid, level, states):
    fight = field("Full stop", "H1", IMP.format("J1"), ada=holding("glyph", level))
    fight.do("use Full stop toward H1", dice=f"{FAIL} {SAVE} 2 2 2 2 2")
    assert (fight["Orc"].hp, fight["Imp"].hp, fight["Orc"].conditions) == (20, 25, states)
    assert (fight["Ada"].marks, fight["Imp"].marks, paid(fight)) == ([], [], (6, "action"))
    assert "Domain" in notes(fight)


@pytest.fixture
def warded(field):
    """The Orc concentrates on a ward of so many turns, and it is Ada's turn again."""

    def build(turns):
        bonus = "modifiers: [{to: defence, bonus: 2}]"
        ward = f"{{name: Ward, concentration: true, turns: {turns}, {bonus}}}"
        fight = field("Pick the weave", orc=f"abilities: [{ward}]")
        return fight.do("end", "use Ward", "end", "use Pick the weave on Orc")

    return build


@pytest.mark.parametrize(("turns", "left"), [(2, 2), (10, 5)])
def test_pick_the_weave_takes_over_an_effect_and_its_concentration(warded, turns, left):
    fight = warded(turns).do("yes", "yes", dice=FAIL)
    assert (fight["Orc"].marks, fight["Ada"].marks) == ([], ["concentrating", "Ward"])
    assert "Ward" in fight.do(*["end"] * 2 * left)["Ada"].marks
    assert fight.do("end")["Ada"].marks == []


def test_pick_the_weave_may_just_end_it_and_a_save_stops_it(warded):
    fight = warded(2).do("yes", "no", dice=FAIL)
    assert fight["Orc"].marks == fight["Ada"].marks == []
    assert "Ward" in warded(2).do("yes", dice=SAVE)["Orc"].marks


def test_pick_the_weave_needs_no_save_from_an_ally(field, paid):
    fight = field("Pick the weave", "B1", BO.format("C1") + ", conditions: [blinded]")
    fight.do("use Pick the weave on Bo", "yes", "no")
    assert (fight["Bo"].marks, paid(fight)) == ([], (4, "action"))


def test_unseen_vice_ends_with_its_target(field):
    fight = field("Unseen vice", "B1", IMP.format("P1"), orc="dies_at_zero: true")
    fight.do("use Unseen vice on Orc", dice=FAIL).do("damage Orc 30")
    assert fight["Ada"].marks == ["pressure"]
