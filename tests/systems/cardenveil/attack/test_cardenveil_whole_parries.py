"""An attack that is wholly parried is a miss. Ada's flail adds 3, and the orc's parries 4."""

from fractions import Fraction

import pytest

from fracas import attack_odds

rule = pytest.mark.rule

# With 4 more from its helmet, it stops a die of 5 or less.
GUARDED = {"react": "parry", "armour": "{helmet: {deflection: 4}}"}
WALL = {"react": "parry", "armour": "{helmet: {deflection: 30}}"}


def trick(keys):
    return f"[{{name: Trick, cost: free, {keys}, inflicts: {{condition: slowed, turns: 1}}}}]"


@rule("cardenveil.feint", "cardenveil.unique-weapons")
def test_a_whip_trips_nobody(duel):
    fight = duel(ada={"weapons": "[Whip]", "react": "opportunity"}, orc=WALL, at="A1 D1", gm=True)
    assert fight.do("move E1", dice="4 4 3")["Orc"].conditions == []
    assert "foiled" in fight.happened


@rule("cardenveil.feint", "cardenveil.impact")
@pytest.mark.parametrize(("weapon", "dice"), [("Flail", "8 1"), ("Maul", "12 1")])
def test_a_critical_neither_unbalances_nor_pushes(duel, weapon, dice):
    orc = duel(ada={"weapons": f"[{weapon}]"}, orc=WALL, at="A1 B1").do("attack Orc", dice=dice)
    assert (orc["Orc"].marks, orc["Orc"].at) == (["feint"], "B1")


@rule("cardenveil.feint")
@pytest.mark.parametrize(
    ("keys", "line", "stopped", "through"),
    [
        ({"abilities": trick("with_weapon: true")}, "use Trick on Orc", "5", "6"),
        ({"abilities": trick("when: hit")}, "attack Orc", "5", "6"),
        (
            {"traits": f"[{{name: Sly, abilities: {trick('when: hit, damage: 1')}}}]"},
            "attack Orc",
            "4",
            "5",
        ),
    ],
)
def test_what_rides_on_a_hit_needs_some_damage_to_get_past(duel, keys, line, stopped, through):
    def conditions(dice):
        ada = keys | {"react": "trigger"}
        return duel(ada=ada, orc=GUARDED).do(line, dice=dice)["Orc"].conditions

    assert (conditions(stopped), conditions(through)) == ([], ["slowed"])


@rule("cardenveil.feint")
def test_it_sets_off_what_waits_for_a_miss(duel):
    fight = duel(ada={"abilities": trick("when: miss"), "react": "trigger"}, orc=GUARDED)
    assert fight.do("attack Orc", dice="5")["Orc"].conditions == ["slowed"]


@rule("cardenveil.feint", "cardenveil.token-curve", "cardenveil.token-echo")
def test_no_token_is_added_to_it_afterwards(duel):
    fight = duel(ada={"weapons": "[Staff]"}, orc=GUARDED, imp={}).do("attack Orc", dice="5")
    assert fight.refuses("token curve Imp") == "cardenveil.token-curve"
    assert fight.refuses("token echo") == "cardenveil.token-echo"


@rule("cardenveil.token-curve")
def test_each_target_of_a_declared_curve_parries_for_itself(duel):
    fight = duel(orc=GUARDED, imp={}).do("attack Orc curving Imp", dice="5")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (60, 30 - 8)
    fight = duel(imp=WALL).do("attack Orc curving Imp", dice="8 1")
    assert (fight["Orc"].marks, fight["Imp"].marks) == (["off_balance"], ["feint"])


@rule("cardenveil.feint")
def test_the_odds_count_it_as_a_miss(duel):
    odds = attack_odds(duel(orc=GUARDED).encounter, "Ada", "Orc", reaction="parry")
    assert float(odds.hit) == pytest.approx(3 / 8)
    # A parry of 12 also stops an 8 that a 1 follows.
    stout = GUARDED | {"armour": "{helmet: {deflection: 8}}"}
    odds = attack_odds(duel(orc=stout).encounter, "Ada", "Orc", reaction="parry")
    assert odds.hit == odds.critical
    assert float(odds.hit) == pytest.approx(7 / 64)
    assert odds.outcomes[0] == Fraction(57, 64)


@rule("cardenveil.damage-types")
@pytest.mark.parametrize(
    ("own", "added", "taken"), [("piercing", "psychic", 4), ("psychic", "fire", 5)]
)
def test_only_what_is_not_psychic_is_parried(duel, own, added, taken):
    ada = {
        "weapons": f"[{{name: Spike, damage: 1d8, type: {own}}}]",
        "abilities": f"[{{name: Trick, with_weapon: true, damage: 1d6, type: {added}}}]",
    }
    orc = duel(ada=ada, orc=WALL).do("use Trick on Orc", dice="2 4")["Orc"]
    assert (orc.hp, orc.marks) == (60 - taken, [])
