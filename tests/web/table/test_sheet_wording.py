"""What a creature's sheet says, to each seat."""

import pytest

from fracas.cli.text_screen import TextScreen
from fracas.locales import Words
from fracas.table.seats import GM, Seat
from fracas.table.views.view import ViewParts
from fracas.testing import Skirmish
from fracas.web.table import sheet_wording

ORC = "name: Orc, side: foes, hp: 30, initiative: 1"
PLAYER = Seat(hero=0)


def duel(system, keys):
    return Skirmish(system, f"name: Ada, side: heroes, hp: 20, initiative: 9, {keys}", ORC)


def sheet(fight, name="Ada", seat=PLAYER, language="en"):
    live = fight.table.live
    block = live.view(seat, parts=ViewParts(sheet=name, language=language))["sheet"]
    game = live.fight.game
    return sheet_wording.sheet(block, live.fight, Words(language, game.catalogues))


@pytest.mark.parametrize(
    ("system", "keys", "expected"),
    [
        (
            "aubaine",
            "stats: {dexterity: 2}, armour: 13, traits: [{name: Hide, modifiers: "
            "[{to: defence, bonus: 1}]}]",
            {"AC": "16", "Initiative": "+2", "Speed (9 m)": "6 squares"},
        ),
        (
            "cardenveil",  # half a d8, and the modifier of 14
            "stats: {agility: 14}, weapons: [{name: Blade, damage: 1d8}]",
            {"Parry": "6", "Initiative": "+4"},
        ),
        (
            "nx",
            "level: 3, stats: {dexterity: 2, strength: 1}",
            {"Dodge": "+5", "Parry": "+4", "Initiative": "12"},
        ),
        ("plaies", "stats: {dexterity: 2}", {"Armour": "2", "Initiative": "+2"}),
    ],
)
def test_each_game_gives_its_key_numbers(system, keys, expected):
    assert expected.items() <= dict(sheet(duel(system, keys))["numbers"]).items()


def test_bookkeeping_is_left_out():
    fight = duel("plaies", "stats: {dexterity: 2}")
    assert "réagir" not in str(sheet(fight, language="fr"))
    assert "react" not in TextScreen(fight.table).sheet("Ada")


def test_a_skill_of_the_users_own_is_listed():
    assert sheet(duel("aubaine", "skills: {Basketry: 3}"))["skills"] == [("Basketry", 3)]


def test_abilities_come_by_kind_with_their_price_and_dc():
    keys = """energy: 5, traits: [{name: Night eyes, text: Sees.}], items: [Healing potion x2],
        abilities: [{name: Hop, cost: bonus action, heal: 1},
          {name: Gust, cost: action, energy: 2, damage: 1d6, save: dexterity + reflexes, dc: 14}]"""
    groups = sheet(duel("aubaine", keys))["groups"]
    assert [(g["title"], a["name"], a["facts"]) for g in groups for a in g["abilities"]] == [
        ("Action", "Gust", ["2 Energy", "DC 14"]),
        ("Bonus Action", "Hop", []),
        ("Items", "Healing potion", ["2 left"]),
        ("Traits and gear", "Night eyes", []),
    ]


def test_a_condition_tells_its_source_and_counts_down():
    fight = duel("aubaine", "stats: {strength: 1}").do("end", "condition Ada prone from Orc for 2")
    told = [sheet(fight)["conditions"]["prone"]]
    told += [sheet(fight.do("end", "end"))["conditions"]["prone"]]
    told += [sheet(fight.do("end"))["conditions"]["prone"]]
    assert told == [
        ["from Orc · 2 turns of Ada left"],
        ["from Orc · until Ada’s next turn ends"],
        ["from Orc · until this turn ends"],
    ]


def test_a_foes_sheet_is_secret_until_the_gm_shows_it():
    fight = duel("aubaine", "stats: {strength: 1}").do("condition Orc prone for 2")
    assert not any(sheet(fight, "Orc").values())
    assert sheet(fight.do("disclose Orc"), "Orc") == sheet(fight, "Orc", GM)
    assert sheet(fight, "Orc")["numbers"]


def test_a_hidden_source_is_not_named():
    fight = duel("aubaine", "stats: {strength: 1}")
    fight.do("condition Ada prone from Orc", "conceal Orc")
    assert sheet(fight)["conditions"] == {}
