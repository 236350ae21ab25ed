"""Rests, days and recalls, with only the party at the table."""

import pytest

from fracas.testing import Skirmish

ADA = "name: Ada, side: heroes, level: 2, hp: 30, mp: 12, hit_dice: 2d4, stats: {WIS: %d}"


def weary(wisdom=1):
    return Skirmish("nx", ADA % wisdom + ", current_hp: 5, counters: {mp: 0}")


def bereaved(purse=100, friend=100):
    return Skirmish(
        "nx",
        f"name: Ada, side: heroes, hp: 30, current_hp: 9, xp: 1, money: {friend}",
        f"name: Bo, side: heroes, level: 4, hp: 20, hit_dice: 1d6, xp: 5, ap: 3, money: {purse}",
    ).do("kill Bo")


def vigour(fight):
    return fight["Ada"].hp, fight["Ada"].counters["mp"]


def purses(fight):
    return [fight[name].counters.get("money", 0) for name in ("Bo", "Ada")]


@pytest.mark.rule("nx.short-rest")
def test_a_short_rest_gives_hp_or_mp_and_not_both():
    assert vigour(weary().do("rest short hp", dice="3 4")) == (5 + 2 + 7, 0)
    assert vigour(weary().do("rest short mp")) == (5, 3)
    assert weary().refuses("rest short hp mp") == "nx.short-rest"


@pytest.mark.rule("nx.short-rest")
def test_a_short_rest_gives_at_least_one_mp_as_often_as_wanted():
    assert vigour(weary(wisdom=-4).do(*["rest short mp"] * 4)) == (5, 4)


@pytest.mark.rule("nx.short-rest")
def test_the_player_chooses_unless_only_one_is_lacking():
    fight = weary().do("rest short")
    assert (fight.question["who"], fight.question["options"]) == ("Ada", ["hp", "mp"])
    assert vigour(fight.do("mp")) == (5, 3)
    assert vigour(fight.do("heal Ada 25", "rest short")) == (30, 6)


@pytest.mark.rule("nx.long-rest")
def test_a_relaxed_night_gives_everything():
    assert vigour(weary().do("rest long")) == (30, 12)


@pytest.mark.rule("nx.long-rest")
def test_a_stressful_night_is_three_short_rests_each_with_its_choice():
    assert vigour(weary().do("rest long stressful hp mp hp", dice="1 1 2 2")) == (15, 3)
    assert vigour(weary().do("rest stressful", "mp", "mp").do("hp", dice="1 1")) == (9, 6)
    assert weary().refuses("rest stressful hp mp") == "nx.long-rest"


@pytest.mark.rule("nx.soul")
def test_days_two_and_three_cost_forty_each_and_then_the_soul_is_lost():
    fight = bereaved(purse=50)
    assert purses(fight.do("day")) == [10, 100]
    assert purses(fight.do("day")) == [0, 70]
    assert fight["Bo"].conditions == []
    assert purses(fight.do("day")) == [0, 70]
    assert fight.refuses("recall Bo by Ada") == "nx.soul"


@pytest.mark.rule("nx.soul")
def test_a_fee_that_cannot_be_found_loses_the_soul_and_takes_nothing():
    fight = bereaved(purse=20, friend=19).do("day")
    assert (fight["Bo"].conditions, purses(fight)) == (["soul_lost"], [20, 19])


@pytest.mark.rule("nx.soul")
def test_companions_need_not_pay():
    assert bereaved(purse=20).do("day unaided")["Bo"].conditions == ["soul_lost"]
    assert purses(bereaved(purse=20).do("day 2 paid by Ada")) == [0, 40]


@pytest.mark.rule("nx.recall")
def test_the_recalled_have_one_hp_no_xp_no_ap_and_their_level():
    fight = bereaved().do("day 2", "recall Bo by Ada first")
    bo = fight["Bo"]
    assert (bo.status, bo.hp, bo.stats["level"]) == ("up", 1, 4)
    assert [bo.counters[key] for key in ("xp", "ap", "days_dead")] == [0, 0, 0]
    assert fight["Ada"].counters["xp"] == 0


@pytest.mark.rule("nx.recall", "nx.long-rest")
def test_the_party_rests_after_the_ritual():
    fight = bereaved().do("recall Bo by Ada")
    assert (fight["Ada"].hp, fight["Bo"].hp, purses(fight)) == (30, 20, [100, 100])
    fight = bereaved().do("recall Bo by Ada stressful", dice="1 1 1 1 1 1")
    assert fight["Bo"].hp == 1 + 3 * (4 + 1)


@pytest.mark.rule("nx.recall")
def test_the_ritual_needs_a_living_companion_with_xp():
    assert bereaved().do("set Ada xp 0").refuses("recall Bo by Ada") == "nx.recall"
    assert bereaved().refuses("recall Ada by Ada") == "nx.recall"
    fight = bereaved().do("kill Ada")
    assert fight.refuses("recall Bo by Ada") == "nx.recall"
    assert purses(fight.do("day")) == [100, 100]


@pytest.mark.rule("nx.recall")
def test_the_soul_goes_back_to_its_body_unless_that_was_destroyed():
    def grave():
        party = (
            "name: Ada, side: heroes, hp: 9, xp: 1, at: A1",
            "name: Bo, side: heroes, hp: 9, at: F1",
        )
        return Skirmish("nx", *party, map="......").do("kill Bo")

    assert grave().do("recall Bo by Ada")["Bo"].at == "F1"
    bo = grave().do("destroy Bo", "recall Bo by Ada")["Bo"]
    assert (bo.at, bo.conditions) == ("B1", [])
