import pytest

VIALS = {"items": "{Slowing Poison: 2, Weakening Poison: 1, Paralysing Poison: 1}"}


@pytest.fixture
def coated(duel):
    """Round 2, with the poison on Ada's sword."""

    def start(poison, ada=None, **keys):
        fight = duel(ada=VIALS | (ada or {}), **keys)
        return fight.do(f"use {poison} Poison", dice="6 8").do("end", "end")

    return start


@pytest.mark.rule("nx.poison-apply")
def test_coating_takes_the_turn_a_vial_and_two_tests_at_ten(duel):
    ada = duel(ada=VIALS, at="A1 B1").do("apply Slowing Poison", dice="6 8")["Ada"]
    assert (ada.marks, ada.stock["Slowing Poison"], ada.movement) == (["slowing_coat"], 1, 0)


@pytest.mark.rule("nx.poison-apply")
def test_only_slashing_or_piercing_weapons_take_poison(duel):
    fight = duel(ada=VIALS | {"weapons": "[Mace, Dagger]"})
    assert fight.refuses("use Slowing Poison") == "nx.poison-apply"
    fight.do("use Slowing Poison with Dagger", dice="6 8").do("end", "end")
    assert fight.do("attack Orc with Mace", dice="9 1")["Orc"].conditions == []


@pytest.mark.rule("nx.poison-apply")
@pytest.mark.parametrize(
    ("dice", "ruling", "vials", "marks"),
    [
        ("5", "wasted", 1, []),
        ("5", "kept", 2, []),
        ("5 8", "weakening", 1, ["weakening_coat"]),
        ("6 7", "wasted", 1, []),
        ("6 7", "self-poisoned", 1, ["slowed"]),
    ],
)
def test_the_gm_rules_on_a_failed_coating(duel, dice, ruling, vials, marks):
    fight = duel(ada=VIALS).do("use Slowing Poison", dice=dice)
    assert fight.question["who"] == "GM"
    ada = fight.do(ruling)["Ada"]
    assert (ada.stock["Slowing Poison"], ada.marks) == (vials, marks)


@pytest.mark.rule("nx.poison-apply")
@pytest.mark.parametrize(("misses", "conditions"), [(2, ["slowed"]), (3, [])])
def test_a_coat_lasts_three_attacks_or_one_hit(coated, misses, conditions):
    fight = coated("Slowing")
    for _ in range(misses):
        fight.do("attack Orc", dice="2").do("end", "end")
    fight.do("attack Orc", dice="9 1")
    assert (fight["Orc"].conditions, fight["Ada"].marks) == (conditions, [])


@pytest.mark.rule("nx.poison-apply")
def test_a_coat_goes_with_the_weapon_into_an_ability_or_a_riposte(coated):
    both = {"abilities": "[Lightning Strike, Magic Missile]", "react": "parry"}
    fight = coated("Slowing", both).do("use Magic Missile on Orc", dice="9 1").do("end")
    assert fight["Orc"].conditions == []
    assert fight.do("attack Ada", dice="9 20 1")["Orc"].conditions == ["slowed"]
    fight = coated("Slowing", both).do("use Lightning Strike on Orc", dice="10 1 1")
    assert fight["Orc"].conditions == ["slowed"]


@pytest.mark.rule("nx.poison-effects")
def test_the_slowed_have_one_action_for_one_turn(coated):
    fight = coated("Slowing", at="A1 B1").do("attack Orc", dice="9 1").do("end")
    assert fight["Orc"].movement == 10
    assert fight.refuses("stance double") == "nx.poison-effects"
    assert fight.do("move B2").refuses("attack Ada") == "nx.poison-effects"
    assert fight.do("end")["Orc"].conditions == []


@pytest.mark.rule("nx.poison-effects")
def test_the_slowed_cannot_move_after_attacking(duel):
    fight = duel(ada={"conditions": "[slowed]"}, at="A1 B1").do("attack Orc", dice="2")
    assert fight.refuses("move A2") == "nx.movement"


