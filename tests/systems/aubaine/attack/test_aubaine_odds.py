"""Exact odds against hand calculations. 2d12 reach 13 in 78 ways of 144."""

from fractions import Fraction

import pytest

from fracas.odds import attack_odds

CLUB = "stats: {strength: 2}, weapons: [{name: Club, damage: 1d4}]"


@pytest.mark.rule("aubaine.attack")
def test_a_plain_attack(duel):
    odds = attack_odds(duel(CLUB, "ac: 15").encounter, "Ada", "Orc")
    assert odds.outcomes == {0: Fraction(66, 144)} | dict.fromkeys((3, 4, 5, 6), Fraction(78, 576))
    assert (odds.hit, odds.critical) == (Fraction(78, 144), Fraction(1, 144))


@pytest.mark.rule("aubaine.advantage", "aubaine.critical")
@pytest.mark.parametrize(
    ("advantage", "fumbles", "criticals"), [(0, 12, 12), (1, 1, 34), (-1, 34, 1)]
)
def test_an_advantage_makes_two_ones_rarer(duel, advantage, fumbles, criticals):
    """Two 12s among three dice come in 3 × 11 + 1 ways."""
    odds = attack_odds(duel(CLUB, "ac: 0").encounter, "Ada", "Orc", advantage=advantage)
    assert (1 - odds.hit, odds.critical) == (Fraction(fumbles, 1728), Fraction(criticals, 1728))


@pytest.mark.rule("aubaine.skill-dc")
def test_a_skill_that_is_resisted_for_half(duel):
    din = "abilities: [{name: Din, dc: 13, resist: spirit + will, damage: 1d2 + 2}]"
    odds = attack_odds(duel(din).encounter, "Ada", "Orc", ability="Din")
    resisted, suffered = Fraction(78, 288), Fraction(66, 288)
    assert odds.outcomes == {1: resisted, 2: resisted, 3: suffered, 4: suffered}
