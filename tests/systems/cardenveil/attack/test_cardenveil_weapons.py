from fractions import Fraction

import pytest

from fracas.core.branching import forecast
from fracas.core.play.actions import Order
from fracas.errors import InputError
from fracas.files.bundled_content import bundled_entries
from fracas.systems.cardenveil import GAME

rule = pytest.mark.rule


# The rule, the weapons, what follows `attack Orc`, the dice, and the damage.
@pytest.mark.parametrize(
    ("weapons", "how", "dice", "damage"),
    [
        pytest.param(*case, marks=rule(f"cardenveil.{row}"), id=f"{row}-{case[0]}-{case[2]}")
        for row, *case in [
            ("attack", "{base: Flail, name: Fine, bonus: 1}", "", "5", 9),
            ("attack", "{name: Tusks, damage: 2d6 + 1}", "", "5 6", 15),
            ("attack", "", "", "4", 7),
            ("miss", "Flail", "", "1", 0),
            ("critical", "Flail", "", "8 8 1", 20),
            ("finesse", "Rapier", "", "8 8 2", 18 + 3 + 2 * 2),
            ("ranged", "Longbow", "", "5", 7),
            ("catalysts", "Staff", "", "5", 8),
            ("basic-properties", "Longsword", "", "9", 12),
            ("basic-properties", "Longsword, Shield", "", "8 2", 13),
            ("basic-properties", "Club", "", "4", 7),
            ("basic-properties", "Handaxe", "thrown", "5", 8),
            ("brutalite", "Greataxe", "", "12 12 5", 32),
            ("brutalite", "Greataxe", "", "12 4 4 1 2", 26),
            ("unique-weapons", "Twinblade", "double", "8 1", 15),
            ("unique-weapons", "Twinblade", "double", "1 1 5", 13),
            ("unique-weapons", "Fist weapons", "", "4", 7),
        ]
    ],
)
def test_one_attack(duel, weapons, how, dice, damage):
    assert (
        duel(ada={"weapons": f"[{weapons}]"}).do(f"attack Orc {how}", dice=dice)["Orc"].hp
        == 60 - damage
    )


@rule("cardenveil.attack")
def test_the_log_tells_a_hit_from_a_critical(duel):
    assert duel().do("attack Orc", dice="7").happened == ["attack", "hit", "damage"]
    assert "critical" in duel().do("attack Orc", dice="8 1").happened


@rule("cardenveil.weapons")
def test_all_the_weapons_load_with_the_texts_die(duel):
    names = [entry["name"] for entry in bundled_entries(GAME, "weapons", "fr")]
    arms = duel(ada={"weapons": f"[{', '.join(names)}]"}).encounter.fight.fighters[0].sheet.weapons
    dice = "4 6 8 12 4 6 10 12 6 8 12 4 8 12 6 6 8 12 10 8 8 6 4 8 6 8 4 8 12 4 8 4"
    assert [arm.damage.highest() for arm in arms] == list(map(int, dice.split()))


@rule("cardenveil.miss", "cardenveil.critical")
def test_low_agility_widens_the_miss_but_a_critical_beats_it(duel):
    clumsy = {"stats": "{AGI: 6}"}
    assert [duel(ada=clumsy).do("attack Orc", dice=d)["Orc"].hp for d in "34"] == [60, 56]
    assert (
        duel(ada={"stats": "{AGI: 2}", "weapons": "[Dagger]"})
        .do("attack Orc", dice="4 1")["Orc"]
        .hp
        == 55
    )


@rule("cardenveil.advantage", "cardenveil.finesse")
def test_each_advantage_adds_two_dice_and_can_wait_for_a_critical(duel):
    def damage(count, line, dice):
        return (
            60
            - duel(ada={"weapons": "[Rapier]"})
            .do(f"advantage Ada {count}", line, dice=dice)["Orc"]
            .hp
        )

    assert damage(2, "attack Orc", "1 2 6 3 4") == 6 + 3 + 4
    assert damage(-1, "attack Orc", "8 2 6") == 2 + 3
    assert damage(1, "attack Orc holding 1", "8 1 7 2") == 15 + 3 + 4


@rule("cardenveil.ranged", "cardenveil.surplomb")
@pytest.mark.parametrize(
    ("row", "at", "dice"),
    [("....", "A1 C1", "7 5 6"), ("1...", "A1 D1", "2 5 3"), ("5...", "A1 D1", "1 2 3 4 5")],
)
def test_where_one_shoots_from(duel, row, at, dice):
    assert (
        duel(ada={"weapons": "[Longbow]"}, at=at, map=row).do("attack Orc", dice=dice)["Orc"].hp
        == 53
    )


