"""What the GM does around a question, and what the story then says."""

import pytest

from fracas.table.seats import Seat
from fracas.table.views.log import log_for
from fracas.testing import Skirmish


@pytest.fixture
def lair():
    return Skirmish(
        "cardenveil",
        "name: Ada, side: heroes, hp: 50, at: A1, react: never",
        """name: Boss, side: foes, hp: 50, at: D1, initiative: 5, abilities:
           [{name: Sparks, cost: lair_action, range: 20 m, damage: 4, type: psychic}]""",
        map="....",
    )


def test_the_opening_lair_action_is_undone_and_the_opening_told_once(lair):
    told = lair.table.do("use Sparks on Ada")
    assert (lair["Ada"].hp, "Round 1." in told) == (46, False)
    assert lair.table.log().count("Round 1.") == 1
    lair.do("undo")
    assert (lair["Ada"].hp, lair.question["kind"]) == (50, "lair_action")
    assert (lair.do("no")["Ada"].hp, lair.question) == (50, None)


def test_the_map_is_covered_while_a_question_waits_and_stays_so(lair):
    lair.do("fog C1 D1", "conceal Boss")
    assert (lair.question["kind"], lair["Boss"].hidden) == ("lair_action", True)
    assert lair.do("no", "undo").table.live.fight.fog == {2, 3}


def test_hp_are_not_set_past_the_maximum(brawl):
    fight = brawl()
    assert fight.table.do("set Orc hp 40")[-1] == "Orc: HP set to 10 only, which is the maximum."
    assert fight["Orc"].hp == 10


def test_what_earlier_takes_back_is_marked(brawl):
    fight = brawl().do("damage Imp 2", "damage Orc 4", "earlier temporary Orc 3")
    marked = [line for line in fight.table.log() if line.endswith("(taken back)")]
    assert marked == ["GM’s ruling (damage). (taken back)", "Orc takes 4 damage. (taken back)"]
    assert "Orc takes 4 damage." in fight.do("undo").table.log()


def test_healing_the_unhurt_gives_no_figure(brawl):
    assert brawl().table.do("heal Ada 3")[-1] == "Ada’s HP stay as they are."


def test_players_are_not_told_of_a_foe_s_healing_that_did_nothing(brawl):
    live = brawl().do("heal Orc 3", "damage Imp 2", "heal Imp 3").table.live
    log = log_for(live.fight, live.journal, Seat(hero=0), 10)
    assert [e["whom"] for events in log for e in events if e["kind"] == "heal"] == ["Imp"]
