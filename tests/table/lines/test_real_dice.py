import pytest

from fracas import RefusedError
from fracas.table.seats import Seat
from fracas.testing import Skirmish


def test_dice_that_are_not_needed_stay_queued(brawl):
    table = brawl().table
    table.do("dice 1 2 4")
    table.do("attack Orc")
    assert table.state["dice"] == [4]


def test_the_opening_initiative_takes_dice_in_the_file_s_order():
    fight = Skirmish(
        "aubaine", "name: Ada, side: heroes", "name: Orc, side: foes, count: 2", dice="2 1 4"
    )
    assert fight.state["order"] == ["Orc 2", "Ada", "Orc 1"]


def test_an_impossible_face_refuses_the_whole_action(brawl):
    fight = brawl()
    fight.table.do("dice 6 6 5")
    assert fight.refuses("attack Orc") == "core.dice"
    fight.table.do("dice clear")
    assert fight.do("attack Orc", dice="6 6 4")["Orc"].hp == 6


@pytest.mark.parametrize("typed", ["0", "-1", "2.5", "six", "", "99999999", "٣", "1 " * 1001])
def test_what_no_die_shows_is_refused_at_once(brawl, typed):
    assert brawl().refuses(f"dice {typed}") == "core.dice"


def test_a_creature_that_rolls_its_own_dice_is_asked_for_each(brawl):
    fight = brawl().do("react dice ask", "attack Orc")
    assert (fight.question["kind"], fight.question["amount"], fight.question["roll"]) == (
        "dice",
        12,
        "2d12",
    )
    assert fight.do("dice 6 6").question["amount"] == 4
    with pytest.raises(RefusedError, match="A d4 cannot show 5"):
        fight.do("dice 5")
    assert fight.do("dice 3")["Orc"].hp == 7


def test_the_question_for_a_second_die_repeats_the_first(brawl):
    assert brawl().do("react dice ask", "attack Orc", "dice 11").question["shown"] == [11]


def test_it_can_leave_one_roll_to_fracas(brawl):
    fight = brawl().do("react dice ask", "attack Orc", "dice 6 6").do("roll", dice=None)
    assert (fight.question, 6 <= fight["Orc"].hp <= 9) == (None, True)


def test_why_shows_dropped_dice_terms_and_rules(brawl):
    fight = brawl(Ada="stats: {strength: 2}, expertise: melee", Orc="").do(
        "attack Orc", dice="1 5 5 3"
    )
    why = fight.do("end").table.why()
    assert "3d12kh2 [(1) 5 5] = 10" in why
    assert "+2 Strength [aubaine.roll], 1 advantage: Expertise [aubaine.expertise]" in why
    assert "aubaine.expertise: Expertise in an Aptitude" in why


def test_faces_typed_at_a_question_end_with_its_action(brawl):
    fight = brawl().do("react dice ask", "gm dice ask", "attack Orc", "dice 1 2 5")
    assert (fight.happened[-1], fight.state["dice"]) == ("miss", [])
    assert fight.do("end", "attack Ada").question["shown"] == []


def test_they_go_to_no_creature_that_would_not_have_been_asked():
    fight = Skirmish(
        "cardenveil",
        "name: Ada, side: heroes, hp: 50",
        "name: Orc, side: foes, hp: 50, initiative: 1, react: never",
    )
    fight.do("Ada: react dice ask", "Ada: oppose athletics against Orc", "dice 3 4", dice=None)
    rolls = [part for event in fight.events for part in event["working"] if "dice" in part]
    assert [(roll["owner"], roll["real"]) for roll in rolls] == [("Ada", True), ("Orc", False)]


def test_a_player_s_faces_are_not_the_gm_s(brawl):
    fight = brawl().do("react dice ask", "gm dice ask", "oppose strength against Orc")
    live = fight.table.live
    live.do("dice 6 6 1 1", Seat(hero=0), live.words)
    assert (fight.question["who"], fight.question["shown"]) == ("Orc", [])


def test_the_gm_s_setting_is_one_step_and_holds_for_reinforcements(brawl):
    fight = brawl().do("gm dice ask")
    assert [fight[name].react for name in ("Ada", "Orc", "Imp")] == [{}, *[{"dice": "ask"}] * 2]
    assert fight.do("add {name: Rat, hp: 3}").question["who"] == "Rat"
    assert not fight.do("undo", "undo").state["can_undo"]


def test_spare_faces_do_not_reach_the_next_foe_that_fracas_plays(brawl):
    fight = brawl(Ada="", Orc="", Imp="").do("gm dice ask", "end", "order Orc, Imp, attack Ada")
    fight.do("dice 1 2 5")
    assert (fight.question["who"], fight.question["shown"]) == ("Imp", [])
