import pytest

import fracas

rule = pytest.mark.rule

BOLT = (
    "{name: Bolt, suit: clubs, card_cost: 16, stat: spirit,"
    " damage: raw, type: arcane, resist: acrobatics, inflicts: slowed}"
)
MAGE = {"abilities": f"[{BOLT}]"}


def spells(*types):
    return {
        "abilities": "["
        + ", ".join(f"{{name: {t}, cost: free, damage: 1d6, type: {t}}}" for t in types)
        + "]"
    }


@rule("cardenveil.dodge")
def test_a_dodge_covers_the_next_gm_phase(duel):
    fight = duel(orc={"react": "opportunity"}, at="A1 B1").do(
        "dodge", "move A5", "end", "move A4", "attack Ada", dice="7 2 7"
    )
    assert fight["Ada"].hp == 46
    assert fight.do("Ada: check athletics save", "end", dice="1 2")["Ada"].marks == []


@rule("cardenveil.consumable")
def test_a_potion_takes_the_bonus_action(duel):
    ada = duel(ada={"current_hp": 10, "items": "[Healing potion]"}).do(
        "use Healing potion", dice="1 2 3"
    )["Ada"]
    assert (ada.hp, ada.counters["action"], ada.counters["bonus_action"]) == (16, 1, 0)


@rule("cardenveil.imbue")
def test_imbuing_with_an_element_or_a_consumable(duel):
    assert (
        duel(orc={"vulnerabilities": "[fire]"})
        .do("imbue fire", "yes", "attack Orc", dice="4")["Orc"]
        .hp
        == 60 - 7 - 6
    )
    assert (
        duel(ada={"items": "[Adder oil]"})
        .do("imbue with Adder oil", "attack Orc", dice="4 1 2")["Orc"]
        .hp
        == 50
    )


@rule("cardenveil.shove")
def test_a_shove(duel):
    assert [duel(at="A1 B1").do("shove Orc", dice=d)["Orc"].at for d in ("10 10", "9 10")] == [
        "G1",
        "B1",
    ]


@rule("cardenveil.hide")
def test_hiding(duel):
    assert duel(at="A1 F1").refuses("hide") == "cardenveil.hide"
    fight = duel(ada={"weapons": "[Longbow]"}, at="A1 F1", map=".#.... ......").do(
        "hide", dice="10 5"
    )
    fight.do("move C2", dice="10 5").do("end", dice="10 5")
    assert fight.refuses("attack Ada") == "cardenveil.attack"
    assert fight.do("move D1").refuses("attack Ada") == "cardenveil.hide"
    assert fight.do("move F1", "end", "attack Orc", dice="1 1 5")["Ada"].marks == []
    assert duel().do("condition Ada obscured", "hide", "dodge", dice="10 5 1 9")["Ada"].marks == [
        "obscured",
        "dodging",
    ]


@rule("cardenveil.analyse")
def test_analysis_reveals_one_thing_at_a_time(duel):
    fight = duel(orc={"resistances": "[ice]", "vulnerabilities": "[fire]"}).do(
        "analyse Orc", dice="7"
    )
    assert [effect["note"] for effect in fight["Orc"].effects] == ["fire"]
    assert len(fight.do("analyse Orc", dice="6")["Orc"].effects) == 1


@rule("cardenveil.provoke")
def test_a_provoked_foe_attacks_the_provoker(duel):
    fight = duel(bo={}).do("Ada: provoke Orc", "end", dice="10 10")
    assert fight.refuses("attack Bo") == "cardenveil.conditions"
    assert (fight.do("end", dice="4")["Ada"].hp, fight["Orc"].conditions) == (44, [])


@rule("cardenveil.flatter", "cardenveil.support")
def test_flattery_and_support_help_the_next_attack(duel):
    fight = duel(bo={}).do(
        "Ada: flatter Bo",
        "Ada: support Bo",
        "Bo: attack Orc",
        "Bo: attack Orc",
        dice="10 10 1 5 2 3",
    )
    assert fight["Orc"].hp == 60 - 7 - 3
    assert duel(bo={}, at="A1 B1 E1").refuses("Ada: support Bo") == "cardenveil.support"


@rule("cardenveil.opportunity")
def test_the_story_says_that_casting_gave_the_opening(duel):
    fight = duel(ada=spells("fire"), orc={"react": "opportunity"}, at="A1 B1")
    told = fight.do("use fire on Orc", dice="4 1").table.log()
    assert "Ada casts at range, and Orc makes an opportunity attack." in told


