"""The GM's notes and free rolls stay off the players' screens unless they are shared."""

import pytest

from fracas.table.player_commands import do_as_seat
from fracas.table.seats import GM, Seat
from fracas.testing import Skirmish

ADA = Seat(hero=0)


@pytest.fixture
def fight():
    ada, orc = "name: Ada, side: heroes, hp: 9, initiative: 9", "name: Orc, side: foes, hp: 9"
    return Skirmish("aubaine", ada, orc + ", initiative: 1")


def seen(fight, seat=ADA):
    return fight.table.live.view(seat, 20)


@pytest.mark.parametrize("line", ["note The well is poisoned", "roll 1d20", "Orc: roll 1d20"])
def test_a_note_or_a_roll_changes_nothing_that_a_player_sees(fight, line):
    before = seen(fight)
    fight.do(line, dice=None)
    assert seen(fight) == before
    assert seen(fight, GM)["log"][-1][-1]["private"]


@pytest.mark.parametrize(
    ("line", "what"), [("announce Thunder", "Thunder"), ("roll 1d20 openly", "1d20")]
)
def test_the_gm_can_share_either(fight, line, what):
    assert seen(fight.do(line, dice=None))["log"][-1][-1]["what"] == what


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("roll 1d20", "The GM rolls 1d20: 17."),
        ("roll 1d20 openly", "The GM rolls 1d20: 17."),
        ("Orc: roll 1d20", "Orc rolls 1d20: 17."),
        ("roll 1d20 + strength", "Ada rolls 1d20 + strength: 17."),
    ],
)
def test_the_gms_roll_is_a_creatures_only_if_it_names_one_or_needs_its_stats(fight, line, told):
    fight.table.do("dice 17")
    assert fight.table.do(line) == [told]


def test_a_players_roll_is_open(fight):
    live = fight.table.live
    do_as_seat(live, "roll 1d6", ADA, live.words)
    assert seen(fight)["log"][-1][-1]["kind"] == "rolls"


def test_a_player_with_real_dice_is_not_asked_for_the_gms(fight):
    fight.table.do("Ada: react dice ask")
    fight.table.do("Ada: roll 1d20")
    assert seen(fight)["question"] is None
    assert fight.table.do("dice 17") == ["Ada rolls 1d20: 17."]
