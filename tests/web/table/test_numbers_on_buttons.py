"""A button's figures, and the lit squares, are those that the rules will use."""

import pytest

from fracas.table.seats import GM
from fracas.testing import Skirmish
from fracas.web.server.access import Access
from fracas.web.server.room import Room
from fracas.web.table.frames import FrameBuilder


def duel(game, ada, orc="", map=""):
    fight = Skirmish(
        game,
        f"name: Ada, side: heroes, hp: 50, initiative: 30, {ada}",
        f"name: Orc, side: foes, hp: 50, initiative: 1, {orc}",
        map=map,
    )
    return fight if "Ada" in fight.state["actors"] else fight.do("end")


def menu(fight, language="en"):
    room = Room(Access.load())
    room.show(fight.table)
    return FrameBuilder(room, language).frame(GM)["menu"]


def button(fight, key, language="en"):
    return next(form for form in menu(fight, language)["forms"] if form["key"].startswith(key))


@pytest.mark.parametrize("game", ["aubaine", "cardenveil"])
def test_a_versatile_weapon_shows_its_two_handed_die(game):
    fight = duel(game, "weapons: [{name: Blade, damage: 1d8, properties: [versatile]}]")
    assert button(fight, "attack/Blade")["brief"] == "1d10"


def test_an_ability_shows_the_range_that_it_has():
    fight = duel(
        "aubaine",
        """weapons: [{name: Bow, damage: 1d6, range: 24 m}], abilities: [
           {name: Shot, with_weapon: true, damage: 2}, {name: Mend, target: self, heal: 2},
           {name: Gust, area: cone 6 m, damage: 2}]""",
    )
    facts = [button(fight, f"use/{name}")["facts"] for name in ("Shot", "Mend", "Gust")]
    assert facts == ["24 m", "", "cone 6 m"]


def test_a_price_is_shown_after_reductions_beside_the_dc():
    fight = duel(
        "aubaine",
        """traits: [{name: Thrift, modifiers: [{to: price, bonus: -1}]}], abilities:
           [{name: Hex, energy: 3, dc: 14, resist: dexterity + reflexes, damage: 2}]""",
    )
    assert button(fight, "use/Hex")["brief"] == "Energy 2 · DC 14"


@pytest.mark.parametrize(("language", "price"), [("en", "Cost 7 ♥"), ("fr", "Coût 7 ♥")])
def test_so_is_a_price_in_cards(language, price):
    fight = duel(
        "cardenveil",
        """traits: [{name: Thrift, modifiers: [{to: price, bonus: -2}]}], abilities:
           [{name: Hex, card_cost: 9, suit: hearts, damage: 2}]""",
    )
    assert button(fight, "use/Hex", language)["brief"] == price


@pytest.mark.parametrize(
    ("game", "condition", "squares"),
    [
        ("aubaine", "frightened", ["A1", "B1"]),
        ("cardenveil", "frightened", ["A1", "B1"]),
        ("cardenveil", "provoked", ["D1", "E1"]),
    ],
)
def test_only_squares_that_can_be_walked_to_are_lit(game, condition, squares):
    fight = duel(game, "at: C1", "at: F1", map="......")
    assert menu(fight)["reach"] == ["A1", "B1", "D1", "E1"]
    assert menu(fight.do(f"condition Ada {condition} from Orc"))["reach"] == squares
