"""Tokens on a basic attack. Ada's flail adds 3 for Strength, and her staff 3 for Spirit."""

import pytest

rule = pytest.mark.rule

STAFF = {"weapons": "[{base: Staff, type: fire}]"}
RATS = {"name": "Rat", "count": 2}


def lost(fight, *names):
    return [fight[name].max_hp - fight[name].hp for name in names]


def next_turn(fight):
    fight.do("end")
    while fight.state["phase"] == "gm":
        fight.do("end")
    return fight


@rule("cardenveil.token-double")
@pytest.mark.parametrize("lines", [["attack Orc doubled"], ["attack Orc", "token double"]])
def test_a_strength_token_is_a_second_whole_attack(duel, lines):
    fight = duel()
    fight.table.do("dice 4 5")
    fight.do(*(f"Ada: {line}" for line in lines))
    counters = fight["Ada"].counters
    assert lost(fight, "Orc") == [7 + 8]
    assert (counters["strength_tokens"], counters["bonus_action"]) == (3, 1)


@rule("cardenveil.token-double")
def test_a_token_needs_a_basic_attack_of_this_round(duel):
    fight = duel(ada={"abilities": "[{name: Lunge, with_weapon: yes, damage: 1}]"})
    fight.do("Ada: use Lunge on Orc", dice="4")
    assert fight.refuses("Ada: token double") == "cardenveil.token-double"
    next_turn(fight.do("Ada: attack Orc", dice="4"))
    assert fight.refuses("Ada: token double") == "cardenveil.token-double"


@rule("cardenveil.token-curve")
def test_one_roll_hits_three_and_each_parries_for_itself(duel):
    fight = duel(orc={"react": "parry"}, imp=RATS | {"armour": "{deflection: 1}", "react": "parry"})
    fight.do("Rat 2: react parry never", "Ada: attack Orc curving Rat 1, Rat 2", dice="6")
    assert lost(fight, "Orc", "Rat 1", "Rat 2") == [9 - 4, 9 - 5, 9]
    assert fight["Ada"].counters["agility_tokens"] == 2


@rule("cardenveil.token-curve")
def test_a_curve_takes_three_different_creatures_within_reach(duel):
    fight = duel(imp={"name": "Rat", "count": 3}).do("Ada: attack Orc", dice="6")
    for others in ("Orc", "Rat 1, Rat 2, Rat 3"):
        assert fight.refuses(f"Ada: token curve {others}") == "cardenveil.token-curve"
    far = duel(imp={}, at="A1 B1 H1")
    assert far.refuses("Ada: attack Orc curving Imp") == "cardenveil.token-curve"


@rule("cardenveil.token-curve")
def test_a_curve_follows_one_unbroken_move(duel):
    fight = duel(imp=RATS, at="A1 D2 [H2,L2]").do("Ada: move C1", "Ada: attack Orc", dice="6")
    fight.do("Ada: move G1", "Ada: token curve Rat 1", "Ada: move K1", "Ada: token curve Rat 2")
    assert lost(fight, "Orc", "Rat 1", "Rat 2") == [9, 9, 9]
    assert (fight["Ada"].counters["agility_tokens"], fight["Ada"].movement) == (2, 2)


@rule("cardenveil.token-echo")
def test_an_echo_deals_twice_as_much_as_the_next_turn_starts(duel):
    fight = duel(ada=STAFF, orc={"resistances": "[fire]"})
    fight.do("Ada: attack Orc", "Ada: token echo", dice="7")
    assert lost(fight.do("end"), "Orc") == [5]
    assert lost(fight.do("end"), "Orc") == [5 + 10]
    assert lost(next_turn(fight), "Orc") == [15]


@rule("cardenveil.token-echo")
def test_a_physical_attack_has_no_echo(duel):
    assert duel().refuses("Ada: attack Orc echoed") == "cardenveil.token-echo"


@rule("cardenveil.token-command")
def test_an_ally_attacks_at_once_and_for_nothing(duel):
    fight = duel(bo={}).do("Ada: token command Bo on Orc", dice="5")
    assert lost(fight, "Orc") == [5]
    assert (fight["Bo"].counters["action"], fight["Ada"].counters["social_tokens"]) == (1, 2)
    far = duel(bo={}, at="A1 B1 H1")
    assert far.refuses("Ada: token command Bo on Orc") == "cardenveil.token-command"


@rule("cardenveil.token-stack")
@pytest.mark.parametrize(
    "lines",
    [
        ["attack Orc doubled curving Rat 1, Rat 2 echoed"],
        ["attack Orc", "token echo", "token curve Rat 1, Rat 2", "token double"],
        ["attack Orc", "token double", "token curve Rat 1", "token echo", "token curve Rat 2"],
    ],
)
def test_tokens_multiply_in_any_order(duel, lines):
    fight = duel(ada={"weapons": "[Staff]"}, imp=RATS | {"hp": 50})
    fight.table.do("dice 2 3")
    fight.do(*(f"Ada: {line}" for line in lines))
    assert lost(fight, "Orc", "Rat 1", "Rat 2") == [5 + 6] * 3
    assert lost(next_turn(fight), "Orc", "Rat 1", "Rat 2") == [33] * 3


@rule("cardenveil.token-stack")
def test_a_commanded_attack_gets_the_other_tokens(duel):
    fight = duel(bo={}, imp={}).do("Ada: token command Bo on Orc doubled", dice="2 3")
    assert lost(fight.do("Ada: token curve Imp"), "Orc", "Imp") == [5, 5]
    assert fight["Bo"].counters["strength_tokens"] == 1


@rule("cardenveil.token-stack")
def test_each_pool_adds_to_one_attack_a_round(duel):
    fight = duel().do("Ada: attack Orc doubled", dice="2 2")
    assert fight.refuses("Ada: attack Orc doubled") == "cardenveil.token-stack"
    next_turn(fight.do("Ada: token draw")).do("Ada: attack Orc doubled", dice="2 2")
    assert fight["Ada"].counters["strength_tokens"] == 1


@rule("cardenveil.tokens")
def test_a_foe_has_no_token(duel):
    assert duel(gm=True).refuses("attack Ada doubled") == "cardenveil.tokens"
