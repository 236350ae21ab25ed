"""What a Skill costs besides Energy, and how often it can be played."""

from fractions import Fraction

import pytest

from fracas.odds import attack_odds


def skill(keys):
    return f"abilities: [{{name: Rite, damage: 4, {keys}}}]"


@pytest.mark.rule("aubaine.hp-cost")
def test_an_hp_cost_is_no_damage(duel):
    wards = "traits: [{name: Hide, resistances: [all], modifiers: [{to: damaged, bonus: -1}]}]"
    fight = duel(f"{skill('hp_cost: 1d4')}, {wards}, conditions: [concentrating]")
    fight.do("temporary Ada 5").do("use Rite on Orc", dice="3")
    assert (fight["Ada"].hp, fight["Ada"].counters["temporary_hp"], fight["Orc"].hp) == (27, 5, 26)
    assert "concentrating" in fight["Ada"].marks


@pytest.mark.rule("aubaine.hp-cost")
def test_an_hp_cost_can_bring_agonie_which_then_bars_it(duel):
    fight = duel(f"current_hp: 3, {skill('hp_cost: 5, cost: free')}").do("use Rite on Orc")
    assert (fight["Ada"].hp, fight["Ada"].counters["agonie"], fight["Orc"].hp) == (0, 3, 26)
    assert fight.refuses("use Rite on Orc") == "aubaine.agonie"


def test_the_odds_go_through_an_hp_cost(duel):
    """A cost of 3 or 4 kills its user before it strikes; else 2d12 reach 12 in 89 ways of 144."""
    frail = f"hp: 3, dies_at_zero: true, {skill('hp_cost: 1d4, roll: strength')}"
    odds = attack_odds(duel(frail).encounter, "Ada", "Orc", ability="Rite")
    assert odds.outcomes[4] == Fraction(89, 288)


def test_a_trigger_asks_before_it_takes_hp(duel):
    fight = duel(skill("hp_cost: 2, when: hit")).do("attack Orc", dice="9 9 1")
    assert fight.do("no")["Ada"].hp == 30


def test_tactics_do_not_pay_more_hp_than_a_skill_is_worth(duel):
    fight = duel(f"weapons: [dagger], {skill('hp_cost: 25')}").do("auto", dice=None)
    assert fight["Ada"].hp == 30


@pytest.mark.rule("aubaine.movement-cost")
@pytest.mark.parametrize(
    ("cost", "furthest", "too_far"), [("half", "D2", "E2"), ("3 m", "E2", "F2")]
)
def test_a_skill_is_paid_from_movement(field, cost, furthest, too_far):
    ada = skill(f"movement_cost: {cost}, range: 30 m")
    fight = field("", "P1", ada=ada).do("use Rite on Orc")
    assert fight.refuses(f"move {too_far}") == "aubaine.movement"
    assert fight.do(f"move {furthest}")["Ada"].at == furthest
    walked = field("", "P1", ada=ada).do(f"move {too_far}")
    assert walked.refuses("use Rite on Orc") == "aubaine.movement-cost"


@pytest.mark.rule("aubaine.mana")
def test_mana_pays_for_spells_first_and_comes_back_with_rest(duel):
    fight = duel(f"energy: 2, mana: 4, {skill('energy: 5, tags: [spell]')}").do("use Rite on Orc")
    assert (fight["Ada"].counters["mana"], fight["Ada"].counters["energy"]) == (0, 1)
    assert fight.do("rest short")["Ada"].counters["mana"] == 2


@pytest.mark.rule("aubaine.mana")
@pytest.mark.parametrize("keys", ["energy: 3", "energy: 7, tags: [spell]"])
def test_what_mana_does_not_pay_for(duel, keys):
    assert duel(f"energy: 2, mana: 4, {skill(keys)}").refuses("use Rite on Orc") == "aubaine.energy"


@pytest.mark.rule("aubaine.recharge")
@pytest.mark.parametrize(
    ("per", "too_soon", "enough"),
    [
        ("hour", "end", "rest short"),
        ("short rest", "end", "rest long"),
        ("long rest", "rest short", "rest long"),
    ],
)
def test_uses_come_back(duel, per, too_soon, enough):
    fight = duel(skill(f"cost: free, uses: 2, per: {per}"))
    fight.do("use Rite on Orc", "use Rite on Orc", too_soon, "end", *["end"] * (too_soon != "end"))
    assert fight.refuses("use Rite on Orc") == "aubaine.energy"
    assert fight.do(enough, "use Rite on Orc")["Orc"].hp == 18


@pytest.mark.rule("aubaine.recharge")
def test_a_use_for_each_turn_comes_back_in_anybodys(duel):
    fight = duel(skill("when: damaged, uses: 1, per: turn"), "weapons: [dagger]")
    fight.do("end").do("attack Ada", dice="9 9 1")
    assert fight["Orc"].hp == 26
    assert fight.table.live.fight.fighters[0].stock["Rite"] == 0
    assert fight.do("end").table.live.fight.fighters[0].stock["Rite"] == 1
