import pytest

from fracas.table.seats import GM, Seat
from fracas.table.views.reaction_odds import answer_counts, choice_odds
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


def test_a_contest_is_counted_exactly_and_a_little_at_a_time():
    fight = Skirmish(
        "cardenveil",
        "name: Orc, side: foes, hp: 20, initiative: 9, react: never, weapons: Gourdin",
        "name: Ada, side: heroes, hp: 20",
    ).do("attack Ada", dice=None)
    live, pauses = fight.table.live, 0
    count = answer_counts(live.fight, live.journal, GM)[1, "deter"]
    while not count.work(-1):
        pauses += 1
    # A branch a pause: the 400 results of two d20 once each, not once for each roll of the blow.
    assert 300 < pauses < 800
    # One d20 beats another 190 times in 400. The lowest of 3d4 is then over 1 in (3/4)^3 of rolls.
    hit = 190 / 400 * (3 / 4) ** 3 + 210 / 400 * 3 / 4
    assert odds_by_line(fight)["deter"]["hit"] == pytest.approx(hit)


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
    assert odds["interpose"]["instead"]["losses"] == [(7 - 2, 1)]


def test_the_odds_of_an_ability_that_reduces_an_ally_s_damage_fork_on_its_die():
    pad = "{name: Pad, cost: reaction, when: {event: taking damage, who: allies}, reduce: 1d4}"
    fight = Skirmish(
        "aubaine",
        "name: Orc, side: foes, initiative: 9, weapons: [{name: Axe, damage: 1d8}]",
        "name: Ada, side: heroes, hp: 20, initiative: 2",
        f"name: Bo, side: heroes, hp: 20, initiative: 1, abilities: [{pad}]",
    ).do("attack Ada", dice="9 9 3")
    padded, declined = odds_by_line(fight).values()
    assert (padded["losses"], padded["exact"]) == ([(0, 0.5), (1, 0.25), (2, 0.25)], True)
    assert declined["losses"] == [(3, 1)]