@rule("cardenveil.opportunity")
def test_the_three_triggers_of_an_opportunity_attack(duel):
    two = {"weapons": "[Handaxe, Dagger]", "react": "opportunity"}
    assert duel(ada=two, at="A1 C1", gm=True).do("move D1", dice="2 2")["Orc"].hp == 50
    assert (
        duel(ada=spells("fire"), orc={"react": "opportunity"}, at="A1 B1")
        .do("use fire on Orc", dice="4 1")["Ada"]
        .hp
        == 44
    )
    assert (
        duel(ada={"react": "opportunity"}, bo={"react": "opportunity"})
        .do("Ada: attack Orc", dice="2 2")["Orc"]
        .hp
        == 53
    )


@rule("cardenveil.bastion", "cardenveil.rempart")
@pytest.mark.parametrize(("die", "hp"), [(7, (47, 30)), (6, (50, 21))])
def test_a_bastion_takes_the_blow_and_its_shield_parries(duel, die, hp):
    ada = {"weapons": "[Flail, {base: Shield, name: Targe, parry: 3}]", "react": "bastion"}
    fight = duel(ada=ada, bo={}, at="A1 E1 D1", gm=True).do("attack Bo", dice=f"{die} 7")
    assert (fight["Ada"].hp, fight["Bo"].hp) == hp


@rule("cardenveil.deter")
def test_deterrence(duel):
    assert (
        duel(ada={"react": "deter"}, gm=True).do("attack Ada", dice="10 10 7 2 7")["Ada"].hp == 46
    )


@rule("cardenveil.focus")
def test_focusing_on_the_foe_who_acts(duel):
    fight = duel(ada={"weapons": "[Longbow]"}, imp={}, gm=True)
    assert fight.refuses("Ada: focus Imp") == "cardenveil.focus"
    assert fight.do("Ada: focus Orc", "end", "end", "attack Orc", dice="1 1 5")["Orc"].hp == 53


@rule("cardenveil.coordinate")
def test_coordination_rolls_a_save_again_or_gives_a_reaction(duel):
    fight = duel(
        orc={"abilities": "[{name: Net, resist: athletics, inflicts: prone}]"}, bo={}, gm=True
    )
    assert fight.do("Ada: coordinate Bo", "use Net on Bo", dice="2 10")["Bo"].conditions == []
    assert fight.do("Ada: coordinate Bo", "Bo: support Ada")["Bo"].counters["reaction"] == 1


@rule("cardenveil.cards")
def test_a_full_hand_discards_first_and_the_player_can_pick_the_card(duel):
    fight = duel(ada=MAGE, gm=True).do("hand Ada 2C KH 5D", "cards AS", "end")
    assert fight["Ada"].hand == ["2C", "KH", "AS"]
    assert fight.do("discard KH")["Ada"].hand == ["5D", "2C", "AS"]
    assert fight.refuses("cards 2C 2C 2C") == "cardenveil.cards"


@rule("cardenveil.cards")
def test_a_discard_stands_once_the_hero_has_paid(duel):
    fight = duel(ada=MAGE, gm=True).do("hand Ada 2C KH 5D", "cards AC", "end")
    fight.do("use Bolt on Orc paying AC", "discard KH", dice="2 1 1 1")
    assert fight["Ada"].hand == ["2C", "KH"]


@rule("cardenveil.ability-cost")
@pytest.mark.parametrize(
    ("hand", "left"), [("7C 3C KC", ["KC"]), ("7C 3C 10C", ["7C", "3C"]), ("9C KH 2D", ["KH"])]
)
def test_it_pays_with_the_least_overpayment_then_the_fewest_then_the_lowest(duel, hand, left):
    fight = duel(ada=MAGE).do(f"hand Ada {hand}", "use Bolt on Orc", dice="2 1 1 1")  # costs 10
    assert fight["Ada"].hand == left


@rule("cardenveil.ability-cost")
def test_a_simulation_counts_the_cards_paid(duel):
    """Whatever costs nothing still takes one card, and this ends the fight at once."""
    doom = "[{name: Doom, suit: clubs, card_cost: 0, damage: 99, type: psychic}]"
    encounter = duel(ada={"abilities": doom}, orc={"weapons": "[]"}).encounter
    assert fracas.simulate(encounter, fights=3, seed=1).rows()[0]["spent_cards"] == 1


@rule("cardenveil.cards")
def test_cards_named_at_the_start_are_the_opening_hand(duel):
    assert duel(gm=True).do("cards 10C 7C QH", "end")["Ada"].hand == ["10C", "7C", "QH"]


@rule("cardenveil.ability-cost", "cardenveil.ability-power")
def test_paying_and_overpaying(duel):
    fight = duel(ada=MAGE).do("hand Ada 9C QC KH")
    assert fight.refuses("use Bolt on Orc paying 9C") == "cardenveil.ability-cost"
    fight.do("use Bolt on Orc", dice="16 6 6 5")
    assert (fight["Ada"].hand, fight["Orc"].hp, fight["Orc"].conditions) == (["QC"], 52, [])
    fight.do("undo", "dice clear").do("use Bolt on Orc paying QC", dice="17 6 6 5")
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (43, ["slowed"])


