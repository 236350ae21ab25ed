from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from fracas.dice import Source, parse
from fracas.errors import InputError
from fracas.odds import attack_odds
from fracas.systems.plaies.attack.roll import AttackRoll
from fracas.systems.plaies.attack.roll_result import damage_of

pytestmark = pytest.mark.rule("plaies.attack")


@pytest.mark.parametrize(
    ("weapon", "advantage", "dice", "loss", "verdict"),
    [
        ("Axe", 0, "5", 8, "hit"),
        ("Axe", 0, "1", 0, "miss"),
        ("Axe", 0, "8 8 1", 20, "critical"),
        ("Maul", 0, "1 6", 0, "miss"),
        ("Maul", 0, "2 6", 11, "hit"),
        ("Maul", 0, "6 1 4", 14, "critical"),
        ("Axe", 1, "1 4", 7, "hit"),
        ("Axe", -1, "8 1", 0, "miss"),
        ("Maul", 1, "2 6 3 5", 17, "critical"),  # the first die is the first one left
        ("Maul", 1, "1 5 1", 9, "hit"),  # a tie drops the leftmost
        ("Maul", -1, "6 2 6", 11, "hit"),
    ],
)
def test_the_first_die_decides(fight, weapon, advantage, dice, loss, verdict):
    duel = fight().do(f"advantage Ada {advantage}").do(f"attack Orc with {weapon}", dice=dice)
    assert duel["Orc"].hp == 50 - loss
    assert verdict in duel.happened


def test_each_further_attack_has_one_more_disadvantage_until_the_turn_ends(fight):
    duel = fight().do("attack Orc", dice="2").do("attack Orc", dice="7 3")
    assert duel.do("attack Orc", dice="8 4 6")["Orc"].hp == 50 - 5 - 6 - 7
    assert duel.do("end", "end", "end").do("attack Orc", dice="2")["Orc"].hp == 27


def test_an_advantage_cancels_the_second_attacks_disadvantage(fight):
    duel = fight().do("attack Orc", dice="1").do("advantage Ada 1")
    assert duel.do("attack Orc", dice="4")["Orc"].hp == 43


def test_a_weapon_uses_its_own_stat_or_else_dex_from_afar(fight):
    arms = "weapons: [{name: Bow, damage: 1d6, range: 9 m}, {name: Rod, damage: 1d6, stat: CON}]"
    assert fight(arms).do("attack Orc", dice="3")["Orc"].hp == 46
    assert fight(arms).do("attack Orc with Rod", dice="3")["Orc"].hp == 45


def test_explosions_come_after_the_rest_of_the_damage(fight):
    duel = fight("weapons: [{name: Brand, damage: 1d8 + 1d4}]")
    assert duel.do("attack Orc", dice="8 4 7")["Orc"].hp == 50 - 19 - 3


def test_flat_damage_never_misses(fight):
    assert fight("weapons: [{name: Pin, damage: 2}]").do("attack Orc")["Orc"].hp == 45


def test_a_target_must_be_in_reach(fight):
    assert fight("at: A1", None, "at: C1").refuses("attack Orc") == "plaies.attack"


def test_only_an_ability_that_attacks_misses_or_explodes(fight):
    spells = "abilities: [{name: Dart, damage: 1d6}, {name: Ray, attack: true, damage: 1d6}]"
    assert fight(spells).do("use Dart on Orc", dice="1")["Orc"].hp == 49
    assert fight(spells).do("use Dart on Orc", dice="6")["Orc"].hp == 44
    assert fight(spells).do("use Ray on Orc", dice="1")["Orc"].hp == 50
    assert fight(spells).do("use Ray on Orc", dice="6 2")["Orc"].hp == 42


def test_an_ability_adds_its_dice_to_a_weapon_that_hits(fight):
    smite = "abilities: [{name: Smite, with_weapon: true, damage: 1d4}]"
    assert fight(smite).do("use Smite on Orc", dice="5 4")["Orc"].hp == 38
    assert fight(smite).do("use Smite on Orc", dice="1")["Orc"].hp == 50


def test_one_roll_serves_an_attack_on_several(fight):
    duel = fight("abilities: [{name: Fork, attack: true, damage: 1d6, targets: 2}]", orc="count: 2")
    duel.do("use Fork on Orc 1, Orc 2", dice="4")
    assert (duel["Orc 1"].hp, duel["Orc 2"].hp, duel["Ada"].counters["attacks_made"]) == (46, 46, 1)


@pytest.mark.parametrize("damage", ["2d6kh1", "1d6!", "2 * 1d6", "1d1", "100d6"])
def test_dice_with_no_plain_first_die_are_refused(fight, damage):
    with pytest.raises(InputError, match="first"):
        fight(f"weapons: [{{name: Odd, damage: {damage}}}]")


def test_exact_odds_of_a_d8(fight):
    odds = attack_odds(fight().encounter, "Ada", "Orc")
    assert odds.outcomes[0] == odds.outcomes[5] == odds.outcomes[10] == Fraction(1, 8)
    assert 11 not in odds.outcomes
    assert odds.outcomes[12] == Fraction(1, 64)
    assert odds.outcomes[20] == Fraction(1, 512)
    assert 0 < 1 - sum(odds.outcomes.values()) < 1e-9


def test_exact_odds_with_ten_advantages(fight):
    duel = fight().encounter
    assert attack_odds(duel, "Ada", "Orc", advantage=10).outcomes[0] == Fraction(1, 8**11)
    # Two dice kept of twelve: the first is a 1 only if all are, or all but the last.
    maul = attack_odds(duel, "Ada", "Orc", weapon="Maul", advantage=10)
    assert maul.outcomes[0] == Fraction(1 + 5, 6**12)


@pytest.mark.rule("plaies.parry")
def test_exact_odds_against_a_parry(fight):
    # 1d8 + 2 against Armour 4: a 1 misses and a 2 is stopped.
    odds = attack_odds(fight().encounter, "Orc", "Ada", reaction="parry")
    assert (odds.outcomes[0], odds.outcomes[5]) == (Fraction(2, 8), Fraction(1, 8))


class Scripted(Source):
    def __init__(self, faces):
        self.faces = iter(faces)

    def face(self, sides):
        return next(self.faces)


@pytest.mark.parametrize(
    ("advantage", "certain"),
    [(-3, False), (-1, False), (0, False), (1, False), (2, False), (0, True)],
)
@pytest.mark.parametrize(("count", "sides"), [(1, 4), (2, 2), (2, 4), (3, 3)])
def test_counted_outcomes_equal_every_throw_tried_in_turn(count, sides, advantage, certain):
    roll = AttackRoll(parse(f"{count}d{sides} - 3"), advantage, certain)
    thrown = count + abs(advantage) - certain
    throws = product(range(1, sides + 1), repeat=thrown + 3)
    tried = Counter(roll.sample(Scripted((*faces, 1))) for faces in throws)
    exact = roll.outcomes().chances()
    # Three explosions are tried in full, so every total short of a fourth is complete.
    complete = 4 * sides + count - 1 - 3 + 1
    assert {r: p for r, p in exact.items() if damage_of(r) < complete} == {
        r: Fraction(n, sides ** (thrown + 3)) for r, n in tried.items() if damage_of(r) < complete
    }
