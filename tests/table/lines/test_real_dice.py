import pytest

from fracas import RefusedError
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