@rule("cardenveil.channel", "cardenveil.catalysts")
def test_two_channelled_catalysts_lower_costs_and_give_advantage(duel):
    pair = "[{base: Focus, name: A, suit: hearts}, {base: Focus, name: B, suit: clubs}]"
    fight = duel(ada=MAGE | {"weapons": pair}).do("channel", "end", "end", "hand Ada 6C")
    assert fight.do("use Bolt on Orc", dice="1 1 1 1 2 2 2 1 1 2")["Orc"].hp == 54
    assert fight.do("end")["Ada"].marks == []


@rule("cardenveil.harmonise")
@pytest.mark.parametrize(("who", "dice", "hp"), [("orc", "14 2 2 2", 58), ("bo", "17 2 2 2", 52)])
def test_harmonising(duel, who, dice, hp):
    adept = {"stats": "{SPI: 14}", "react": "[accentuate, attenuate]"}
    assert (
        duel(ada=MAGE, **{who: adept})
        .do("hand Ada 10C", "Ada: use Bolt on Orc", dice=dice)["Orc"]
        .hp
        == hp
    )


@rule("cardenveil.alter")
def test_the_gm_rules_on_an_altered_range(duel):
    fight = duel(ada=spells("fire"), at="A1 X1")
    assert fight.refuses("use fire on Orc") == "cardenveil.ability-power"
    assert fight.do("alter", "use fire on Orc", "yes", dice="4")["Orc"].hp == 56


@rule("cardenveil.areas")
@pytest.mark.parametrize(
    ("area", "aim", "inside", "outside"),
    [
        ("around", "", "F1", "G1"),
        ("circle", "at J1", "L1", "M1"),
        ("circle 5 m", "at J1", "L1", "M1"),
        ("small circle", "at J1", "K1", "L1"),
        ("short cone", "at B1", "F3", "G1"),
        ("long cone", "at B1", "J5", "K1"),
        ("line", "at B1", "S1", "T1"),
    ],
)
def test_the_shapes(duel, area, aim, inside, outside):
    fight = duel(
        ada={"abilities": f"[{{name: Zap, area: {area}, damage: 5}}]"},
        imp={},
        at=f"A1 {inside} {outside}",
    )
    assert (fight.do(f"use Zap {aim}")["Orc"].hp, fight["Imp"].hp) == (55, 30)


@rule("cardenveil.concentration", "cardenveil.armour")
@pytest.mark.parametrize(("die", "marks"), [(5, ["concentrating"]), (4, [])])
def test_concentration_after_damage(duel, die, marks):
    ada = {
        "armour": "{helmet: {will: 2}}",
        "abilities": "[{name: Hum, concentration: true, inflicts: exposed}]",
    }
    assert duel(ada=ada).do("use Hum on Orc", "damage Ada 20", dice=str(die))["Ada"].marks == marks


@rule("cardenveil.elements")
@pytest.mark.parametrize(
    ("one", "other", "kept"),
    [
        ("fire", "lightning", 6),
        ("fire", "toxic", 6),
        ("ice", "water", 6),
        ("water", "lightning", 6),
        ("fire", "ice", 1),
        ("fire", "water", 1),
        ("ice", "lightning", 1),
        ("water", "toxic", 1),
        ("ice", "toxic", 3),
        ("lightning", "toxic", 3),
    ],
)
def test_synergies_are_symmetric(duel, one, other, kept):
    for first, second in ((one, other), (other, one)):
        fight = duel(ada=spells(second)).do(
            f"damage Orc 1 {first}", f"use {second} on Orc", dice="3" if kept == 3 else "3 1 6"
        )
        assert (fight["Orc"].hp, len(fight["Orc"].marks)) == (59 - kept, 1)
        assert fight.do("end")["Orc"].marks == []


@rule("cardenveil.damage-types")
def test_the_magical_types(duel):
    assert (
        duel(ada=spells("psychic"), orc={"react": "parry"})
        .do("use psychic on Orc", dice="4")["Orc"]
        .hp
        == 56
    )
    tough = duel(orc={"resistances": "[fire, arcane]"})
    assert (
        tough.do("damage Orc 10 arcane", "damage Orc 1 necrotic", "damage Orc 10 fire")["Orc"].hp
        == 39
    )
    lit = duel(ada=spells("ice")).do(
        "damage Orc 1 water", "damage Orc 1 radiant", "use ice on Orc", dice="1 1 1 1 6"
    )
    assert lit["Orc"].hp == 52
    spread = duel(imp={}, at="A1 G1 L1").do("damage Orc 1 fire", "damage Orc 1 force")
    assert (spread["Imp"].marks, spread["Ada"].marks) == (["burning"], [])


