"""The exact odds and the simulator, against hand calculations."""

from fractions import Fraction
from math import sqrt

import pytest

from fracas.files.encounters.encounter import example
from fracas.odds import attack_odds
from fracas.simulator import simulate

CLUB = "stats: {strength: 3}, aptitudes: {melee: 2}, weapons: [{name: Club, damage: 1d2}]"
FIGHTS = 1000


@pytest.mark.rule("aubaine.roll", "aubaine.critical-attack")
def test_a_plain_attack(duel):
    """9 to 19 hit AC 14, for 4 or 5; a 20 doubles that."""
    odds = attack_odds(duel(CLUB, "ac: 14").encounter, "Ada", "Orc")
    hit, critical = Fraction(11, 40), Fraction(1, 40)
    assert odds.outcomes == {0: Fraction(8, 20), 4: hit, 5: hit, 8: critical, 10: critical}


@pytest.mark.rule("aubaine.advantage", "aubaine.critical")
@pytest.mark.parametrize(
    ("advantage", "ones", "twenties"),
    [
        (0, "0.05", "0.05"),
        (1, "0.0025", "0.0975"),
        (-1, "0.0975", "0.0025"),
        (2, "0.000125", "0.142625"),
    ],
)
def test_how_often_criticals_come(duel, advantage, ones, twenties):
    odds = attack_odds(duel(CLUB, "ac: 0").encounter, "Ada", "Orc", advantage=advantage)
    assert (1 - odds.hit, odds.critical) == (Fraction(ones), Fraction(twenties))


@pytest.mark.rule("aubaine.critical-save")
def test_a_save_for_half_or_for_nothing(duel):
    blast = "abilities: [{name: Blast, dc: 13, resist: dexterity + reflexes, damage: 14}]"
    odds = attack_odds(duel(blast).encounter, "Ada", "Orc", ability="Blast")
    assert odds.outcomes == {0: Fraction(1, 20), 7: Fraction(7, 20), 14: Fraction(12, 20)}


@pytest.mark.rule("aubaine.shield-block")
def test_a_block(duel):
    """11 to 19 hit a raised targe, which stops 8 of 11; a 20 deals 22."""
    fight = duel(
        "weapons: [{name: Maul, damage: 11}]", "shield: targe, conditions: [shield raised]"
    )
    odds = attack_odds(fight.encounter, "Ada", "Orc", reaction="block")
    assert odds.outcomes == {0: Fraction(10, 20), 3: Fraction(9, 20), 14: Fraction(1, 20)}


@pytest.mark.rule("aubaine.flee")
def test_in_flight_all_six_dice_must_show_4_or_more(duel):
    odds = attack_odds(duel("conditions: [fleeing]", "ac: 0").encounter, "Ada", "Orc")
    assert odds.hit == Fraction(17, 20) ** 6


def agrees(result, chance):
    return abs(result.rate - chance) < 4 * sqrt(chance * (1 - chance) / FIGHTS)


def test_a_simulated_duel(duel):
    """The first hit kills. Ada starts, and hits 12 times in 20; the Orc, 11 times."""
    frail = "hp: 1, dies_at_zero: true, tactics: simple"
    result = simulate(duel(f"{frail}, {CLUB}", f"{frail}, ac: 14").encounter, fights=FIGHTS, seed=1)
    assert agrees(result, 0.6 / (1 - 0.4 * 0.45))


def test_a_simulated_shield_is_raised_and_blocks(duel):
    """Each needs one blow of 1 to fall, and the targe stops eight: Ada all but always wins."""
    frail = "hp: 1, dies_at_zero: true, weapons: [{name: Pin, damage: 1}]"
    bare, shielded = (
        simulate(duel(frail + shield, frail).encounter, fights=FIGHTS, seed=1)
        for shield in ("", ", shield: 1")
    )
    assert agrees(bare, 0.55 / (1 - 0.45**2))
    assert shielded.rate > 0.99


@pytest.mark.parametrize("name", ["towpath", "lock-house", "reed-beds"])
def test_the_bundled_encounters_are_for_the_heroes_to_win(name):
    assert simulate(example(f"aubaine/{name}", "en", edition="d20"), fights=20, seed=1).rate >= 0.6
