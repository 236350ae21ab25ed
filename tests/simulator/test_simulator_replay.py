"""A replay is the very fight that was simulated."""

import pytest

import fracas
from fracas.core.codec import Codec
from fracas.systems import game_ids
from fracas.table.replay import replay
from fracas.testing import Skirmish


def to_the_end(table):
    while table.live.journal.done < len(table.live.journal.entries):
        table.redo()
    return table


def last_state(result, number):
    day = result.scenario.day()
    day.play(number)
    fight = day.played[-1].fight
    return Codec(fight.game).encode(fight), day.dice.state


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.parametrize("encounters", [1, 2])
def test_it_ends_in_the_same_state_with_the_same_dice(game, encounters):
    result = fracas.simulate([fracas.example(game)] * encounters, fights=4, seed=1, rest="long")
    for number in range(1, 5):
        table = to_the_end(replay(result, number))
        fight, dice = last_state(result, number)
        assert table.live.journal.document["fight"] == fight | {
            "name": f"{fight['name']} (simulated fight {number})"
        }
        assert table.live.journal.document["generator"] == dice
        assert table.log()


@pytest.mark.parametrize("game", game_ids())
def test_a_rest_heals_in_each_game(game):
    hero = next(each.name for each in fracas.example(game).fight.fighters if each.hero)
    won = Skirmish(
        game,
        f"name: Ada, base: {hero}, current_hp: 5",
        "name: Orc, side: foes, hp: 1, current_hp: 0, dies_at_zero: true",
    ).encounter

    def hp_after(rest):
        second = replay(fracas.simulate([won, won], fights=1, seed=1, rest=rest))
        return second.state["combatants"]["Ada"]["hp"]

    assert 5 == hp_after("none") < hp_after("short") <= hp_after("long")


def test_the_replays_add_up_to_the_result(brawl):
    result = fracas.simulate(brawl, fights=12, seed=2)
    tables = [to_the_end(replay(result, number)) for number in range(1, 13)]
    assert sum(" attacks " in line for table in tables for line in table.log()) == result.attacks


def test_the_worst_is_saved_at_its_start(brawl):
    result = fracas.simulate(brawl, fights=40, seed=2)
    replay(result, "worst", save=True)
    table = fracas.Table.resume()
    assert (table.state["round"], table.state["combatants"]["Ada"]["hp"]) == (1, 14)
    assert "attacks" in " ".join(table.do("redo"))
    ended = to_the_end(table).state["combatants"]
    assert (ended["Ada"]["status"], ended["Bo"]["status"]) == ("dead", "dead")
    assert to_the_end(replay(result, "best")).state["winner"] == "heroes"


@pytest.mark.parametrize("fight", ["funniest", 0])
def test_an_unknown_fight_is_refused(brawl, fight):
    with pytest.raises(fracas.InputError, match="names no fight"):
        replay(fracas.simulate(brawl, fights=1), fight)
