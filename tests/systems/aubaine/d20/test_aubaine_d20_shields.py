"""Raising a shield, blocking with it, and breaking it."""

import pytest

from fracas.kit import Question

AXE = "weapons: [{name: Axe, damage: 1d12}]"
GUARD = "armour: leather, stats: {dexterity: 3}, shield: targe, weapons: [rapier, longsword]"


@pytest.fixture
def raised(duel):
    """The Orc's turn, with Ada's targe up."""
    return lambda ada="", orc="": duel(GUARD + ada, AXE + orc).do("raise", "end")


@pytest.mark.rule("aubaine.shield-raise")
def test_a_shield_gives_ac_only_while_it_is_raised(duel):
    fight = duel(GUARD, AXE).do("raise")
    assert fight["Ada"].counters["bonus_action"] == 0
    assert "miss" in fight.do("end").do("attack Ada", dice="14").happened
    assert fight.do("end", "end").do("attack Ada", dice="14 2")["Ada"].hp == 28


@pytest.mark.rule("aubaine.shield-raise")
def test_a_shield_that_is_put_away_is_no_longer_raised(duel):
    fight = duel(GUARD, AXE).do("raise", "wield Longsword")
    assert fight["Ada"].marks == []
    assert fight.do("end", "end").refuses("raise") == "aubaine.shield-raise"
    assert duel().refuses("raise") == "aubaine.shield-raise"


@pytest.mark.rule("aubaine.shield-block", "aubaine.broken")
def test_a_fresh_targe_stops_8_of_11_and_breaks(raised):
    fight = raised().do("attack Ada", "block", dice="15 11")
    ada = fight["Ada"]
    assert (ada.hp, ada.counters["durability"], ada.counters["reaction"]) == (27, 0, 0)
    assert fight.do("end").refuses("raise") == "aubaine.broken"
    assert fight.refuses("attack Orc with Targe") == "aubaine.broken"
    assert fight.refuses("grapple Orc") == "aubaine.grapple"


@pytest.mark.rule("aubaine.broken")
def test_only_a_repair_mends_a_shield(raised):
    fight = raised().do("attack Ada", "block", dice="15 11")
    assert fight.do("rest long")["Ada"].counters["durability"] == 0
    assert fight.do("repair Ada")["Ada"].counters["durability"] == 8
    assert fight.refuses("repair Ada") == "aubaine.broken"


@pytest.mark.rule("aubaine.shield-block")
def test_a_full_block_is_no_damage_but_other_effects_land(raised):
    trip = ", abilities: [{name: Trip, with_weapon: true, inflicts: prone}]"
    fight = raised(", conditions: [concentrating]", trip).do(
        "use Trip on Ada", "block", dice="15 5"
    )
    assert fight["Ada"].hp == 30
    assert {"concentrating", "prone"} <= set(fight["Ada"].marks)


@pytest.mark.rule("aubaine.shield-block")
@pytest.mark.parametrize(
    ("ruling", "dice"),
    [
        ("condition Ada blinded", "15 15 5"),
        ("condition Orc hidden", "15 15 5"),
        ("condition Ada dazed", "15 5"),
    ],
)
def test_no_block_unseen_or_with_no_reaction(raised, ruling, dice):
    assert raised().do(ruling).do("attack Ada", dice=dice)["Ada"].hp == 25


@pytest.mark.rule("aubaine.shield-block")
def test_only_an_attack_is_blocked(raised):
    fight = raised("", ", abilities: [{name: Din, damage: 4}]").do("use Din on Ada")
    assert fight["Ada"].hp == 26


@pytest.mark.rule("aubaine.shield-block")
def test_in_agonie_one_can_raise_but_not_block(duel):
    fight = duel(GUARD, AXE).do("damage Ada 30", "raise", "end").do("attack Ada", dice="15 15 5")
    assert (fight["Ada"].counters["agonie"], fight["Ada"].counters["durability"]) == (2, 8)


def test_skilled_tactics_raise_a_shield(duel):
    fight = duel("shield: targe, weapons: [rapier]").do("auto", dice=None)
    assert "shield_raised" in fight["Ada"].marks


@pytest.mark.parametrize(
    ("durability", "hp", "answer"), [(8, 30, "block"), (2, 30, "no"), (2, 5, "block")]
)
def test_skilled_tactics_keep_a_worn_shield_for_its_ac(raised, durability, hp, answer):
    fight = raised(f", current_hp: {hp}, counters: {{durability: {durability}}}").table.live.fight
    orc, ada = fight.fighters[1], fight.fighters[0]
    question = Question("block", "", orc, ada, 5)
    assert fight.game.tactics["skilled"].answer(fight, ada, question) == answer
