"""Totems, and what heroes' abilities do beyond the combat chapter."""

import pytest

from fracas.campaign import Party
from fracas.errors import InputError
from fracas.files.encounters.encounter import read_encounter
from fracas.files.formats import read_document

rule = pytest.mark.rule

BELL = "name: Bell, card: block, target: self, modifiers: [{to: damage, bonus: card}]"
BOLT = "name: Bolt, cost: free, suit: clubs, card_cost: 16, damage: 1"  # 10 for Ada


@pytest.fixture
def hero(duel):
    def start(totem="", ability="", keys=None, **more):
        own = {"totem": f"{{{totem}}}"} if totem else {}
        own |= {"abilities": f"[{{{ability}}}]"} if ability else {}
        return duel(ada=own | (keys or {}), **more).do("hand Ada 2H 5C 9S")

    return start


def next_round(fight):
    return fight.do("end", "end")


def blocked(fight):
    return fight["Ada"].set_aside.get("blocked", [])


def cost(fight):
    return next(event["amount"] for event in fight.events if event["kind"] == "pays")


@rule("cardenveil.totem")
def test_a_totem_discards_a_card_at_any_moment_and_reads_it(hero):
    steps = "[{damage: card, if: {suit: black}}, {inflicts: prone, if: {suit: hearts}}]"
    fight = hero(f"steps: {steps}", gm=True).do("Ada: use Totem on Orc paying 5C")
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (55, [])
    assert fight.do("Ada: use Totem on Orc paying 2H")["Orc"].conditions == ["prone"]
    assert fight.do("Ada: use Totem on Orc")["Orc"].hp == 55 - 9
    assert fight.refuses("Ada: use Totem on Orc") == "cardenveil.totem"
    assert [fight["Ada"].counters[c] for c in ("action", "bonus_action", "reaction")] == [1, 1, 1]


@rule("cardenveil.totem", "cardenveil.crystallised")
def test_a_totem_takes_one_ordinary_card_of_its_suit(hero):
    fight = hero("suit: clubs, damage: 1").do("Ada: take card 7C to crystallised")
    assert fight.refuses("Ada: use Totem on Orc paying 7C") == "cardenveil.crystallised"
    for cards in ("9S", "5C 2H"):
        assert fight.refuses(f"Ada: use Totem on Orc paying {cards}") == "cardenveil.totem"


@rule("cardenveil.blocked")
@pytest.mark.parametrize(("freed", "back"), [("hand", True), ("discard", False)])
def test_a_blocked_card_is_freed_when_its_effect_ends(hero, freed, back):
    fight = hero(f"{BELL}, freed_to: {freed}").do("Ada: use Bell")
    assert blocked(fight) == ["9S"]
    assert fight.do("Ada: attack Orc", dice="2")["Orc"].hp == 60 - 2 - 3 - 9
    next_round(fight).do("Ada: end")
    assert (blocked(fight), "9S" in fight["Ada"].hand, fight["Ada"].marks) == ([], back, [])


@rule("cardenveil.blocked")
def test_moving_the_blocked_card_ends_its_effect(hero):
    fight = hero(f"{BELL}, turns: 0").do("Ada: use Bell paying 5C")
    assert blocked(fight.do("Ada: use Bell paying 9S")) == ["9S"]
    assert next_round(next_round(fight))["Ada"].marks == ["Bell"]
    assert fight.do("Ada: card 9S from blocked to discard")["Ada"].marks == []


@rule("cardenveil.blocked")
def test_a_card_can_be_blocked_for_some_turns(hero):
    fight = hero("card: block, blocked_for: 2, text: It hums.").do("Ada: use Totem paying 9S", "ok")
    assert blocked(next_round(fight)) == ["9S"]
    assert blocked(fight.do("Ada: end", "Ada: take card 2C", "Ada: card 2C to discard")) == ["9S"]
    assert blocked(fight.do("end")) == []


