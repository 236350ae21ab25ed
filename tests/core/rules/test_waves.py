"""Reinforcements that arrive in their round, or when the GM says."""

import pytest

import fracas
from fracas import InputError, RefusedError, Table
from fracas.files.encounters.uploads import read_upload
from fracas.systems import game_ids
from fracas.table.seats import ONLOOKER

ADA = "name: Ada, side: heroes, hp: 20, initiative: 9, abilities: [{name: Zap, damage: 5}]"
ORC = "name: Orc, side: foes, hp: 5, initiative: 5, dies_at_zero: true"
WOLF = "name: Wolf, side: foes, hp: 5, initiative: 1, dies_at_zero: true"


def encounter(*creatures, system="aubaine"):
    listed = "".join(f"- {{{creature}}}\n" for creature in creatures)
    return read_upload({"a.yaml": f"system: {system}\ncombatants:\n{listed}".encode()})


def played(fight, *lines):
    table = Table(fight, seed=1)
    for line in lines:
        table.do(line)
    return table


@pytest.mark.parametrize("typed", ["2", "round 2", "Tour 2"])
def test_a_wave_arrives_as_its_round_starts_and_acts_in_it(typed):
    table = played(encounter(ADA, ORC, f"{WOLF}, wave: {typed}"), "end")
    assert table.state["order"] == ["Ada", "Orc"]
    assert table.state["waves"] == [{"name": "2", "round": 2, "creatures": ["Wolf"]}]
    for _ in range(3):
        table.do("end")
    assert (table.state["round"], table.state["active"]) == (2, "Wolf")
    assert "waves" not in table.state


def test_the_players_know_nothing_of_it_and_have_not_won():
    table = played(encounter(ADA, ORC, f"{WOLF}, wave: Pack"), "kill Orc")
    seen = table.live.view(ONLOOKER, 99)
    assert (table.state["winner"], seen["winner"]) == (None, None)
    assert "Wolf" not in str(seen)
    assert "Pack" not in str(seen)


def test_the_gm_sends_one_in_by_name_and_it_steps_aside_for_whoever_is_there():
    fight = encounter(f"{ADA}, at: A1", f"{ORC}, at: C3", f"{WOLF}, at: C3, wave: The Pack")
    with pytest.raises(RefusedError, match="The Pack"):
        played(fight, "wave Herd")
    wolf = played(fight, "wave the pack").state["combatants"]["Wolf"]
    assert wolf["at"] in {"B2", "C2", "D2", "B3", "D3", "B4", "C4", "D4"}


def test_one_that_is_called_off_leaves_the_victory():
    table = played(encounter(ADA, ORC, f"{WOLF}, wave: 9"), "kill Orc", "wave 9 cancel")
    assert table.state["winner"] == "heroes"
    assert "wave" not in str(table.live.view(ONLOOKER, 99))


@pytest.mark.parametrize(("answer", "there"), [("yes", True), ("no", False)])
def test_once_the_field_is_won_the_gm_is_asked_about_the_next_once(answer, there):
    table = played(encounter(ADA, ORC, f"{WOLF}, wave: Pack"), "kill Orc", "end")
    assert table.state["question"]["kind"] == "wave"
    for line in (answer, "end", "end"):
        table.do(line)
    assert ("Wolf" in table.state["combatants"], table.state["question"]) == (there, None)
    assert ("waves" in table.state) != there


@pytest.mark.parametrize("system", game_ids())
@pytest.mark.parametrize("wave", ["4", "Pack"])
def test_the_simulator_plays_them(system, wave):
    """Ada fells the Orc at once. Only a Wolf that comes can fell her."""
    wolf = f"name: Wolf, side: foes, hp: 999, wave: {wave}, abilities: [{{name: Bite, damage: 99}}]"
    assert fracas.simulate(encounter(ADA, ORC, system=system), fights=3, seed=1).rate == 1
    assert fracas.simulate(encounter(ADA, ORC, wolf, system=system), fights=3, seed=1).rate == 0


@pytest.mark.parametrize(
    ("keys", "words"), [("wave: 0", "1 to 100"), ("wave: 2, current_hp: 0", "on its feet")]
)
def test_a_wave_that_cannot_be(keys, words):
    with pytest.raises(InputError, match=words):
        encounter(ADA, f"{WOLF}, {keys}")
