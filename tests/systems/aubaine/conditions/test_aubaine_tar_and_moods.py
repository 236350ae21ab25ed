"""Tar's stages; the enraged, the furious, the charmed and the deaf."""

import pytest

rule = pytest.mark.rule

SMEAR = "abilities: [{name: Smear, cost: free, dc: 18, inflicts: tar}]"
IMP = "name: Imp, side: foes, hp: 30, initiative: 1, at: {}"


@rule("aubaine.tar")
def test_liquid_tar_burns_as_each_turn_ends(duel):
    fight = duel().do("condition Orc tar", "end")
    assert (fight["Orc"].conditions, fight["Orc"].hp) == (["liquid_tar"], 30)
    assert fight.do("end")["Orc"].hp == 29


@rule("aubaine.tar")
@pytest.mark.parametrize(
    ("stat", "dice"), [("strength", "9 9 1"), ("dexterity", "9 9 1"), ("spirit", "9 1")]
)
def test_solid_tar_hinders_the_bodys_saves_and_does_not_burn(duel, total, stat, dice):
    fight = duel(f"abilities: [{{name: Jinx, dc: 10, resist: {stat}, inflicts: prone}}]")
    fight.do("condition Orc tar", "condition Orc tar").do("use Jinx on Orc", dice=dice)
    assert (total(fight), fight["Orc"].conditions) == (10, ["solid_tar"])
    assert fight.do("end", "end")["Orc"].hp == 30


@rule("aubaine.tar")
@pytest.mark.parametrize(("save", "imp"), [("9 8 2 5", 25), ("9 9 2", 30)])
def test_more_tar_bursts_against_the_first_dc(duel, save, imp):
    fight = duel(f"at: A1, {SMEAR}", "at: B1", IMP.format("D1"), map="........")
    fight.do("use Smear on Orc", "condition Orc tar", "condition Orc tar", "place Ada H1")
    fight.do("condition Orc tar", dice=save)
    assert (fight["Orc"].hp, fight["Orc"].conditions, fight["Imp"].hp) == (28, [], imp)
    assert fight.do("condition Orc tar")["Orc"].conditions == ["liquid_tar"]


@rule("aubaine.tar")
def test_explosive_tar_bursts_at_the_end_of_the_next_turn_that_it_starts(duel):
    fight = duel().do(*["condition Ada tar"] * 3)
    assert fight.refuses("scrape") == "aubaine.tar"
    assert fight.do("end", "end")["Ada"].conditions == ["explosive_tar"]
    fight.do("end", dice="4")
    assert (fight["Ada"].hp, fight["Ada"].conditions) == (26, [])


@rule("aubaine.tar")
@pytest.mark.parametrize("stage", [1, 2])
@pytest.mark.parametrize(("who", "line"), [("Ada", "scrape"), ("Orc", "scrape Orc")])
def test_an_action_scrapes_tar_off(duel, stage, who, line):
    fight = duel().do(*[f"condition {who} tar"] * stage, line)
    assert (fight[who].conditions, fight["Ada"].counters["action"]) == ([], 0)


@rule("aubaine.enraged")
def test_the_enraged_resist_weapons_and_trade_wit_for_strength(duel, total):
    fight = duel("conditions: [enraged]")
    fight.do(*(f"damage Ada 4 {type}" for type in ("slashing", "piercing", "bludgeoning", "fire")))
    assert fight["Ada"].hp == 20
    assert total(fight.do("check strength", dice="2 5 9")) == 14
    assert total(fight.do("check intelligence", dice="2 5 9")) == 7


@rule("aubaine.fury")
def test_fury_adds_a_die_to_attacks_alone(duel):
    fight = duel("conditions: [fury], abilities: [{name: Hex, cost: free, damage: 1}]")
    assert fight.do("attack Orc", dice="6 6 2 5").do("use Hex on Orc")["Orc"].hp == 22


@rule("aubaine.enraged", "aubaine.fury")
def test_rage_and_fury_end_at_0_hp(duel):
    fight = duel("conditions: [enraged, fury]").do("damage Ada 30")
    assert fight["Ada"].conditions == ["agonie", "prone"]


@rule("aubaine.charmed")
@pytest.mark.parametrize(
    ("line", "dice", "result"),
    [
        ("charisma against Orc", "2 5 9 3 3", 14),
        ("charisma against Imp", "2 5 3 3", 7),
        ("spirit against Orc", "2 5 3 3", 7),
    ],
)
def test_a_charmer_has_advantage_with_charisma_on_the_charmed(duel, total, line, dice, result):
    imp = "name: Imp, side: foes, hp: 5, initiative: 1"
    fight = duel("abilities: [{name: Wink, inflicts: charmed}]", "", imp).do("use Wink on Orc")
    assert total(fight.do(f"oppose {line}", dice=dice)) == result


@rule("aubaine.hearing")
def test_a_shout_does_nothing_to_the_deaf(duel):
    shouts = """{name: Boo, tags: shout, damage: 1},
        {name: Roar, tags: shout, area: around 6 m, damage: 2}"""
    orc = "at: B1, conditions: [deafened]"
    fight = duel(f"at: A1, abilities: [{shouts}]", orc, IMP.format("C1"), map="....")
    assert fight.refuses("use Boo on Orc") == "aubaine.hearing"
    fight.do("use Roar")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (30, 28)


@rule("aubaine.hearing")
@pytest.mark.parametrize(
    ("answer", "dice", "outcome"), [("yes", "", "fails"), ("no", "9 9", "succeeds")]
)
def test_the_deaf_fail_a_roll_that_needs_hearing(duel, answer, dice, outcome):
    fight = duel("conditions: [deafened]").do("check spirit + perception against 10")
    assert fight.do(answer, dice=dice).happened[-1] == outcome
