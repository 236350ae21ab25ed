from fractions import Fraction

import fracas
from fracas.testing import GameSuite, Skirmish


class TestSparks(GameSuite):
    system = "sparks"


def test_each_spark_adds_to_the_damage_and_bracing_halves_it():
    fight = Skirmish(
        "sparks",
        "name: Ada, side: heroes, hp: 9, stats: {might: 3}",
        "name: Imp, side: foes, hp: 9",
    )
    assert fight.do("attack Imp", "brace", dice="5 6 1 4")["Imp"].hp == 9 - (4 + 2) // 2


def test_an_ability_can_have_an_attack_rolled_again():
    fight = Skirmish(
        "sparks",
        "name: Ada, side: heroes, hp: 9",
        "name: Imp, side: foes, hp: 9, abilities: [{name: Jinx, when: taking hit, reroll: true}]",
    )
    assert fight.do("attack Imp", dice="6 1")["Imp"].hp == 9


def test_four_dice_miss_when_none_shows_a_5_or_a_6():
    odds = fracas.attack_odds(fracas.example("sparks"), "Smith", "Soot imp 1")
    assert odds.hit == 1 - Fraction(2, 3) ** 4


def test_it_can_be_simulated():
    assert fracas.simulate(fracas.example("sparks"), fights=50, seed=1).attacks > 50
