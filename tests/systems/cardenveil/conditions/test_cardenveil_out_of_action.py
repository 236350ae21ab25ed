"""Losing a turn, a Dodge, a hold or one's footing."""

import pytest

rule = pytest.mark.rule
pytestmark = rule("cardenveil.conditions")

UNABLE = ["downed", "paralysed", "petrified", "frozen", "asleep", "stunned", "hypnotised"]
DAZE = "[{name: Daze, inflicts: {condition: stunned, %s}}]"


@pytest.mark.parametrize("condition", [*UNABLE, "panicked"])
def test_whoever_cannot_act_stops_dodging_and_lets_go(duel, condition):
    fight = duel(bo={}).do("condition Orc grappled from Ada", "Ada: dodge")
    fight.do(f"condition Ada {condition}")
    assert not {"dodging", "grappling"} & set(fight["Ada"].marks)
    assert fight["Orc"].conditions == []


def test_an_aura_that_stops_a_creature_ends_its_dodge(duel):
    awe = "[{name: Awe, aura: {affects: foes, within: 2 m}, flags: no action}]"
    fight = duel(orc={"traits": awe}, at="A1 F1").do("dodge", "move D1")
    assert "dodging" not in fight["Ada"].marks


def test_an_ally_who_cannot_act_makes_no_attack_for_an_ability(duel):
    signal = {"abilities": "[{name: Signal, cost: free, strikes: 1, by: allies}]"}
    fight = duel(ada=signal, bo={}).do("Ada: use Signal on Orc", dice="4")
    assert fight.do("condition Bo stunned", "Ada: use Signal on Orc")["Orc"].hp == 56


def test_the_frozen_cannot_break_the_ice_while_paralysed(duel):
    fight = duel().do("condition Orc frozen against 2", "condition Orc paralysed")
    assert "frozen" in fight.do("attack Orc", dice="3")["Orc"].conditions


def test_the_prone_crawl_at_half_speed(duel):
    fight = duel(at="A1 Z1").do("condition Ada prone")
    assert fight.refuses("move H1") == "cardenveil.movement"
    assert fight.do("move C1", "stand")["Ada"].movement == 12 - 2 * 2 - 6


@pytest.mark.parametrize("line", ["move H1", "use Rush at H1"])
def test_being_tripped_ends_a_move(duel, line):
    wire = "[{name: Wire, when: {event: entering, who: foes, within: 7 m}, inflicts: prone}]"
    rush = {"abilities": "[{name: Rush, dash: 9 m}]"}
    assert duel(ada=rush, orc={"abilities": wire}, at="A1 J1").do(line)["Ada"].at == "C1"


@rule("cardenveil.duration-creature")
@pytest.mark.parametrize("lasting", ["turns: 1", "until: end of its next turn"])
@pytest.mark.parametrize(("first", "then"), [((), []), (("move Y1",), ["stunned"])])
def test_a_turn_with_nothing_spent_is_the_one_that_a_stun_costs(duel, lasting, first, then):
    fight = duel(ada={"abilities": DAZE % lasting}, at="H1 Z1", gm=True).do(*first)
    fight.do("Ada: intervene", "Ada: use Daze on Orc", "Ada: no", "end", "end", dice="20")
    assert fight["Orc"].conditions == then


@rule("cardenveil.duration-creature")
def test_a_stun_that_the_gm_gives_costs_one_turn_too(duel):
    assert duel(gm=True).do("condition Orc stunned for 1", "end", "end")["Orc"].conditions == []


@rule("cardenveil.duration-creature")
def test_damage_for_one_turn_is_still_dealt_once(duel):
    burn = "[{name: Burn, inflicts: {condition: exposed, turns: 1, damage: 3, type: arcane}}]"
    fight = duel(ada={"abilities": burn}, gm=True)
    fight.do("Ada: intervene", "Ada: use Burn on Orc", "Ada: no", *["end"] * 4, dice="20")
    assert fight["Orc"].hp == 57