@pytest.mark.rule("nx.poison-effects")
def test_the_weakened_roll_a_d12_that_is_never_critical(coated):
    fight = coated("Weakening", orc={"critical_on": 12}).do("attack Orc", dice="9 1").do("end")
    fight.do("attack Ada", dice="12 2")
    rolls = [part["roll"] for event in fight.events for part in event["working"] if "roll" in part]
    assert (rolls, fight["Ada"].hp) == (["1d12", "1d6"], 28)


@pytest.mark.rule("nx.poison-effects")
def test_the_paralysed_lose_their_turn(coated):
    fight = coated("Paralysing", at="A1 B1").do("attack Orc", dice="9 1").do("end")
    assert fight.refuses("attack Ada") == fight.refuses("move C1") == "nx.poison-effects"


@pytest.mark.rule("nx.poison-effects")
@pytest.mark.parametrize(("dice", "hp"), [("1 3", 46), ("2 3", 46), ("20", 41)])
def test_attacks_on_the_paralysed_hit_and_can_be_critical(duel, dice, hp):
    fight = duel(orc={"conditions": "[paralysed]", "react": "ask"})
    assert fight.do("attack Orc", dice=dice)["Orc"].hp == hp


@pytest.mark.rule("nx.poison-effects")
def test_an_ability_can_lengthen_a_poison(coated):
    fight = coated("Slowing", {"abilities": "[Venom Lore]"}).do("attack Orc", dice="9 1")
    assert fight.do("end", "end")["Orc"].conditions == ["slowed"]
    assert fight.do("end", "end")["Orc"].conditions == []


@pytest.mark.rule("nx.poison-effects")
@pytest.mark.parametrize(
    ("poison", "price"), [("Slowing", 60), ("Weakening", 120), ("Paralysing", 180)]
)
def test_poisons_are_bought_after_the_fight(duel, poison, price):
    fight = duel(ada={"items": f"{{{poison} Poison: 0}}", "money": 2 * price + 59})
    assert fight.refuses(f"buy {poison} Poison") == "nx.poison-effects"
    ada = fight.do("kill Orc", f"buy 2 {poison} Poison")["Ada"]
    assert (ada.counters["money"], ada.stock[f"{poison} Poison"]) == (59, 2)
    assert fight.refuses(f"buy {poison} Poison") == "nx.poison-effects"


@pytest.mark.rule("nx.poison-bosses")
@pytest.mark.parametrize("tag", ["boss", "mini-boss"])
@pytest.mark.parametrize(("poison", "count"), [("Slowing", 1), ("Weakening", 2), ("Paralysing", 3)])
def test_a_boss_takes_damage_instead(coated, tag, poison, count):
    fight = coated(poison, orc={"tags": f"[{tag}]"}).do("attack Orc", dice="9 1" + " 6" * count)
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (48 - 6 * count, [])


@pytest.mark.rule("nx.poison-bosses")
def test_an_ability_can_strengthen_a_poison(coated):
    fight = coated("Slowing", {"abilities": "[Venom Lore]"}, orc={"tags": "[boss]"})
    assert fight.do("attack Orc", dice="9 1 3")["Orc"].hp == 48 - 3 - 2


def test_immunity_to_poison_stops_its_effect(coated):
    fight = coated("Slowing", orc={"immunities": "[poison]"})
    assert fight.do("attack Orc", dice="9 1")["Orc"].conditions == []


@pytest.mark.rule("nx.poison-spill")
@pytest.mark.parametrize(("die", "suffered"), [(14, []), (13, ["paralysed", "slowed", "weakened"])])
def test_broken_vials_call_for_con_fifteen(duel, die, suffered):
    fight = duel(ada=VIALS).do("spill Ada", dice=f"{die}")
    assert sorted(fight["Ada"].conditions) == suffered
    assert sum(fight["Ada"].stock.values()) == 1
    assert fight.refuses("spill Orc") == "nx.poison-spill"
