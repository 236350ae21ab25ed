"""What the players see. Ada is in a room whose door, at D2, hides a second room."""

import pytest

import fracas
from fracas import RefusedError
from fracas.core.state.fight import FULL
from fracas.locales import Words
from fracas.table.player_commands import do_as_seat
from fracas.table.seats import GM, ONLOOKER, Seat
from fracas.table.views.measuring import measure
from fracas.table.views.view import ViewParts
from fracas.testing import Skirmish

ADA = "name: Ada, side: heroes, hp: 30, initiative: 20, speed: 12 m, at: C2"
ORC = "name: Orc, side: foes, hp: 30, initiative: 10, at: E5"
ROOMS = "...#... ...+... ...#... ...#... ...#..."


def rooms(*foes, map=ROOMS, more="vision: true", game="aubaine"):
    return Skirmish(game, ADA, *(foes or [ORC]), map=map, more=more)


def seen(fight):
    return fight.table.live.view(ONLOOKER, 99, ViewParts(scene=True))


def story(fight):
    return [(e["kind"], e["who"]) for events in seen(fight)["log"] for e in events]


def row(fight, key, number):
    return seen(fight)["map"][key][7 * (number - 1) : 7 * number]


def test_a_shut_door_hides_the_room_and_its_foe():
    fight = rooms()
    assert row(fight, "fog", 2) == "0000111"
    assert "Orc" not in str(seen(fight))
    assert seen(fight)["winner"] is None
    assert row(fight.do("open"), "fog", 2) == "0000000"


def test_a_walk_stops_where_it_reveals_a_foe_and_keeps_the_rest():
    fight = rooms().do("open", "move G2")
    ada = fight.table.state["combatants"]["Ada"]
    assert (ada["at"], ada["movement"]) == (
        "E2",
        rooms().table.state["combatants"]["Ada"]["movement"] - 2,
    )
    assert story(fight)[-2:] == [("moves", "Ada"), ("appears", "Orc")]
    assert fight.do("move G2").table.state["combatants"]["Ada"]["at"] == "G2"


def test_explored_ground_is_dim_and_empty_and_the_story_stays():
    fight = rooms().do("open", "move E2", "move C2", "shut")
    assert (seen(fight)["map"]["fog"], row(fight, "dim", 5)) == ("", "0000111")
    assert "Orc" not in seen(fight)["combatants"]
    assert ("appears", "Orc") in story(fight)


def test_undo_forgets_what_was_seen():
    assert row(rooms().do("open", "undo"), "fog", 2) == "0000111"


def test_a_door_out_of_sight_stays_as_it_was_seen_and_is_not_announced():
    fight = rooms(map="...#.+. ...+.#. ...#.#. ...#.#. ...#.#.").do("open", "move E1")
    fight.do("place Ada C2", "shut", "door F1")
    assert [door["open"] for door in seen(fight)["map"]["doors"]] == [False, False]
    assert ("door_opens", None) not in story(fight)


def test_a_door_under_the_fog_is_not_announced():
    assert ("door_opens", None) not in story(rooms(more="fog: [D1 G5]").do("door D2"))


def test_a_secret_door_is_a_wall_until_the_gm_says():
    fight = rooms(map=ROOMS.replace("+", "?"))
    assert (row(fight, "ground", 2), seen(fight)["map"]["doors"]) == ("...#...", [])
    with pytest.raises(RefusedError):
        fight.do("open")
    assert row(fight.do("door D2 plain"), "ground", 2) == "...+..."


def test_a_lock_does_not_show():
    [door] = seen(rooms(map=ROOMS.replace("+", "*")))["map"]["doors"]
    assert door["kind"] == "plain"


def test_a_window_shows_the_next_room():
    fight = rooms(ORC.replace("E5", "G2"), map=ROOMS.replace("+", "="))
    assert "Orc" in seen(fight)["combatants"]
    with pytest.raises(RefusedError):
        fight.do("move E2")


def test_the_gm_uncovers_and_covers_by_hand():
    fight = rooms().do("unfog E4 G5")
    assert "Orc" in seen(fight)["combatants"]
    assert "Orc" not in seen(fight.do("fog E4 G5"))["combatants"]
    assert row(fight.do("fog A5 B5"), "fog", 5) == "1100000"
    assert "Orc" in seen(fight.do("vision off"))["combatants"]


def test_a_blinded_hero_sees_only_the_next_squares():
    assert row(rooms().do("condition Ada blinded"), "dim", 2) == "1000000"


def test_a_player_cannot_name_a_foe_that_no_hero_sees():
    with pytest.raises(RefusedError) as refusal:
        do_as_seat(rooms().table.live, "attack Orc", Seat(hero=0), Words("en"))
    assert refusal.value.message.key != "table.refused"


def test_a_foe_that_hides_by_the_games_rules_leaves_the_screens():
    fight = rooms(ORC.replace("E5", "A5"), more="", game="cardenveil")
    ada, orc = fight.do("condition Orc hidden").table.live.fight.fighters
    assert not fight.table.live.fight.perceives(ada, orc)
    assert "Orc" not in seen(fight)["combatants"]


def test_foes_are_numbered_as_they_are_met_and_keep_their_numbers():
    fight = rooms("name: Rat, side: foes, hp: 5, initiative: 1, count: 3, at: [G2, A1, A2]")
    assert seen(fight)["combatants"]["Rat 1"]["at"] == "A1"
    fight.do("open", "conceal Rat 2")
    at = {name: each["at"] for name, each in seen(fight)["combatants"].items()}
    assert at == {"Ada": "C2", "Rat 2": "A2", "Rat 3": "G2"}


def test_leaving_a_hidden_neighbour_makes_nobody_wait():
    fight = rooms(ORC.replace("E5", "C3, hidden: true"), more=f"pace: {FULL}")
    do_as_seat(fight.table.live, "move A1", Seat(hero=0), Words("en"))
    assert (fight.table.state["question"], seen(fight)["waiting_for"]) == (None, None)


@pytest.mark.parametrize("game", ["aubaine", "cardenveil", "nx", "plaies"])
def test_unaware_foes_take_no_turn_until_they_notice(game):
    fight = rooms(f"{ORC}, unaware: true", game=game)
    for _ in range(3):
        assert fight.table.state["order"] == fight.table.state["actors"] == ["Ada"]
        fight.do("end", dice=None)
    assert "Orc" in fight.do("place Ada G1", dice=None).table.state["order"]


@pytest.mark.parametrize("line", ["damage Orc 1", "alert Orc"])
def test_one_that_notices_wakes_the_allies_who_see_it(line):
    rat = "name: Rat, side: foes, hp: 5, initiative: 1, at: G1, unaware: true"
    fight = rooms(f"{ORC}, unaware: true", rat).do(line)
    assert fight.table.state["order"] == ["Ada", "Orc", "Rat"]


def test_the_simulator_plays_room_by_room_and_says_that_it_sees_all():
    result = fracas.simulate(rooms(f"{ORC}, unaware: true").encounter, fights=5, language="en")
    assert result.draws == 0
    assert any("line of sight" in line for line in result.assumptions)


def test_a_distance_is_measured_between_squares_or_creatures():
    fight, words = rooms().table.live.fight, Words("en")
    assert measure(fight, ONLOOKER, "A1 G3", words)["squares"] == 6
    assert measure(fight, GM, "ada Orc", words)["metres"] == 4.5
    with pytest.raises(RefusedError):
        measure(fight, ONLOOKER, "A1 Orc", words)
