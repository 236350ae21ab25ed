from fracas.table.choice_odds import choice_odds
from fracas.table.seats import GM
from fracas.testing import Skirmish


def test_the_odds_of_a_reaction_count_the_check_that_it_needs():
    fight = Skirmish(
        "cardenveil",
        "name: Orc, side: foes, hp: 20, initiative: 9, at: A1, react: never, weapons: Gourdin",
        "name: Ada, side: heroes, hp: 20, at: B1, react: never",
        "name: Bo, side: heroes, hp: 20, at: B5",
    ).do("attack Ada", dice=None)
    odds = choice_odds(fight.table.live.fight, fight.table.live.journal, GM)
    # A d4 misses on a 1. From 4 m, Bastion needs 3 + 2 x 4 = 11 on a d20: one chance in two.
    assert {each["line"]: each["hit"] for each in odds} == {"no": 3 / 4, "bastion": 3 / 8}