@rule("cardenveil.combinations")
def test_a_combination_stays_within_its_limits(duel):
    fight = duel(ada=spells("toxic")).do(
        "damage Orc 1 ice", "alter", "use toxic on Orc", "0", "prolongation", dice="1 2 3 5"
    )
    assert fight.question["high"] == 10
    assert fight.do("10", "end")["Orc"].hp == 60 - 1 - 1 - 10 - 5
    assert fight.do("end", "end")["Orc"].hp == 43


def boss(ability="", legendary="{actions: 1, breaks: 1}", **more):
    return {"legendary": legendary, "abilities": f"[{ability}]", "react": "ask"} | more


@rule("cardenveil.legendary-actions")
def test_a_legendary_action_follows_anothers_turn(duel):
    fight = duel(orc=boss("{name: Tail, cost: legendary action, damage: 5}"), imp={}, gm=True)
    assert fight.refuses("use Tail on Ada") == "cardenveil.legendary-actions"
    assert fight.do("end", "end", "use Tail on Ada", "end")["Ada"].hp == 45
    assert (fight.question, fight.state["round"]) == (None, 2)


@rule("cardenveil.legendary-actions")
def test_a_boss_that_joins_in_mid_round_has_its_legendary_action(duel):
    tail = "abilities: [{name: Tail, cost: legendary action, damage: 5}]"
    fight = duel(gm=True).do(f"add {{name: Wyrm, hp: 9, legendary: 1, {tail}}}", dice="1")
    assert fight.do("end", "use Tail on Ada")["Ada"].hp == 45


@rule("cardenveil.legendary-reactions")
def test_a_legendary_reaction_spends_a_legendary_resource(duel):
    fight = duel(orc=boss("{name: Ward, cost: legendary reaction, temporary_hp: 5}")).do(
        "Orc: use Ward"
    )
    assert (fight["Orc"].counters["legendary_action"], fight["Orc"].counters["reaction"]) == (0, 1)
    assert fight.refuses("Orc: use Ward") == "cardenveil.legendary-reactions"


@rule("cardenveil.lair-actions")
def test_the_lair_acts_at_twenty(duel):
    fight = duel(
        orc=boss("{name: Rocks, cost: lair action, damage: 5}", initiative=21), imp={}, gm=True
    )
    assert fight.question is None
    assert (fight.do("end", "use Rocks on Ada")["Ada"].hp, fight.state["active"]) == (45, "Imp")


@rule("cardenveil.scripted-actions")
def test_scripted_actions_are_free_and_fire_once(duel):
    scripts = (
        "{name: Burst, cost: scripted, when: {hp_at_most: 50%}, area: around, damage: 5},"
        " {name: Cue, cost: scripted, damage: 1}"
    )
    fight = duel(orc={"abilities": f"[{scripts}]"}, at="A1 B1").do(
        "damage Orc 30", "damage Orc 1", "Orc: use Cue on Ada"
    )
    assert (fight["Ada"].hp, fight["Orc"].counters["action"]) == (44, 1)


@rule("cardenveil.legendary-break")
def test_an_instant_break_once_a_round(duel):
    fight = duel(orc=boss(legendary="{reactions: 2, breaks: 2}")).do(
        "condition Orc stunned", "break", "condition Orc prone"
    )
    assert (fight["Orc"].conditions, fight["Orc"].counters["breaks"], fight.question) == (
        ["prone"],
        1,
        None,
    )
    counters = duel(orc=boss()).do("condition Orc stunned", "break")["Orc"].counters
    assert (counters["reaction"], counters["legendary_action"]) == (0, 0)


@rule("cardenveil.legendary-break")
def test_a_delayed_break_waits_two_turns(duel):
    fight = duel(orc=boss(legendary="{breaks: 1}"), gm=True).do("condition Orc paralysed")
    assert fight.refuses("break paralysed") == "cardenveil.legendary-break"
    assert fight.do("end", "end", "break paralysed")["Orc"].conditions == []


def test_a_sheet_lists_only_the_reactions_that_its_creature_can_take(duel):
    fight = duel(ada={"weapons": "[Flail, Rapier]"}, orc=boss()).encounter.fight
    ada, orc = (set(fight.game.reactions_of(fighter)) for fighter in fight.fighters)
    assert (ada - orc, orc - ada) == ({"counter", "coordinate"}, {"legendary_action", "break"})
    assert "parry" in ada
    assert "lair_action" not in orc
