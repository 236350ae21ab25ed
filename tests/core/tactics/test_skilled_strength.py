"""Whole fights: skilled tactics win, come to blows, and play alike whatever they have cached."""

import pytest

from fracas import example, simulate
from fracas.core.codec import Codec
from fracas.kit import SkilledTactics
from fracas.simulator.arguments import scenario_for
from fracas.systems import find_game
from fracas.testing import Skirmish

GAMES = ["aubaine", "cardenveil", "nx", "plaies"]
FIELD = "..................... " * 6
# Only the side `heroes` is under the heroes' rules. These keys give a copy most of them.
AS_A_HERO = {
    "cardenveil": "dies_at_zero: false, bonus_action: true",
    "nx": "dies_at_zero: false",
    "plaies": "dies_at_zero: false, actions: 3",
}


def mirror(game, first, second, keys=""):
    """The starter heroes against copies of themselves with those keys, ten squares apart."""
    heroes = [each.name for each in example(game, "en").fight.fighters if each.hero]
    sides = (("heroes", "F", first, ""), ("foes", "P", second, keys))
    entries = [
        f"base: {name}, name: {name} {side}, side: {side}, at: {column}{row}, "
        f"tactics: {tactics}, {more}"
        for side, column, tactics, more in sides
        for row, name in enumerate(heroes, 2)
    ]
    return Skirmish(game, *entries, map=FIELD).encounter


def win_rate(game, first, second, keys, side, fights):
    return simulate(mirror(game, first, second, keys), fights=fights, seed=1).sides[side].rate


@pytest.mark.parametrize(
    ("game", "keys", "fights"),
    [
        *[(game, "", 60 if game == "plaies" else 10) for game in GAMES],
        *[(game, keys, 10) for game, keys in AS_A_HERO.items()],
    ],
)
def test_skilled_heroes_beat_simple_copies_over_both_sides(game, keys, fights):
    as_heroes = win_rate(game, "skilled", "simple", keys, "heroes", 10)
    as_foes = win_rate(game, "simple", "skilled", keys, "foes", fights)
    assert (as_heroes + as_foes) / 2 >= 0.65


@pytest.mark.parametrize("game", GAMES)
def test_two_skilled_sides_fight_to_an_end(game):
    encounter = mirror(game, "skilled", "skilled", AS_A_HERO.get(game, ""))
    result = simulate(encounter, fights=10, seed=1, max_rounds=60)
    assert max(result.rounds) < 60


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_is_the_same_on_a_cold_cache_and_on_a_warm_one(game, monkeypatch):
    day = scenario_for(example(game), seed=1, max_rounds=60).day()
    codec, tactics = Codec(find_game(game)), find_game(game).tactics

    def fifth_fight(after):
        monkeypatch.setitem(tactics, "skilled", type(tactics["skilled"])())
        for number in (*after, 5):
            day.play(number)
        return codec.encode(day.played[0].fight)

    assert fifth_fight(after=()) == fifth_fight(after=(9, 8, 7, 6))


def test_so_is_one_whose_abilities_read_the_fight(monkeypatch):
    minds = "abilities: [Nagging thought, Pent-up scream, Unseen vice, Soften the blow]"
    party = Skirmish(
        "aubaine",
        f"base: Anselme, {minds}",
        "base: Bertille, abilities: [Boiling blood, Red harvest, Punish the miss]",
        "base: Bargeman, count: 2",
    )
    day = scenario_for(party.encounter, seed=1, max_rounds=60).day()
    game = find_game("aubaine")

    def third_fight(after):
        monkeypatch.setitem(game.tactics, "skilled", type(game.tactics["skilled"])())
        for number in (*after, 3):
            day.play(number)
        return Codec(game).encode(day.played[0].fight)

    assert third_fight(after=()) == third_fight(after=(5, 4))


def test_a_plug_in_can_extend_them(scene, monkeypatch):
    class Pacifist(SkilledTactics):
        def score_factor(self, turn, candidate):
            return 0.0

    cast = ("name: Ada, side: heroes, hp: 9, initiative: 9", "name: Orc, side: foes, hp: 9")
    tactics = find_game("aubaine").tactics
    monkeypatch.setitem(tactics, "skilled", SkilledTactics())
    assert scene("aubaine", *cast).turn().attacked == ["Orc"]
    monkeypatch.setitem(tactics, "skilled", Pacifist())
    assert scene("aubaine", *cast).turn().attacked == []


def test_the_table_replays_a_skilled_turn_around_a_players_reaction():
    fight = Skirmish(
        "nx",
        "name: Orc, side: foes, hp: 9, at: A1, initiative: 20, phys_def: 10, mag_def: 10",
        "name: Ada, side: heroes, hp: 90, at: F1, initiative: 1, phys_def: 10, mag_def: 10",
        map="......",
    )
    fight.do("auto", dice=None)
    assert (fight["Orc"].at, fight.question["who"]) == ("E1", "Ada")
    fight.do("no", dice=None)
    assert (fight["Orc"].at, fight.state["active"]) == ("E1", "Ada")
    assert fight.do("undo")["Orc"].at == "A1"


if __name__ == "__main__":  # the table of docs/tactics.md
    for each in GAMES:
        for copy in dict.fromkeys(("", AS_A_HERO.get(each, ""))):
            rates = [
                win_rate(each, "skilled", "simple", copy, "heroes", 1000),
                win_rate(each, "simple", "skilled", copy, "foes", 1000),
                win_rate(each, "simple", "simple", copy, "foes", 1000),
            ]
            print(each, copy or "as they are", *(f"{rate:.1%}" for rate in rates), sep=" | ")
