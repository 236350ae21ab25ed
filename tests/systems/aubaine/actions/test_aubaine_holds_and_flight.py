"""Keeping a grapple or a Dodge going, and fleeing."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from fracas.odds import attack_odds
from fracas.systems.aubaine.two_d12 import fleeing_dice

WINS = "9 9 2 3"


@pytest.mark.rule("aubaine.grapple")
@pytest.mark.parametrize(
    "hands", ["weapons: [longsword]", "weapons: [dagger, dagger]", "weapons: [rapier], shield: 1"]
)
def test_a_grapple_needs_a_free_hand(duel, hands):
    fight = duel(hands)
    assert fight.refuses("grapple Orc") == "aubaine.grapple"
    assert fight.do("wield unarmed").do("grapple Orc", dice=WINS)["Orc"].conditions == [
        "restrained"
    ]


@pytest.mark.rule("aubaine.grapple")
@pytest.mark.parametrize(
    "lines",
    [
        ["let go"],
        ["move C2", "move D2"],
        ["place Orc D1", "end"],
        ["wield Longsword"],
        ["kill Ada"],
    ],
)
def test_what_ends_a_grapple(field, lines):
    fight = field("", ada="weapons: [rapier, longsword]", orc="react: never").do(
        "grapple Orc", dice=WINS
    )
    assert fight.do("move B2")["Orc"].conditions == ["restrained"]
    assert fight.do(*lines)["Orc"].conditions == []
    assert "grappling" not in fight["Ada"].marks


@pytest.mark.rule("aubaine.grapple")
def test_an_escape_frees_the_holders_hand(duel):
    fight = duel().do("grapple Orc", dice=WINS).do("end", "end", dice="9 9")
    assert fight["Ada"].marks == []
    assert fight.refuses("let go") == "aubaine.grapple"


@pytest.mark.rule("aubaine.dodge")
@pytest.mark.parametrize("way", ["attacks", "effects"])
def test_a_dodge_ends_at_speed_0(duel, way):
    fight = duel().do(f"dodge {way}", "condition Ada immobilised")
    assert fight["Ada"].marks == ["immobilised"]
    assert fight.do("end", "end").refuses("dodge") == "aubaine.dodge"


@pytest.mark.rule("aubaine.flee")
def test_a_hero_who_flees_has_triple_speed(field):
    fight = field("", "A2", orc="conditions: [dazed]", map=f"{'.' * 20} {'.' * 20}").do("flee")
    assert fight.refuses("move T1") == "aubaine.movement"
    assert fight.do("move S1")["Ada"].at == "S1"
    assert fight.do("end").refuses("flee") == "aubaine.flee"


@pytest.mark.rule("aubaine.flee")
@pytest.mark.parametrize(("dice", "verdict"), [("3 3 9 9 9", "fails"), ("1 4 9 9 9", "succeeds")])
def test_two_low_dice_are_a_critical_failure_in_flight(duel, dice, verdict):
    fight = duel("stats: {strength: 5}").do("flee").do("check strength against 10", dice=dice)
    assert verdict in fight.happened


@pytest.mark.rule("aubaine.flee")
def test_the_odds_in_flight(duel):
    """Against AC 0, it hits unless two dice of five show 3 or less."""
    odds = attack_odds(duel("conditions: [fleeing]", "ac: 0").encounter, "Ada", "Orc")
    assert odds.hit == Fraction(3, 4) ** 5 + 5 * Fraction(1, 4) * Fraction(3, 4) ** 4


@pytest.mark.parametrize("advantage", [-2, -1, 0, 1])
def test_the_dice_of_flight_against_every_way_that_they_fall(advantage):
    falls = [sorted(faces) for faces in product(range(1, 13), repeat=2 + abs(advantage))]
    kept = [faces[-2:] if advantage > 0 else faces[:2] for faces in falls]
    expected = Counter(2 if max(two) <= 3 else sum(two) for two in kept)
    assert fleeing_dice(advantage).outcomes().weights == expected
