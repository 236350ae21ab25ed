"""What a hero's own sheet says: derived numbers, masteries, reductions and overrides."""

import pytest

from fracas.errors import InputError
from fracas.testing import Skirmish

rule = pytest.mark.rule

FOE = "name: Orc, side: foes, hp: 9, initiative: 1"


def hero(keys):
    return Skirmish("cardenveil", f"name: Ada, side: heroes, {keys}", FOE)["Ada"]


def spell(keys=""):
    return f"[{{name: Bolt, suit: diamonds, card_cost: 17, damage: 1, type: fire, {keys}}}]"


def cost(fight):
    fight.do("hand Ada AD KD", "Ada: use Bolt on Orc")
    return next(event["amount"] for event in fight.events if event["kind"] == "pays")


@rule("cardenveil.derived")
def test_hp_and_passive_perception_follow_from_the_scores():
    ada = hero("stats: {STR: 14, SPI: 16}, proficient: [Perception], niveau: 4")
    assert (ada.max_hp, ada.stats["passive_perception"], ada.stats["level"]) == (130, 16, 4)


@rule("cardenveil.derived")
def test_what_the_sheet_states_wins():
    ada = hero("hp: 70, stats: {STR: 14}, overrides: {passive_perception: 3}")
    assert (ada.max_hp, ada.stats["passive_perception"]) == (70, 3)


def test_a_bare_name_still_needs_hp():
    with pytest.raises(InputError, match="hp"):
        hero("level: 2")


@rule("cardenveil.miss")
def test_a_stated_miss_threshold_replaces_agilitys(duel):
    fight = duel(ada={"overrides": "{miss_threshold: 3}"})
    assert "miss" in fight.do("Ada: attack Orc", dice="3").happened


@rule("cardenveil.concentration")
def test_a_stated_will_is_the_whole_bonus_to_concentrate(duel):
    ward = "[{name: Ward, target: self, concentration: true, temporary_hp: 1}]"
    fight = duel(ada={"overrides": "{will: 9}", "abilities": ward}).do("Ada: use Ward")
    assert "concentrating" in fight.do("damage Ada 20", dice="1")["Ada"].marks
    assert "concentrating" not in fight.do("damage Ada 22", dice="1")["Ada"].marks


@rule("cardenveil.channel")
def test_a_stated_channelling_replaces_the_spirit_modifier(duel):
    ada = {"overrides": "{channelling: 5}", "weapons": "[{base: Staff, suit: diamonds}]"}
    assert cost(duel(ada=ada | {"abilities": spell()}).do("Ada: channel")) == 17 - 6 - 5 - 2


@rule("cardenveil.tokens")
def test_a_pool_holds_one_more_than_the_modifier_unless_stated(duel):
    fight = duel(ada={"stats": "{STR: 16, AGI: 8, SPI: 6}", "tokens": "{Social: 5}"})
    pools = {name: n for name, n in fight["Ada"].counters.items() if name.endswith("_tokens")}
    assert pools == {"strength_tokens": 4, "social_tokens": 5}
    assert "strength_tokens" not in fight["Orc"].counters


@rule("cardenveil.temporary-hp")
def test_a_hero_may_arrive_with_temporary_hp(duel):
    assert duel(ada={"counters": "{temporary HP: 8}"}).do("damage Ada 10")["Ada"].hp == 48


@rule("cardenveil.races")
def test_races_give_tokens_cards_and_resistances(duel):
    assert duel(ada={"race": "Humaine"})["Ada"].counters["social_tokens"] == 3 + 2
    assert len(duel(ada={"race": "haut-elfe"})["Ada"].hand) == 4
    assert duel(ada={"race": "Tiffelin"}).do("damage Ada 10 fire")["Ada"].hp == 45
    assert duel(ada={"race": "Aasimar"}).do("damage Ada 10 radiant")["Ada"].hp == 45
    assert duel(ada={"race": "Centaure"}).do("damage Ada 10 fire")["Ada"].hp == 40


@rule("cardenveil.cost-reductions")
@pytest.mark.parametrize(
    ("creature", "ability", "paid"),
    [
        ({"suit_mastery": "{diamonds: 1, clubs: 4}"}, "awakening: 2", 8),
        ({"suit_mastery": "{diamonds: 1}"}, "suit_mastery: 3", 8),
        ({"perfection": "{axes: 2}"}, "family: axes", 9),
        ({"perfection": "{axes: 2}"}, "family: bows", 11),
        ({}, "perfection: 1", 10),
        ({}, "stat_reduction: 8", 9),
        ({"stats": "{SPI: 8}"}, "", 19),
    ],
)
def test_each_level_takes_one_off_the_cost(duel, creature, ability, paid):
    assert cost(duel(ada=creature | {"abilities": spell(ability)})) == paid


@rule("cardenveil.cost-reductions")
def test_fatigue_adds_to_a_cost_before_it_stops_at_zero(duel):
    ada = {"abilities": spell("stat_reduction: 18"), "counters": "{fatigue: 2}"}
    assert cost(duel(ada=ada)) == 1