@rule("cardenveil.totem", "cardenveil.blocked")
def test_a_totem_that_is_only_text_still_blocks_its_card_until_the_fight_ends(hero):
    fight = hero("card: block, text: It hums.").do("Ada: use Totem paying 9S")
    assert fight.question["what"] == "It hums."
    assert blocked(next_round(fight.do("ok"))) == ["9S"]
    assert blocked(fight.do("damage Orc 99", "end")) == []


@rule("cardenveil.totem")
def test_a_triggered_totem_is_offered_and_asks_for_its_card(hero):
    ward = "name: Ward, when: {event: taking damage, who: allies}, reduce: card"
    fight = hero(ward, keys={"react": "{all: never, trigger: ask}"}, bo={}, gm=True)
    fight.do("attack Bo", "Ada: use Ward", dice="7")
    assert fight.question["options"] == ["9S", "5C", "2H"]
    assert (fight.do("5C")["Bo"].hp, fight["Ada"].hand) == (30 - 4, ["2H", "9S"])


@rule("cardenveil.concentration-more")
def test_a_totem_shares_the_one_concentration(hero):
    hum = "card: block, concentration: yes, text: It hums."
    fight = hero(hum, "name: Haze, concentration: yes, inflicts: blinded").do(
        "Ada: use Totem", "ok"
    )
    assert (blocked(fight), blocked(fight.do("Ada: use Haze on Orc"))) == (["2H"], [])
    assert fight.do("Ada: use Totem", "ok")["Orc"].conditions == []
    assert (blocked(fight.do("Ada: release")), fight["Ada"].marks) == ([], [])


@rule("cardenveil.concentration-more")
@pytest.mark.parametrize(("mode", "rounds"), [("", 1), (" as concentration", 3)])
def test_an_ability_lasts_longer_if_its_user_chooses_to_concentrate(hero, mode, rounds):
    fight = hero(ability="name: Haze, inflicts: {condition: slowed, turns: 1}, sustain: 3")
    fight.do(f"Ada: use Haze on Orc{mode}")
    assert ("concentrating" in fight["Ada"].marks) == bool(mode)
    slowed = [bool(next_round(fight)["Orc"].conditions) for _ in range(4)]
    assert slowed.index(False) + 1 == rounds


@rule("cardenveil.raw-multiple")
def test_a_factor_multiplies_the_total_and_advantage_adds_whole_rolls(hero):
    fight = hero(ability="name: Blast, cost: free, damage: 1.5 * raw")
    assert fight.do("Ada: use Blast on Orc", dice="3 4 4")["Orc"].hp == 60 - 16
    keen = {"traits": "[{name: Keen, modifiers: [{to: ability rolls, advantage: 2}]}]"}
    fight = hero(ability="name: Blast, damage: 1.5 * raw", keys=keen)
    dice = "6 1 1  1 6 1  3 4 4  1 1 6  2 2 2"
    assert fight.do("Ada: use Blast on Orc", dice=dice)["Orc"].hp == 60 - 16


@rule("cardenveil.base-damage")
@pytest.mark.parametrize(("dice", "dealt"), [("6", 22), ("8 1", 30), ("1", 0)])
def test_base_damage_multiplies_one_attack_roll_for_every_target(hero, dice, dealt):
    fight = hero(ability="name: Sweep, area: around, damage: 2.5 * weapon", imp={"hp": 60})
    fight.do("Ada: use Sweep on Orc, Imp", dice=dice)
    assert fight["Orc"].hp == fight["Imp"].hp == 60 - dealt


@rule("cardenveil.derive")
def test_a_derived_ability_costs_more_and_goes_to_the_gm(hero):
    fight = hero(ability=BOLT).do("hand Ada 9C 6C")
    assert fight.refuses("Ada: use Bolt on Orc derived 2") == "cardenveil.ability-cost"
    assert cost(fight.do("Ada: use Bolt on Orc derived 1.5")) == 15
    assert fight.question["kind"] == "derived"


