"""Ada attacks at +5 for 1d8 + 1, against Phys Def 14 or a dodge at +2."""

from fractions import Fraction

import pytest

from fracas.core.branching import forecast
from fracas.core.play.actions import Order


def odds(skirmish, reaction=""):
    fight = skirmish.encounter.fight
    ada, orc = fight.fighters
    return forecast(fight, Order(fight.game.actions["attack"], ada, orc), orc, reaction)


@pytest.mark.rule("nx.attack", "nx.critical")
def test_the_odds_against_a_defence(duel):
    plain = odds(duel())
    # 9 to 19 hit for 5.5 on average, and 20 for 9.
    assert (plain.hit, plain.critical) == (Fraction(12, 20), Fraction(1, 20))
    assert plain.mean == (11 * Fraction(11, 2) + 9) / 20


@pytest.mark.rule("nx.dodge", "nx.critical-beats-reaction")
def test_the_odds_against_a_dodge(duel):
    dodged = odds(duel(), "dodge")
    # A die of 2 to 17 beats dodges up to 2 above it; 18 and 19 beat all but a 20.
    ordinary = Fraction(sum(range(4, 20)) + 2 * 19, 400)
    assert dodged.hit == ordinary + Fraction(1, 20)
    assert dodged.losses[9 + 25 - 14] == Fraction(1, 20)
    assert dodged.mean == ordinary * Fraction(11, 2) + 1


@pytest.mark.rule("nx.poison-effects")
def test_the_odds_when_weakened(duel):
    weak = odds(duel(ada={"conditions": "[weakened]"}))
    assert (weak.hit, weak.critical) == (Fraction(4, 12), 0)