@rule("cardenveil.prepared")
def test_an_unprepared_ability_is_refused_unless_none_is_prepared(duel):
    def knowing(prepared):
        known = "[{name: A, damage: 1, prepared: no}, {name: B, damage: 1, prepared: %s}]"
        return duel(ada={"abilities": known % prepared})

    assert knowing("yes").refuses("Ada: use A on Orc") == "cardenveil.prepared"
    assert knowing("no").do("Ada: use A on Orc")["Orc"].hp == 59


@rule("cardenveil.resources")
def test_an_ability_can_take_both_the_reaction_and_the_action(duel):
    ada = {"abilities": "[{name: Toast, cost: Réaction et Action, target: self, heal: 1}]"}
    fight = duel(ada=ada, gm=True).do("Ada: use Toast")
    assert [fight["Ada"].counters[c] for c in ("action", "bonus_action", "reaction")] == [0, 1, 0]
    assert fight.refuses("Ada: use Toast") == "cardenveil.resources"


@rule("cardenveil.ability-power")
def test_the_target_picks_between_two_saves(duel):
    fight = duel(ada={"abilities": "[{name: Hit, damage: 10, resist: [Acrobatics, Athletics]}]"})
    assert fight.do("Ada: use Hit on Orc").question["options"] == ["athletics", "acrobatics"]
    assert fight.do("athletics", dice="14")["Orc"].hp == 55


@rule("cardenveil.default-save")
@pytest.mark.parametrize(
    ("keys", "skill"),
    [
        ("area: around, damage: 1", "acrobatics"),
        ("inflicts: prone", "athletics"),
        ("inflicts: cursed", "arcana"),
        ("inflicts: charmed", "insight"),
    ],
)
def test_the_usual_save_goes_by_the_kind_of_ability(duel, keys, skill):
    fight = duel(ada={"abilities": f"[{{name: Hex, resist: usual, {keys}}}]"})
    fight.do("Ada: use Hex on Orc", dice="1")
    assert [event["what"] for event in fight.events if event["kind"] == "total"] == [skill]


@rule("cardenveil.elemental-mastery")
def test_elemental_mastery_adds_dice_to_its_element_and_leaves_the_dc(duel):
    known = """[{name: Fire, damage: raw, type: fire, resist: Acrobatics, cost: free},
        {name: Ice, damage: raw, type: ice, cost: free}]"""
    fight = duel(ada={"elemental_mastery": "{feu: 1}", "abilities": known}, imp={})
    assert fight.do("Ada: use Fire on Orc", dice="16 2 2 2 2")["Orc"].hp == 56
    assert fight.do("Ada: use Ice on Imp", dice="2 2 2")["Imp"].hp == 24


@rule("cardenveil.perfection")
@pytest.mark.parametrize(
    ("weapon", "dealt"), [("Handaxe", 8), ("Flail", 6), ("{base: Handaxe, perfection: 1}", 7)]
)
def test_perfection_adds_to_its_familys_damage(duel, weapon, dealt):
    fight = duel(ada={"perfection": "{haches: 2}", "weapons": f"[{weapon}]"})
    assert fight.do("Ada: attack Orc", dice="3")["Orc"].hp == 60 - dealt


@rule("cardenveil.weapon-mastery")
@pytest.mark.parametrize(
    ("rules", "mastered", "dealt"),
    [("", "bows", 8), ("weapon_mastery: yes", "maces", 8), ("weapon_mastery: yes", "bows", 6)],
)
def test_an_unmastered_hammer_meets_armour(duel, rules, mastered, dealt):
    ada = {"weapons": "[Maul]", "weapon_mastery": f"[{mastered}]"}
    fight = duel(ada=ada, orc={"armour": 2}, house_rules=rules)
    assert fight.do("Ada: attack Orc", dice="5")["Orc"].hp == 60 - dealt


@rule("cardenveil.combat-gauntlet")
@pytest.mark.parametrize(
    ("weapon", "dealt"), [("Gantelet de combat", 5), ("{name: Combat gauntlet, damage: 1d6}", 1)]
)
def test_the_listed_gauntlet_has_impact_and_a_files_own_does_not(duel, weapon, dealt):
    orc = {"armour": "{armour: 2, deflection: 2}", "react": "parry"}
    fight = duel(ada={"weapons": f"[{weapon}]"}, orc=orc)
    assert fight.do("Ada: attack Orc", dice="5")["Orc"].hp == 60 - dealt


@rule("cardenveil.amplitude")
@pytest.mark.parametrize(("at", "dealt"), [("A1 D1", 16), ("A1 C1", 11)])
def test_amplitude_is_finesse_at_full_reach(duel, at, dealt):
    spear = "[{base: Spear, properties: [reach, amplitude]}]"
    fight = duel(ada={"stats": "{STR: 12, AGI: 16}", "weapons": spear}, at=at)
    assert fight.do("Ada: attack Orc", dice="8 2")["Orc"].hp == 60 - dealt