@rule("cardenveil.cost-reductions")
def test_modifiers_lower_a_cost_and_halvings_come_last(hero):
    half, less = "{to: price, times: 0.5}", "{to: price, bonus: -3, when: clubs}"
    thrift = (
        f"[{{name: Thrift, modifiers: [{half}, {less}, {{to: price, bonus: 9, when: hearts}}]}}]"
    )
    assert cost(hero(ability=BOLT, keys={"traits": thrift}).do("Ada: use Bolt on Orc")) == 3


@rule("cardenveil.temporary-hp")
def test_an_abilitys_temporary_hp_can_add_up_to_a_cap(hero):
    fight = hero(ability="name: Rime, cost: free, target: self, temporary_hp: 8, adds_up_to: 20")
    totals = [fight.do("Ada: use Rime")["Ada"].counters["temporary_hp"] for _ in range(3)]
    assert totals == [8, 16, 20]


@rule("cardenveil.temporary-hp")
def test_an_ability_can_react_to_the_loss_of_temporary_hp(hero):
    burst = "name: Burst, when: damaged, if: temporary_hp <= 0, damage: 4"
    keys = {"counters": "{temporary HP: 8}"}
    fight = hero(ability=burst, keys=keys, orc={"bonus_action": "yes"}, gm=True)
    assert fight.do("attack Ada", dice="3")["Orc"].hp == 60
    assert fight.do("attack Ada", dice="3")["Orc"].hp == 56


@rule("cardenveil.derived")
def test_a_stated_initiative_and_parry_replace_the_usual_ones(duel):
    ada = {"overrides": "{initiative: -2, parry: 1}", "react": "parry"}
    fight = duel(ada=ada, gm=True).do("Ada: intervene", dice="11")
    assert [event["amount"] for event in fight.events if event["kind"] == "initiative"] == [9]
    assert fight.do("attack Ada", dice="5")["Ada"].hp == 50 - 6


@rule("cardenveil.prepared", "cardenveil.perfection")
@pytest.mark.parametrize(
    ("keys", "warnings"),
    [
        ({"level": 4, "perfection": "{axes: 2}"}, 0),
        ({"level": 3, "perfection": "{axes: 2}", "suit_mastery": "{clubs: 2}"}, 2),
        ({"level": 1, "stats": "{SPI: 1}"}, 1),
        ({"level": 1, "stats": "{SPI: 1}", "race": "High elf"}, 0),
    ],
)
def test_a_campaigns_limits_only_warn(hero, keys, warnings):
    assert len(hero(ability=BOLT, keys=keys).encounter.warnings) == warnings


@rule("cardenveil.crystallised")
def test_an_exported_party_keeps_its_crystallised_cards(hero):
    fight = hero(keys={"cristallisées": "7d KS", "counters": "{temporary HP: 3}"})
    party = Party.form("Lanterns", fight.do("Ada: card 7D to discard", "Ada: token store 9S").table)
    ada = read_encounter(read_document(party.export("yaml"), "party.yaml")).fight.fighters[0]
    assert [party.live.fight.game.card_name(card) for card in ada.cards] == ["KS", "9S"]
    assert (ada.count("spirit_tokens"), ada.count("temporary_hp")) == (3, 3)


@pytest.mark.parametrize(
    ("totem", "said"),
    [
        ("damage: 1, suit: clubs, card_cost: 5", "either one card"),
        ("damage: 1, blocked_for: 2", "card: block"),
        ("damage: 1, if: {suit: red}", "before the card"),
        ("damage: 1, sustain: 3", "lengthens"),
        ("damage: 1, adds_up_to: 3", "temporary_hp"),
    ],
)
def test_a_key_that_could_do_nothing_is_refused(hero, totem, said):
    with pytest.raises(InputError, match=said):
        hero(totem)
