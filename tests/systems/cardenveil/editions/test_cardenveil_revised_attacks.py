"""The revised attack. Each worked example is played, then found in the odds and in samples."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

import pytest

from fracas.core.branching import Branch, Sampler, copy_order, forecast
from fracas.locales import Words
from fracas.table.commands.running import order_in

rule = pytest.mark.rule


class Example(NamedTuple):
    stats: str
    weapons: str
    advantage: int
    how: str
    dice: str
    damage: int
    chance: Fraction  # of just that damage
    at: str = ""


def best_is(face, dice, sides):
    return Fraction(face**dice - (face - 1) ** dice, sides**dice)


def worst_is(face, dice, sides):
    return best_is(sides + 1 - face, dice, sides)


def one_in(count):
    return Fraction(1, count)


FINE_FLAIL = "{base: Flail, name: Fine, bonus: 1, perfection: 2}"
FINE_RAPIER = "{base: Rapier, name: Fine, bonus: 1}"
D4, D6 = "{name: Rod, damage: 1d4}", "{name: Rod, damage: 1d6}"
LANCER = ("STR: 12, AGI: 16", "Spear, Shield")

EXAMPLES = [
    pytest.param(
        Example("STR: 16", FINE_FLAIL, 0, "", "5", 11, one_in(8)),
        marks=rule("cardenveil.attack-bonus"),
    ),
    pytest.param(
        Example("AGI: 16", FINE_RAPIER, 0, "", "8 8 3", 31, one_in(8**3)),
        marks=rule("cardenveil.finesse-critical"),
    ),
    pytest.param(
        Example("STR: 16", FINE_RAPIER, 0, "", "8 8 3", 31, one_in(8**3)),
        marks=rule("cardenveil.finesse-critical"),
    ),
    pytest.param(
        Example("AGI: 16", "{base: Rapier, damage: 1d8 + 1}", 0, "", "8 8 3", 31, one_in(8**3)),
        marks=rule("cardenveil.finesse-critical"),
    ),
    pytest.param(
        Example("AGI: 16", FINE_RAPIER, 1, "", "2 5 6", 10, best_is(6, 3, 8)),
        marks=rule("cardenveil.finesse-advantage"),
    ),
    pytest.param(
        Example(
            "STR: 16", D6, 2, "", "1 2 6 3 4 6 1 2 2", 17, best_is(6, 5, 6) * best_is(6, 3, 6) / 6
        ),
        marks=rule("cardenveil.critical-advantage"),
    ),
    pytest.param(
        Example("STR: 14", D4, -1, "", "4 4 4 3", 9, one_in(4**4)),
        marks=rule("cardenveil.critical-disadvantage"),
    ),
    # After the 6, 14 more: a pair of 2s, 3s, 4s or 5s, then unlike dice that make 10, 8, 6 or 4,
    # in 2, 4, 4 and 2 ways. Or two pairs that make 4, 6, 8 or 10, in 1, 2, 3 and 4 ways, before
    # the same. Or three pairs that make 6, 8 or 10, in 1, 3 and 6 ways; four, in 1 and 4; five.
    pytest.param(
        Example(
            "STR: 14",
            "Handaxe",
            1,
            "",
            "6 1 2 4 4 1 5",
            22,
            best_is(6, 3, 6)
            * sum(Fraction(ways, 36 ** (2 + n)) for n, ways in enumerate((12, 30, 28, 12, 2))),
        ),
        marks=rule("cardenveil.brutalite-advantage"),
    ),
    pytest.param(
        Example("STR: 16", "Greatsword", 0, "engaged", "9 4 11", 10, worst_is(4, 3, 12)),
        marks=rule("cardenveil.engagement"),
    ),
    pytest.param(
        Example("AGI: 16", "Rapier", 1, "engaged", "8 2", 22, one_in(8**2)),
        marks=rule("cardenveil.engagement-finesse"),
    ),
    pytest.param(
        Example(*LANCER, 0, "", "8 2", 16, one_in(8**2), "A1 D1"),
        marks=rule("cardenveil.amplitude"),
    ),
    pytest.param(
        Example(*LANCER, 0, "", "8 2", 11, one_in(8**2), "A1 C1"),
        marks=rule("cardenveil.amplitude"),
    ),
    pytest.param(
        Example("STR: 14, AGI: 16", "Fist weapons", 0, "", "4 4 1", 20, one_in(4**3)),
        marks=rule("cardenveil.hybride"),
    ),
    # Engaged, the bonus is 10, and a critical adds 8.
    pytest.param(
        Example("STR: 14, AGI: 16", "Fist weapons", 1, "engaged", "4 1", 23, one_in(4**2)),
        marks=rule("cardenveil.hybride"),
    ),
    # A weak fist: -1 + 3, then 0 + 3 for engaging; a critical adds all 5 again.
    pytest.param(
        Example("STR: 8, AGI: 16", "Fist weapons", 1, "engaged", "4 1", 15, one_in(4**2)),
        marks=rule("cardenveil.hybride"),
    ),
]


def set_up(start, example):
    ada = {"stats": f"{{{example.stats}}}", "weapons": f"[{example.weapons}]"}
    fight = start(ada=ada, at=example.at)
    return fight.do(f"advantage Ada {example.advantage}") if example.advantage else fight


def attack(skirmish, how):
    fight = skirmish.table.live.fight
    return fight, order_in(fight, f"attack Orc {how}", Words("en", fight.game.catalogues))


@pytest.mark.parametrize("example", EXAMPLES)
def test_in_play(revised, example):
    fight = set_up(revised, example).do(f"attack Orc {example.how}", dice=example.dice)
    assert 60 - fight["Orc"].hp == example.damage


@pytest.mark.parametrize("example", EXAMPLES)
def test_in_the_exact_odds(revised, example):
    fight, order = attack(set_up(revised, example), example.how)
    odds = forecast(fight, order, order.target)
    assert odds.exact
    assert odds.losses[example.damage] == example.chance


@pytest.mark.parametrize("example", EXAMPLES)
def test_in_samples(revised, example):
    """That damage or more comes as often as the odds say."""
    fight, order = attack(set_up(revised, example), example.how)
    exact = forecast(fight, order, order.target).losses
    samples, sampler, seen = 400, Sampler(), Counter()
    for _ in range(samples):
        ctx = Branch(fight.copy(), sampler)
        order.action.perform(ctx, copy_order(order, ctx.fight))
        seen[60 - ctx.fight.fighters[1].hp >= example.damage] += 1
    chance = float(sum(p for loss, p in exact.items() if loss >= example.damage))
    assert abs(seen[True] / samples - chance) <= 4.5 * sqrt(chance * (1 - chance) / samples)


@rule("cardenveil.finesse")
def test_the_classic_edition_plays_the_same_dice_as_before(duel, revised):
    for start, critical, advantaged in ((duel, 29, 13), (revised, 31, 10), (duel, 29, 13)):
        ada = {"stats": "{AGI: 16}", "weapons": f"[{FINE_RAPIER}]"}
        assert start(ada=ada).do("attack Orc", dice="8 8 3")["Orc"].hp == 60 - critical
        fight = start(ada=ada).do("advantage Ada 1", "attack Orc", dice="2 5 6")
        assert fight["Orc"].hp == 60 - advantaged


@rule("cardenveil.attack-bonus", "cardenveil.finesse-critical")
@pytest.mark.parametrize(("weapon", "dice", "damage"), [("Flail", "5", 13), ("Rapier", "8 1", 25)])
def test_flattery_is_a_part_of_the_bonus(revised, weapon, dice, damage):
    ada = {"weapons": f"[{{base: {weapon}, bonus: 1, perfection: 2}}]"}
    fight = revised(ada=ada, bo={"stats": "{SOC: 14}"}).do("Bo: flatter Ada", dice="20 1")
    assert fight.do("Ada: attack Orc", dice=dice)["Orc"].hp == 60 - damage


@rule("cardenveil.finesse-critical", "cardenveil.fatigue")
def test_a_critical_does_not_repeat_fatigue(revised):
    fight = revised(ada={"weapons": "[Rapier]", "counters": "{fatigue: 2}"})
    assert fight.do("attack Orc", dice="8 1")["Orc"].hp == 60 - (9 + 3 * 2 - 2)


@rule("cardenveil.critical-advantage")
def test_nothing_is_held_back(revised):
    assert revised().refuses("attack Orc holding 1") == ""


@rule("cardenveil.critical-advantage")
def test_a_sure_critical_rolls_on_with_one_advantage_fewer(revised):
    fight = revised().do("condition Orc frozen", "advantage Ada 2")
    assert fight.do("attack Orc", dice="1 5 2 1")["Orc"].hp == 60 - (8 + 5 + 3)


@rule("cardenveil.base-damage", "cardenveil.finesse-critical")
def test_base_damage_is_a_revised_roll(revised):
    ada = {"weapons": "[Rapier]", "abilities": "[{name: Lunge, damage: 2 * weapon}]"}
    assert revised(ada=ada).do("use Lunge on Orc", dice="8 1")["Orc"].hp == 60 - 2 * (9 + 3 * 2)


@rule("cardenveil.fluide-any")
def test_an_engaged_katana_flows_into_the_next_attack(revised):
    fight = revised(ada={"weapons": "[Katana]"}).do("attack Orc engaged", dice="7 2 9")
    assert (fight["Orc"].hp, fight["Ada"].marks) == (60 - 8, ["flowing"])
    fight.do("attack Orc", dice="3 9 4")
    assert (fight["Orc"].hp, fight["Ada"].marks) == (60 - 8 - 9, [])


@rule("cardenveil.fluide-any")
@pytest.mark.parametrize(
    ("advantage", "how", "dice", "flows"),
    [(-2, "", "5 5 5 5 5", True), (1, "engaged", "5", False), (1, "dancing", "5", True)],
)
def test_the_disadvantage_must_survive_unless_it_was_chosen(revised, advantage, how, dice, flows):
    fight = revised(ada={"weapons": "[Scimitar, Dagger]"}).do(f"advantage Ada {advantage}")
    assert ("flowing" in fight.do(f"attack Orc {how}", dice=dice)["Ada"].marks) == flows


@rule("cardenveil.fluide-any")
def test_the_flow_serves_any_weapon_until_the_round_ends(revised):
    def danced():
        fight = revised(ada={"weapons": "[Scimitar, Handaxe]"})
        return fight.do("attack Orc dancing", dice="2 3 4")

    assert danced().do("attack Orc with Handaxe", dice="1 5 2")["Orc"].hp == 60 - 5 - 8
    assert danced().do("end")["Ada"].marks == []