@rule("cardenveil.ranged")
def test_the_range_of_a_shot_is_a_house_rule(duel):
    assert (
        duel(ada={"weapons": "[Longbow]"}, at="A1 V1").refuses("attack Orc") == "cardenveil.attack"
    )
    assert (
        duel(ada={"weapons": "[Longbow]"}, at="A1 V1", house_rules="ranged_range: 21 m")
        .do("attack Orc", dice="2")["Orc"]
        .hp
        == 56
    )


@rule("cardenveil.feint")
def test_a_miss_gives_advantage_on_the_next_attack_back(duel):
    assert (
        duel(gm=True)
        .do("attack Ada", "end", "attack Orc", "attack Orc", dice="1 2 2 5 3")["Orc"]
        .hp
        == 60 - 8 - 3
    )


@rule("cardenveil.second-attack", "cardenveil.basic-properties")
def test_two_light_weapons_keep_the_modifier(duel):
    assert (
        duel(ada={"weapons": "[Handaxe, Dagger]"})
        .do("attack Orc", "attack Orc", dice="5 3")["Orc"]
        .hp
        == 60 - 8 - 6
    )
    assert (
        duel(ada={"weapons": "[Longbow]"}).do("attack Orc", dice="5").refuses("attack Orc")
        == "cardenveil.resources"
    )


@rule("cardenveil.basic-properties")
def test_quick_shot_and_loading(duel):
    fight = duel(ada={"weapons": "[Flail, Hand crossbow]"}).do(
        "attack Orc with Hand crossbow", dice="4"
    )
    assert fight.refuses("attack Orc with Hand crossbow") == "cardenveil.basic-properties"
    assert fight.do("attack Orc", dice="4")["Orc"].hp == 60 - 6 - 7
    fight = duel(ada={"weapons": "[Heavy crossbow]"}).do(
        "attack Orc", "end", "end", "attack Orc", dice="2 2"
    )
    assert fight["Ada"].counters["bonus_action"] == 0


@rule("cardenveil.swap")
def test_drawing_a_weapon_takes_the_bonus_action(duel):
    for line, dice in (("swap Dagger", ""), ("attack Orc with Dagger", "2")):
        ada = duel(ada={"weapons": "[Longbow, Dagger]"}).do(line, dice=dice)["Ada"]
        assert (ada.held, ada.counters["bonus_action"]) == (["Dagger"], 0)


@rule("cardenveil.garde")
def test_a_straight_sword_pierces_at_will(duel):
    fight = duel(ada={"weapons": "[Greatsword]"}, orc={"resistances": "[slashing]"})
    assert fight.do("attack Orc piercing", "attack Orc", dice="5 6")["Orc"].hp == 60 - 8 - 3


# The orc's 7 deals 9.
@rule("cardenveil.parry", "cardenveil.garde", "cardenveil.rempart", "cardenveil.armour")
@pytest.mark.parametrize(
    ("weapons", "rules", "taken", "marks"),
    [
        ("Flail", "", 2, []),
        ("Flail", "parry_divisor: 3", 4, []),
        ("Shortsword", "parry_divisor: 3", 2, ["on_guard"]),
        ("Shortsword", "garde_parry: both", 0, ["feint", "on_guard"]),
        ("Flail, {base: Shield, name: Targe, parry: 1, bonus: 1}", "", 3, []),
        ("Longbow", "", 9, []),
    ],
)
def test_a_parry(duel, weapons, rules, taken, marks):
    ada = {"weapons": f"[{weapons}]", "react": "parry", "armour": "{helmet: {deflection: 1}}"}
    ada = duel(ada=ada, gm=True, house_rules=rules).do("attack Ada", dice="7")["Ada"]
    assert (50 - ada.hp, ada.marks) == (taken, marks)


@rule("cardenveil.rempart")
def test_a_shield_ignores_the_strength_cap_and_knocks_prone(duel):
    ada = {"stats": "{}", "weapons": "[Flail, {base: Shield, name: Wall, parry: 4, armour: 2}]"}
    assert duel(ada=ada, gm=True).do("attack Ada", dice="7")["Ada"].hp == 43
    assert duel(ada=ada | {"react": "parry"}, gm=True).do("attack Ada", dice="2")[
        "Orc"
    ].conditions == ["prone"]


@rule("cardenveil.rempart", "cardenveil.armour")
@pytest.mark.parametrize("gear", [{"weapons": "[Shield]"}, {"armour": "{plastron: {armure: 1}}"}])
def test_heavy_gear_needs_strength(duel, gear):
    with pytest.raises(InputError, match=r"Strength 10|10 en Force"):
        duel(ada={"stats": "{STR: 9}"} | gear)


