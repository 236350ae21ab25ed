"""Ready-made reactions. Each fight starts on the orc's turn."""

import pytest

CASTER = {"abilities": "[{name: Blast, area: circle 10 m, damage: 11}, {name: Zap, damage: 7}]"}


def test_bolt_from_the_blue_spoils_the_attack_and_then_panics(knowing):
    fight = knowing("Bolt from the blue", bo={}, imp={}, at="A4 K4 M4 I4", gm=True)
    fight.do("attack Bo", "Ada: use Bolt from the blue toward J4", dice="15 15  1 2 3  7 3 6")
    assert (fight["Orc"].hp, fight["Imp"].hp, fight["Bo"].hp) == (54, 24, 25)
    assert ("panicked" in fight["Orc"].conditions, fight["Imp"].conditions) == (True, [])


def test_a_save_against_bolt_from_the_blue_leaves_the_attack_alone(knowing):
    fight = knowing("Bolt from the blue", bo={}, at="A4 K4 M4", gm=True)
    fight.do("attack Bo", "Ada: use Bolt from the blue toward J4", dice="16  1 2 3  7")
    assert (fight["Orc"].hp, fight["Orc"].conditions, fight["Bo"].hp) == (57, [], 21)


@pytest.mark.parametrize(
    ("line", "ada", "bo"),
    [("attack Ada", 50, 30), ("use Zap on Ada", 50, 30), ("use Blast toward K4", 45, 19)],
)
def test_away_on_the_wind_escapes_an_attack_and_half_of_an_area(knowing, line, ada, bo):
    fight = knowing("Away on the wind", orc=CASTER, bo={}, at="K4 I4 K5", gm=True)
    fight.do(line, "Ada: use Away on the wind toward W4")
    assert (fight["Ada"].hp, fight["Ada"].at, fight["Bo"].hp) == (ada, "W4", bo)
    assert "Aloft" not in fight["Ada"].marks


def test_away_on_the_wind_does_nothing_for_an_ally(knowing):
    fight = knowing("Away on the wind", bo={}, at="A4 I4 K5", gm=True)
    fight.do("attack Bo", "Ada: use Away on the wind toward A1", dice="3")
    assert (fight["Ada"].at, fight["Bo"].hp) == ("A1", 25)


@pytest.mark.parametrize("line", ["attack Bo", "use Zap on Bo"])
def test_crystal_canopy_cancels_an_attack_within_2_m(knowing, line):
    fight = knowing("Crystal canopy", orc=CASTER, bo={}, at="M4 I4 K4", gm=True)
    assert fight.do(line, "Ada: use Crystal canopy")["Bo"].hp == 30


def test_crystal_canopy_halves_one_area_for_all_under_it(knowing):
    fight = knowing("Crystal canopy", orc=CASTER, bo={}, imp={}, at="M4 A4 K4 J4", gm=True)
    fight.do("use Blast toward K4", "Ada: use Crystal canopy")
    assert (fight["Ada"].hp, fight["Bo"].hp, fight["Imp"].hp) == (45, 25, 19)
    assert fight["Ada"].marks == fight["Bo"].marks == []


def test_out_of_the_world_ends_in_a_swift_and_safe_turn(knowing):
    fight = knowing("Out of the world", orc={"react": "always"}, at="C4 A4")
    fight.do("Ada: use Out of the world as Action", "end")
    assert fight.refuses("attack Ada") == "core.modifier"
    assert fight.do("end").refuses("Ada: move V4") == "cardenveil.movement"
    assert fight.do("Ada: move U4")["Ada"].hp == 50
    assert fight.do("end")["Ada"].marks == []


def test_returning_early_forgoes_the_swift_turn(knowing):
    fight = knowing("Out of the world", at="C4 A4")
    fight.do("Ada: use Out of the world as Action", "end", "Ada: use Return early", "end")
    assert fight["Ada"].marks == []


@pytest.mark.parametrize(("who", "marks"), [("Ada", ["Light-footed"]), ("Bo", [])])
def test_out_of_the_world_as_a_reaction_costs_the_sheltered_its_action(knowing, who, marks):
    fight = knowing("Out of the world", bo={}, at="C4 A4 C5", gm=True)
    hp = fight[who].hp
    fight.do(f"attack {who}", "Ada: use Out of the world as Reaction")
    assert "Out of the world" in fight[who].marks
    sheltered = fight.do("end")[who]
    assert (sheltered.hp, sheltered.counters["action"]) == (hp, 0)
    assert [mark for mark in sheltered.marks if mark != "feint"] == marks


def test_bolt_from_the_blue_spoils_an_abilitys_roll_too(knowing):
    orc = {"abilities": "[{name: Zap, damage: 1d10}]"}
    fight = knowing("Bolt from the blue", orc=orc, at="A4 K4", gm=True)
    fight.do("use Zap on Ada", "Ada: use Bolt from the blue toward K4", dice="15  1 2 3  9 2 7")
    assert (fight["Ada"].hp, "panicked" in fight["Orc"].conditions) == (48, True)


def test_a_reaction_is_offered_only_with_the_cards_and_takes_them(knowing):
    fight = knowing("Crystal canopy", ada={"hand_size": 3}, imp={}, gm=True)
    assert fight.do("hand Ada 10H", "attack Ada", dice="3")["Ada"].hp == 45
    fight.do("end", "hand Ada JH 2S", "attack Ada", "Ada: use Crystal canopy")
    assert (fight["Ada"].hp, fight["Ada"].hand) == (45, ["2S"])
