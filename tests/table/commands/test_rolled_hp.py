import pytest

import fracas
from fracas.files.encounters.check_summary import summary
from fracas.table.replay import replay
from fracas.table.seats import ONLOOKER


@pytest.fixture
def orcs(tmp_path):
    def write(hp="2d6", more="count: 2"):
        file = tmp_path / "orcs.yaml"
        file.write_text(f"""
            system: aubaine
            combatants:
              - {{name: Ada, side: heroes, hp: 30, initiative: 9}}
              - {{name: Orc, side: foes, hp: {hp}, initiative: 1, {more}}}
        """)
        return file

    return write


def health(table):
    orcs = [each for name, each in table.state["combatants"].items() if name != "Ada"]
    return [(each["hp"], each["max_hp"]) for each in orcs]


def test_each_copy_rolls_and_so_do_reinforcements(orcs):
    table = fracas.Table(orcs(), dice=[1, 2, 6, 5])
    table.do("dice 4 4")
    table.do("add Orc initiative 1")
    assert health(table) == [(3, 3), (11, 11), (8, 8)]


def test_a_seed_gives_the_same_hp_again(orcs):
    first, again, other = (fracas.Table(orcs("20d20"), seed=seed) for seed in (1, 1, 2))
    assert health(first) == health(again) != health(other)


def test_rolled_hp_are_at_least_one(orcs):
    assert health(fracas.Table(orcs("1d4 - 3"), dice=[1, 3])) == [(1, 1), (1, 1)]


def test_a_creature_that_arrives_hurt_has_the_average(orcs):
    assert health(fracas.Table(orcs(more="current_hp: 4"))) == [(4, 7)]


def test_players_are_not_told_what_a_foe_rolled(orcs):
    [opening] = fracas.Table(orcs(), seed=1).live.view(ONLOOKER, 1)["log"]
    assert [event["kind"] for event in opening] == ["round", "turn"]


def test_half_its_hp_is_half_of_what_it_rolled(orcs):
    rally = "abilities: [{name: Rally, when: {hp_at_most: 50%}, heal: 1}]"
    table = fracas.Table(orcs(more=rally), dice=[6, 6])
    table.do("damage Orc 6")
    assert health(table) == [(7, 12)]


def test_check_and_the_odds_say_that_they_take_the_average(orcs):
    orc = summary(fracas.load(orcs("3d6")))["combatants"]["Orc 1"]
    assert (orc["hp"], orc["hp_roll"]) == (10, "3d6")
    assert "take their average, 10" in fracas.attack_odds(orcs("3d6"), "Ada", "Orc 1").say("en")


def test_each_simulated_fight_rolls_anew(orcs):
    result = fracas.simulate(orcs("20d20"), fights=3, seed=1, max_rounds=1)
    assert len({tuple(health(replay(result, number))) for number in (1, 2, 3)}) == 3
    assert any("Orc (20d20)" in line for line in result.assumptions)


@pytest.mark.parametrize("hp", ["2d", "2d0", "2d6 + luck", "0"])
def test_bad_hp_are_refused_with_their_place(orcs, hp):
    with pytest.raises(fracas.InputError, match="hp"):
        fracas.load(orcs(hp))
