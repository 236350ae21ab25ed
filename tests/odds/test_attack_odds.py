from fractions import Fraction

import pytest

from fracas import InputError, RefusedError, attack_odds, dice_odds
from fracas.testing import Skirmish


def arena(map="", hero="at: A1", foe="at: B1"):
    hero = f"name: Ada, side: heroes, initiative: 2, {hero}"
    foe = f"name: Orc, side: foes, initiative: 1, hp: 30, ac: 24, {foe}"
    return Skirmish("aubaine", hero, foe, map=map).encounter


def test_ten_advantages_need_two_12s_among_twelve_dice():
    fewer_than_two = Fraction(11, 12) ** 12 + 12 * Fraction(1, 12) * Fraction(11, 12) ** 11
    assert attack_odds(arena(), "Ada", "Orc", advantage=10).hit == 1 - fewer_than_two


def test_advantage_adds_to_what_the_position_gives():
    prone = arena(foe="at: B1, conditions: prone")
    assert attack_odds(prone, "Ada", "Orc", advantage=-1).hit == Fraction(1, 144)


def test_advantage_adds_to_that_which_the_attacker_already_has():
    favoured = arena(hero="at: A1, conditions: advantage")
    assert attack_odds(favoured, "Ada", "Orc", advantage=-1).hit == Fraction(1, 144)


def test_an_attacker_out_of_reach_is_moved_to_the_nearest_square_which_is_named():
    odds = attack_odds(arena(map="......", foe="at: F1"), "Ada", "Orc")
    assert (odds.at, odds.hit) == ("E1", Fraction(1, 144))
    assert "From E1" in str(odds)
    assert attack_odds(arena(), "Ada", "Orc").at is None


def test_closed_doors_on_the_way_are_opened():
    assert attack_odds(arena(map="..+..", foe="at: E1"), "Ada", "Orc").at == "D1"


def test_a_target_that_cannot_be_reached_is_refused():
    with pytest.raises(RefusedError, match="No square"):
        attack_odds(arena(map="..#..", foe="at: E1"), "Ada", "Orc")


def test_an_area_is_worked_out_for_the_target_with_its_save():
    blast = "abilities: [{name: Blast, area: cone 3 m, dc: 24, resist: dexterity, damage: 1d2 * 2}]"
    odds = attack_odds(arena(hero=f"at: A1, {blast}"), "Ada", "Orc", ability="blast")
    assert odds.outcomes == {1: Fraction(1, 288), 2: Fraction(1, 2), 4: Fraction(143, 288)}


def test_asking_changes_nothing_in_the_encounter():
    encounter = arena(map="......", foe="at: F1")
    attack_odds(encounter, "Ada", "Orc", advantage=2)
    assert attack_odds(encounter, "Ada", "Orc").hit == Fraction(1, 144)


def test_an_absurd_number_of_advantages_is_refused():
    with pytest.raises(InputError, match="from -50 to 50"):
        attack_odds(arena(), "Ada", "Orc", advantage=10**9)


def test_odds_give_rows_and_a_chart_of_bounded_height():
    assert dice_odds("1d2").rows() == [{"outcome": 1, "chance": 0.5}, {"outcome": 2, "chance": 0.5}]
    assert "7   16.7% " + "█" * 40 + " 1/6" in str(dice_odds("2d6"))
    assert len(str(dice_odds("1d1000")).splitlines()) < 70
