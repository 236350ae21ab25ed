import pytest

from fracas.table.choice_odds import choice_odds
from fracas.table.seats import GM, Seat
from fracas.testing import Skirmish


def odds_by_line(fight, seat=GM):
    live = fight.table.live
    return {each["line"]: each for each in choice_odds(live.fight, live.journal, seat)}


def test_the_odds_of_a_bastion_count_its_check_and_the_blow_that_it_draws():
    fight = Skirmish(
        "cardenveil",
        "name: Orc, side: foes, hp: 20, initiative: 9, at: A1, react: never, weapons: Gourdin",
        "name: Ada, side: heroes, hp: 20, at: B1, react: never",
        "name: Bo, side: heroes, hp: 1, at: B5",
    ).do("attack Ada", dice=None)
    odds = odds_by_line(fight)
    # A d4 misses on a 1. From 4 m, Bastion needs 3 + 2 x 4 = 11 on a d20: one chance in two.
    assert {line: each["hit"] for line, each in odds.items()} == {"no": 3 / 4, "bastion": 3 / 8}
    instead = odds["bastion"]["instead"]
    assert (instead["target"], instead["drop"]) == ("Bo", pytest.approx(3 / 8))
    assert odds["no"]["instead"] is None


@pytest.mark.parametrize("seat", [GM, Seat(hero=2)])
def test_whoever_interposes_is_shown_what_their_armour_lets_through(seat):
    fight = Skirmish(
        "plaies",
        "name: Orc, side: foes, hp: 20, weapons: [{name: Axe, damage: 1d8}]",
        "name: Ada, side: heroes, hp: 20, initiative: 2",
        "name: Bo, side: heroes, hp: 20, initiative: 1, stats: {CON: 2}, armour: CON",
    ).do("end", "end")
    odds = odds_by_line(fight.do("attack Ada", dice="7"), seat)
    assert (odds["no"]["mean"], odds["interpose"]["mean"]) == (7, 0)
    assert odds["interpose"]["instead"]["losses"] == [[7 - 2, 1]]
