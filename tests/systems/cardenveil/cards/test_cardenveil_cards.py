"""Cards set aside, moved by hand or bought with tokens, and the races that touch them."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from fracas.campaign import Party
from fracas.errors import RefusedError
from fracas.files.creatures.between_fights import with_heroes
from fracas.systems.cardenveil.cards.card import face_of, is_copy
from fracas.table.seats import Seat
from fracas.table.table import Table

rule = pytest.mark.rule

# With Spirit 16 it costs 6.
BOLT = "[{name: Bolt, cost: free, suit: clubs, card_cost: 12, damage: 1}]"


@pytest.fixture
def dealt(duel):
    """Ada knows Bolt, and holds those cards."""

    def start(hand="2H 5C 9C", ada=None, **more):
        return duel(ada={"abilities": BOLT} | (ada or {}), **more).do(f"hand Ada {hand}")

    return start


def next_round(fight):
    return fight.do("end", "end")


def paid(fight):
    return next((e["what"], e["amount"]) for e in fight.events if e["kind"] == "pays")


@rule("cardenveil.token-draw")
def test_a_strength_token_draws_above_the_limit_and_takes_no_action(dealt):
    ada = dealt().do("cards KS", "Ada: token draw")["Ada"]
    assert ada.hand == ["2H", "5C", "9C", "KS"]
    assert (ada.counters["strength_tokens"], ada.counters["action"]) == (3, 1)


@rule("cardenveil.tokens")
def test_an_empty_pool_buys_nothing(dealt):
    fight = dealt(ada={"tokens": "{STR: 1}"}).do("Ada: jeton piocher")
    assert fight.refuses("Ada: token draw") == "cardenveil.tokens"


@rule("cardenveil.hand-size")
def test_a_turn_starts_by_discarding_down_to_the_limit(dealt):
    fight = dealt().do("cards KC 3D 4S", "Ada: token draw", "Ada: token draw")
    assert next_round(fight)["Ada"].hand == ["9C", "KC", "4S"]
    assert fight.do("Ada: discard 9C")["Ada"].hand == ["2H", "KC", "4S"]


@rule("cardenveil.hand-size")
def test_the_limit_is_each_heros_own(duel):
    assert len(next_round(duel(ada={"hand_size": 5}))["Ada"].hand) == 5


@rule("cardenveil.token-suit")
def test_an_agility_token_changes_a_card_for_one_of_a_suit(dealt):
    ada = dealt().do("Ada: token suit 2H for spades")["Ada"]
    assert [ada.hand[:2], ada.hand[2][-1], ada.counters["agility_tokens"]] == [["5C", "9C"], "S", 2]


@rule("cardenveil.token-store")
def test_a_slot_keeps_a_card_beyond_the_limit_and_swaps_at_will(dealt):
    fight = next_round(dealt().do("Ada: token store 2H", "cards 7D"))
    assert (fight["Ada"].hand, fight["Ada"].set_aside) == (["5C", "9C", "7D"], {"slot": ["2H"]})
    ada = fight.do("Ada: card 9C to slot")["Ada"]
    assert (ada.hand, ada.set_aside) == (["5C", "7D", "2H"], {"slot": ["9C"]})
    assert ada.counters["spirit_tokens"] == 3


@rule("cardenveil.token-store")
@pytest.mark.parametrize("line", ["use Bolt on Orc paying 9C", "card 9C to hand"])
def test_emptying_a_slot_yields_a_crystallised_copy(dealt, line):
    fight = dealt().do("Ada: token store 9C", f"Ada: {line}")
    assert fight["Ada"].set_aside == {"crystallised": ["9C"]}


@rule("cardenveil.trade")
def test_the_ally_picks_the_card_returned_or_refuses_for_free(dealt):
    fight = dealt(bo={}).do("hand Bo 3D 4D", "Ada: trade 2H with Bo")
    assert fight.question["options"] == ["3D", "4D", "no"]
    assert fight.do("no")["Ada"].counters["social_tokens"] == 3
    fight.do("Ada: trade 2H with Bo", "4D")
    assert (fight["Ada"].hand, fight["Bo"].hand) == (["5C", "9C", "4D"], ["3D", "2H"])
    assert fight["Ada"].counters["social_tokens"] == 2


@rule("cardenveil.trade")
def test_a_trade_falls_through_if_its_card_is_moved_meanwhile(dealt):
    fight = dealt(bo={}).do("hand Bo 3D", "Ada: trade 2H with Bo", "Ada: card 2H to discard", "3D")
    assert (fight["Bo"].hand, fight["Ada"].counters["social_tokens"]) == (["3D"], 3)


@rule("cardenveil.crystallised")
def test_a_crystallised_card_lies_outside_the_limit_and_pays_last(dealt):
    fight = next_round(dealt().do("Ada: take card 6C to crystallised", "cards 3D"))
    assert len(fight["Ada"].hand) == 3
    assert paid(fight.do("Ada: use Bolt on Orc")) == ("5C 3D", 6)
    assert paid(fight.do("Ada: use Bolt on Orc")) == ("9C", 6)
    assert paid(fight.do("Ada: use Bolt on Orc")) == ("6C", 6)


@rule("cardenveil.crystallised")
@pytest.mark.parametrize("line", ["token store 9C", "token suit 9C for clubs", "trade 9C with Bo"])
def test_a_crystallised_card_feeds_no_token(dealt, line):
    fight = dealt(bo={}).do("Ada: card 9C to crystallised")
    assert fight.refuses(f"Ada: {line}") == "cardenveil.crystallised"


@rule("cardenveil.blocked")
def test_a_blocked_card_takes_a_place_and_does_nothing_else(dealt):
    fight = dealt("2H 3H 9C", bo={}).do("Ada: carte 9C en bloquée")
    assert fight.refuses("Ada: use Bolt on Orc") == "cardenveil.ability-cost"
    for line in ("use Bolt on Orc paying 9C", "trade 9C with Bo", "discard 9C"):
        assert fight.refuses(f"Ada: {line}") == "cardenveil.blocked"
    ada = next_round(fight.do("cards KD"))["Ada"]
    assert (ada.hand, ada.set_aside) == (["3H", "KD"], {"blocked": ["9C"]})


@rule("cardenveil.totem")
def test_a_card_is_moved_by_hand_while_a_question_waits(dealt):
    fight = dealt(ada={"react": "{parry: ask, all: never}"}, gm=True).do("attack Ada", dice="5")
    fight.do("Ada: card 9C to blocked", "Ada: take card QD")
    assert fight.question["kind"] == "parry"
    ada = fight.do("no")["Ada"]
    assert (ada.hand, ada.set_aside) == (["2H", "5C", "QD"], {"blocked": ["9C"]})
    fight.table.undo()
    assert fight["Ada"].hand == ["2H", "5C", "9C"]


@rule("cardenveil.card-range")
def test_a_hero_draws_only_within_its_range(duel):
    fight = duel(ada={"card_range": "3-5"})
    drawn = set(fight["Ada"].hand)
    for _ in range(45):  # more than the 36 that fit, so the discards come back
        drawn |= set(next_round(fight)["Ada"].hand)
        assert len(fight["Ada"].hand) == 3
    assert {name[:-1] for name in drawn} == {"3", "4", "5"}


@rule("cardenveil.aspect")
@pytest.mark.parametrize(("card", "total"), [("9C", 10 + 3 + 9), ("9H", 10 + 3 + 4)])
def test_an_aspect_adds_a_black_card_and_half_a_red(dealt, card, total):
    fight = dealt("9C 9H").do(f"Ada: check Athletics aspect {card}", dice="10")
    assert (fight.events[-1]["amount"], len(fight["Ada"].hand)) == (total, 1)


@rule("cardenveil.aspect")
@pytest.mark.parametrize(("answer", "total"), [("subtract", 6), ("setback", 13)])
def test_an_adverse_aspect_gives_a_crystallised_card(dealt, answer, total):
    fight = dealt().do("cards 7S", "Ada: check Athletics adverse").do(answer, dice="10")
    assert (fight.events[-1]["amount"], fight["Ada"].set_aside) == (total, {"crystallised": ["7S"]})


@rule("cardenveil.rests", "cardenveil.temporary-hp")
@pytest.mark.parametrize("length", ["short", "long"])
def test_a_rest_refills_tokens_and_keeps_crystallised_cards(dealt, length):
    fight = dealt().do("Ada: token draw", "Ada: card 2H to blocked", "Ada: card 5C to crystal")
    ada = fight.do("temporary Ada 9", "temporary Ada 4")["Ada"]
    assert ada.counters["temporary_hp"] == 9
    ada = fight.do(f"rest {length}")["Ada"]
    assert (ada.counters["strength_tokens"], ada.counters["temporary_hp"]) == (4, 0)
    assert ada.set_aside == {"crystallised": ["5C"]}


@rule("cardenveil.crystallised", "cardenveil.blocked")
def test_a_party_keeps_tokens_and_crystallised_cards_between_fights(dealt):
    fight = dealt().do("Ada: token store 9C", "Ada: card 2H to blocked", "Ada: card 5C to crystal")
    party = Party.form("Lanterns", fight.do("temporary Ada 4").table)
    party.do("Ada: take card AS to crystallised")
    ada = Table(Party.open("Lanterns").enter(fight.encounter)).state["combatants"]["Ada"]
    assert (ada["set_aside"], len(ada["hand"])) == ({"crystallised": ["9C", "5C", "AS"]}, 3)
    assert (ada["counters"]["spirit_tokens"], ada["counters"]["temporary_hp"]) == (3, 4)


def test_a_party_from_before_tokens_gets_them_in_its_next_fight(duel):
    encounter = duel().encounter
    old = encounter.fight.fighters[0].copy()
    stats = {k: v for k, v in old.sheet.stats.items() if not k.endswith(("_tokens", "_perception"))}
    old.sheet, old.counters = replace(old.sheet, stats=stats), {}
    ada = with_heroes(encounter.fight, [old]).fighters[0]
    assert (ada.stat("strength_tokens"), ada.count("strength_tokens")) == (4, 4)


def test_other_seats_learn_no_card(dealt):
    fight = dealt("2H 5C 9C", bo={}, ada={"race": "Nimbri"}).do("hand Bo 3D")
    lines = ["token store 9C", "card 9C to blocked", "token suit 2H for clubs", "split 5C"]
    fight.do(*(f"Ada: {line}" for line in lines))
    own, other = (json.dumps(fight.table.live.view(Seat(hero=id), 20)) for id in (0, 2))
    for card in ("2H", "5C", "9C", "2C"):
        assert card in own
        assert card not in other


def test_no_card_is_lost_or_forged_however_they_are_moved(duel):
    fight, random = duel(ada={"race": "Nimbri", "tokens": "{STR: 9, SPI: 9}"}), Random(1)
    places = ("hand", "slot", "blocked", "crystallised", "discard")
    for _ in range(300):
        ada = fight["Ada"]
        card = random.choice([*ada.hand, *chain(*ada.set_aside.values()), "2C"])
        lines = [f"card {card} to {place}" for place in places]
        lines += ["take card", "take card 2C", f"split {card}", f"discard {card}", "token draw"]
        with suppress(RefusedError):
            fight.do(random.choice([*(f"Ada: {line}" for line in lines), "end"]))
        live = fight.table.live.fight
        held = [face_of(card) for card in live.fighters[0].cards if not is_copy(card)]
        counts = Counter(held + live.piles["deck"] + live.piles.get("discards", []))
        assert (len(counts), set(counts.values())) == (52, {3})


@rule("cardenveil.races")
def test_a_halfling_draws_two_and_keeps_one(dealt):
    fight = dealt(ada={"race": "Halflin"}).do("cards 3D KC", "Ada: token draw")
    assert fight["Ada"].hand[3:] == ["KC"]
    fight.do("Ada: react keep one ask", "cards 4D QC", "Ada: token draw", "4D")
    assert fight["Ada"].hand[3:] == ["KC", "4D"]


@rule("cardenveil.races")
def test_a_tiefling_may_take_a_spade_every_other_draw(dealt):
    fight = dealt(ada={"race": "Tieffelin"}).do("Ada: react spade ask", "cards 3D 4D 5S 6S")
    fight.do("Ada: token draw", "spade", "Ada: token draw", "Ada: token draw", "spade")
    assert fight["Ada"].hand[3:] == ["5S", "3D", "6S"]


@rule("cardenveil.races")
def test_an_aasimar_gains_a_crystallised_heart_for_each_token(dealt):
    fight = dealt(ada={"race": "Aasimar"}).do("cards 3D 8H", "Ada: token draw")
    assert fight["Ada"].set_aside == {"crystallised": ["8H"]}


@rule("cardenveil.races")
def test_a_gnomes_overpayment_comes_off_its_next_cost(dealt):
    fight = dealt("9C 3C 6C", ada={"race": "Gnome"}).do("Ada: use Bolt on Orc paying 9C")
    assert paid(fight.do("Ada: use Bolt on Orc")) == ("3C", 3)
    assert paid(fight.do("Ada: use Bolt on Orc")) == ("6C", 6)


@rule("cardenveil.races")
def test_a_dwarfs_clubs_cost_less_for_each_attacker_this_round(dealt):
    fight = dealt(ada={"race": "Nain"}, orc={"bonus_action": "yes"}, imp={}, gm=True)
    fight.do("attack Ada", "attack Ada", "end", "attack Ada", "end", dice=None)
    assert paid(fight.do("hand Ada 9C", "Ada: use Bolt on Orc")) == ("9C", 4)
    assert paid(fight.do("end", "end", "end", "hand Ada 9C", "Ada: use Bolt on Orc")) == ("9C", 6)


@rule("cardenveil.races")
def test_a_nimbri_halves_a_card_once_a_round(dealt):
    fight = dealt(ada={"race": "Nimbri"})
    assert fight.refuses("Ada: split 2H") == "cardenveil.races"
    assert fight.do("Ada: split 9C")["Ada"].hand == ["2H", "5C", "4C", "4C"]
    assert fight.refuses("Ada: split 5C") == dealt().refuses("Ada: split 5C") == "cardenveil.races"


@rule("cardenveil.races")
def test_a_hobgoblin_gives_tokens_away(dealt):
    fight = dealt(ada={"race": "Hobgobelin"}, bo={}).do("Ada: token give Spirit to Bo")
    assert [fight[name].counters["spirit_tokens"] for name in ("Ada", "Bo")] == [3, 2]
    assert fight.refuses("Bo: token give Spirit to Ada") == "cardenveil.races"


@rule("cardenveil.races")
@pytest.mark.parametrize(
    ("bo", "first", "left"), [("D1", (), 3), ("E1", (), 2), ("D1", ("Ada: move B1",), 2)]
)
def test_a_sporeling_that_stays_still_trades_freely_within_3_m(dealt, bo, first, left):
    fight = dealt(ada={"race": "Sporelin"}, bo={}, at=f"A1 Z7 {bo}").do("hand Bo 3D", *first)
    assert fight.do("Ada: trade 2H with Bo", "3D")["Ada"].counters["social_tokens"] == left
