"""`earlier` plays the last action again, with the dice that it does not change."""

import pytest

from fracas import Table, example
from fracas.table.seats import GM


def test_the_dice_stay(brawl):
    fight = brawl().do("attack Orc", dice="6 6 4").do("earlier temporary Orc 3")
    assert fight["Orc"].hp == 10 - (4 - 3)


def test_an_advantage_adds_one_die_and_a_hit_then_rolls_its_damage(brawl):
    fight = brawl().do("attack Orc", dice="3 8")
    assert fight.do("earlier advantage Ada 1", dice="11 2")["Orc"].hp == 8


def test_the_late_command_rolls_dice_of_its_own(brawl):
    fight = brawl().do("attack Orc", dice="6 6 4").do("earlier Ada: check strength", dice="1 2")
    assert [e["amount"] for e in fight.events if e["kind"] in ("total", "hit")] == [3, 12]


def test_two_late_commands_both_come_before_the_action(brawl):
    fight = brawl().do("attack Orc", dice="6 6 4")
    fight.do("earlier temporary Orc 3", "earlier damage Orc 1")
    assert (fight["Orc"].hp, fight["Orc"].counters["temporary_hp"]) == (10 - (1 + 4 - 3), 0)


def test_the_next_action_rolls_afresh(brawl):
    fight = brawl().do("check strength", dice="6 6").do("earlier note Wait")
    assert fight.do("check strength", dice="1 2").events[0]["amount"] == 3


@pytest.mark.parametrize("system", ["aubaine", "cardenveil", "nx", "plaies"])
def test_in_every_game_a_change_that_bears_on_nothing_changes_nothing(system):
    table, rolled = Table(example(system), seed=3), 0
    for name in table.state["order"]:
        table.do(f"{name}: react all never")
    for _ in range(6):
        while table.live.question:
            table.do(table.legal()[-1])
        table.do("auto")
        fight, events = table.live.journal.document["fight"], table.live.latest_events(GM)
        if not table.live.question:
            table.do("earlier note Wait")
            assert table.live.journal.document["fight"] == fight
            assert table.live.latest_events(GM)[-len(events) :] == events
            rolled += any("dice" in part for event in events for part in event["working"])
    assert rolled