# Ada has Armour 5, capped at 3, and parries 6.
@rule("cardenveil.damage-order")
@pytest.mark.parametrize(
    ("blow", "more", "rules", "taken"),
    [
        (5, {}, "", 3),
        (10, {}, "", 7),
        (10, {"react": "parry"}, "", 2),
        (10, {"react": "parry"}, "armour_cap: before_parry", 1),
        (20, {"react": "parry", "resistances": "[piercing]"}, "", 2),
    ],
)
def test_the_order_of_reductions(duel, blow, more, rules, taken):
    orc = {"stats": "{}", "weapons": f"[{{name: Spike, damage: {blow}, type: piercing}}]"}
    assert (
        duel(ada={"armour": 5} | more, orc=orc, gm=True, house_rules=rules)
        .do("attack Ada")["Ada"]
        .hp
        == 50 - taken
    )


@rule("cardenveil.impact", "cardenveil.perforant")
@pytest.mark.parametrize(("weapon", "taken"), [("Maul", 6), ("Crossbow", 4)])
def test_some_weapons_ignore_armour_and_halve_the_parry(duel, weapon, taken):
    fight = duel(ada={"armour": 3, "react": "parry"}, orc={"weapons": f"[{weapon}]"}, gm=True)
    assert fight.do("attack Ada", dice="7")["Ada"].hp == 50 - taken


@rule("cardenveil.impact")
@pytest.mark.parametrize(
    ("rules", "how", "dice", "at"),
    [
        ("", "", "10 10", "G1"),
        ("impact_push: 3 m", "", "10 10", "E1"),
        ("impact_push: 3", "", "10 10", "E1"),
        ("", "", "9 10", "B1"),
        ("", "no push", "", "B1"),
    ],
)
def test_a_hammers_critical_pushes(duel, rules, how, dice, at):
    assert (
        duel(ada={"weapons": "[Maul]"}, at="A1 B1", house_rules=rules)
        .do(f"attack Orc {how}", dice=f"12 1 {dice}")["Orc"]
        .at
        == at
    )


@rule("cardenveil.fluide")
def test_the_dance_trades_advantage_and_hinders_opportunity_attacks(duel):
    fight = duel(ada={"weapons": "[Great sabre]"}, orc={"react": "opportunity"}, at="A1 B1")
    fight.do("attack Orc dancing", "attack Orc", "move A5", dice="2 9 9 3 3 9 7 7 2")
    assert (fight["Orc"].hp, fight["Ada"].hp) == (60 - 5 - 9, 46)


@rule("cardenveil.allonge")
@pytest.mark.parametrize(
    ("start", "to", "hp"), [("D1", "C1", 44), ("D1", "E1", 44), ("C1", "D1", 50)]
)
def test_a_reach_weapon_strikes_on_entering_and_leaving(duel, start, to, hp):
    fight = duel(orc={"weapons": "[Halberd]", "react": "opportunity"}, at=f"{start} A1")
    assert fight.do(f"move {to}", dice="4" * (hp < 50))["Ada"].hp == hp


@rule("cardenveil.unique-weapons")
def test_the_rapier_counters(duel):
    fight = duel(ada={"weapons": "[Rapier]", "react": "counter"}, gm=True).do(
        "attack Ada", dice="2 7 3 5"
    )
    assert (fight["Ada"].hp, fight["Orc"].hp) == (47, 52)


@rule("cardenveil.unique-weapons")
def test_the_whip_trips_and_the_flail_unbalances(duel):
    fight = duel(ada={"weapons": "[Whip]", "react": "opportunity"}, at="A1 D1", gm=True)
    assert fight.do("move E1", dice="5 2 5 15 3")["Orc"].conditions == ["prone"]
    assert duel().do("attack Orc", "end", "attack Ada", dice="8 1 7 2 7")["Ada"].hp == 46


def odds(skirmish, **words):
    fight = skirmish.table.live.fight
    order = Order(GAME.actions["attack"], *fight.fighters)
    order.words = words
    return forecast(fight, order, fight.fighters[1])


@rule(
    "cardenveil.critical",
    "cardenveil.brutalite",
    "cardenveil.advantage",
    "cardenveil.unique-weapons",
)
def test_exact_odds(duel):
    plain = odds(duel())
    assert (plain.losses[0], plain.losses[12]) == (Fraction(1, 8), Fraction(1, 64))
    # 12, then 1 and 2 in either order.
    assert odds(duel(ada={"weapons": "[Greataxe]"})).losses[18] == Fraction(2, 12**3)
    ten = odds(duel(ada={"weapons": "[Greataxe]"}).do("advantage Ada 10"))
    assert ten.losses[0] == Fraction(1, 12**21)
    assert 0 <= 1 - sum(ten.losses.values()) < 1e-9
    # Four dice whose best two are 2 and 1: one 2 among three 1s.
    twin = odds(duel(ada={"weapons": "[Twinblade]"}).do("advantage Ada 1"), double="yes")
    assert twin.losses[3 + 6] == Fraction(4, 8**4) + Fraction(1, 8**5)  # or a pair of 1s, then a 1
