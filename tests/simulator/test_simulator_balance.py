"""Balancing and comparing."""

import json
import random

import pytest
from PIL import Image

import fracas
from fracas.simulator.balancing.scaling_foes import Adjustment, FoeScaler
from fracas.simulator.balancing.search import Search
from fracas.simulator.confidence_intervals import Proportion
from fracas.systems import game_ids
from fracas.table.replay import replay

QUICK = {"tolerance": 0.06, "fights": 300, "seed": 1}


def foes_of(encounter):
    return [fighter for fighter in encounter.fight.fighters if not fighter.hero]


@pytest.mark.parametrize(("target", "change"), [(0.85, "hp"), (0.2, "damage,hp"), (0.97, "nombre")])
def test_the_written_file_has_the_rate_that_was_asked(brawl, tmp_path, target, change):
    result = fracas.balance(brawl, target=target, change=change, **QUICK)
    result.save(tmp_path / "new.yaml")
    assert result.reached
    assert result.changes
    assert {each.what for each in result.changes} <= set(
        change.replace("nombre", "number").split(",")
    )
    rate = fracas.simulate(tmp_path / "new.yaml", fights=500, seed=77).rate
    assert rate == pytest.approx(target, abs=0.1)


def test_an_encounter_on_target_is_left_alone(brawl):
    result = fracas.balance(brawl, target=0.5, tolerance=0.2, fights=100, seed=1)
    assert (result.reached, result.changes) == (True, [])
    assert "Nothing was changed." in str(result)


def test_it_says_when_the_target_is_out_of_reach(file):
    path = file("""
        system: aubaine
        combatants:
          - {name: Ada, side: heroes, hp: 3, weapons: [{name: Torch, damage: 1d6, type: fire}]}
          - {name: Imp, side: foes, count: 2, hp: 9, immunities: [fire]}
    """)
    result = fracas.balance(path, target=0.8, tactics="simple", max_rounds=5, **QUICK)
    assert (result.reached, result.rate, result.changes) == (False, 0, [])
    assert "cannot be reached" in str(result)


def test_levers_that_do_nothing_alone_are_tried_together(brawl):
    def measure(encounter, fights):
        """The heroes always win, unless the foes are both 8 and tougher."""
        foes = foes_of(encounter)
        rate = 1 if len(foes) < 8 else min(1, 14 / foes[0].hp)
        return Proportion(round(rate * fights), fights)

    foes = FoeScaler(fracas.load(brawl), "en")
    found = foes_of(
        foes.rewritten(Search(foes, 0.5, 0.01, measure, lambda: False).best(["number", "hp"]))
    )
    assert (len(found) >= 8, found[0].hp) == (True, 28)


def test_the_search_gets_near_in_few_fights(file, brawl):
    luck, played = random.Random(1), []

    def true_rate(encounter):
        """Even at 200 HP in all, and 4 to 1 for the heroes at 200 / 4 ** (1 / 6), or 159."""
        return 1 / (1 + (sum(foe.hp for foe in foes_of(encounter)) / 200) ** 6)

    def measure(encounter, fights):
        played.append(fights)
        rate = true_rate(encounter)
        return Proportion(sum(luck.random() < rate for _ in range(fights)), fights)

    foes = FoeScaler(fracas.load(file(brawl.read_text().replace("2, hp: 14", "2, hp: 60"))), "en")
    for _ in range(10):
        best = Search(foes, 0.8, 0.02, measure, lambda: False).best(["hp"])
        assert true_rate(foes.rewritten(best)) == pytest.approx(0.8, abs=0.04)
    # To measure a single rate of 80% within 2 points takes 1.96² × 0.8 × 0.2 / 0.02² fights.
    assert sum(played) / 10 < 2 * 1537


def test_the_confirming_fights_are_fresh_and_enough_for_the_tolerance(brawl, findings):
    seen = []
    result = fracas.balance(
        brawl, target=0.3, tolerance=0.05, seed=1, progress=lambda *both: seen.append(both)
    )
    confirmed = result.simulation
    again = fracas.simulate(result.encounter, fights=confirmed.fights, seed=confirmed.seed)
    assert findings(confirmed) == findings(again)
    assert result.interval[1] - result.interval[0] < 2 * 0.055
    done = [each for each, _ in seen]
    assert done == sorted(done)
    assert confirmed.fights < seen[-1][0] == seen[-1][1]


def test_a_confirmation_that_misses_sends_the_search_on(brawl, monkeypatch):
    real, calls = Search.best, []

    def wrong_at_first(search, levers):
        calls.append(search.chance(Adjustment()).fights)
        return real(search, levers) if len(calls) > 1 else Adjustment()

    monkeypatch.setattr(Search, "best", wrong_at_first)
    result = fracas.balance(brawl, target=0.85, change="hp", **QUICK)
    assert calls[1] - calls[0] == QUICK["fights"]
    assert result.reached
    assert result.changes


def test_a_rate_that_fresh_fights_belie_is_not_claimed(brawl, monkeypatch):
    monkeypatch.setattr(Search, "chance", lambda self, setting: Proportion(950, 1000))
    result = fracas.balance(brawl, target=0.95, **QUICK)  # the brawl is even
    assert not result.reached
    assert "do not confirm it" in str(result)


def test_french_keys_and_borrowed_creatures_are_rewritten_in_place(file):
    path = file("""
        système: aubaine
        carte: |
          ....#.
          ....#.
        combattants:
          - {nom: Bertille, case: A1}
          - {nom: Contrebandier, nombre: 2, case: [D1, D2]}
          - {nom: Chef, camp: ennemis, pv: 40, pv_actuels: 20, case: C1}
    """)
    new = FoeScaler(fracas.load(path), "fr").rewritten(Adjustment(number=1, hp=50))
    assert [(f.name, f.hp, f.sheet.hp) for f in foes_of(new)] == [
        *((f"Contrebandier {n}", 27, 27) for n in (1, 2, 3)),
        ("Chef", 30, 60),
    ]
    assert new.fight.grid.name(foes_of(new)[2].square) == "C2"
    assert foes_of(new)[0].weapon.name == "Gourdin"
    assert new.tree["combatants"][2]["pv"] == "60"


@pytest.mark.parametrize("game", game_ids())
def test_each_lever_works_in_each_game(game):
    old = fracas.example(game)
    foes = FoeScaler(old, "en")

    def dealt(setting):
        result = fracas.simulate(
            foes.rewritten(setting), fights=20, seed=1, tactics="simple", max_rounds=2
        )
        return sum(row["dealt"] for row in result.rows() if row["side"] != "heroes")

    assert dealt(Adjustment(damage=-2)) < dealt(Adjustment()) < dealt(Adjustment(damage=4))
    assert len(foes_of(foes.rewritten(Adjustment(number=3)))) == len(foes_of(old)) + 3
    assert len(foes_of(foes.rewritten(Adjustment(number=foes.limits("number")[0])))) == 1
    doubled = foes_of(foes.rewritten(Adjustment(hp=100)))
    assert [each.hp for each in doubled] == [2 * each.hp for each in foes_of(old)]


def test_damage_added_twice_counts_twice(brawl):
    once = FoeScaler(fracas.load(brawl), "en").rewritten(Adjustment(damage=2))
    twice = FoeScaler(once, "en").rewritten(Adjustment(damage=2))
    least = [
        min(filter(None, fracas.attack_odds(e, "Orc 1", "Ada").outcomes)) for e in (once, twice)
    ]
    assert least == [1 + 2, 1 + 4]


def test_the_files_that_it_names_are_found_from_another_folder(file, tmp_path):
    size = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 4, "y": 3}, "pixels_per_grid": 50}
    file(json.dumps({"format": 0.3, "resolution": size, "line_of_sight": []}), "in/room.uvtt")
    file("[{name: Ghoul, side: foes, hp: 7}]", "in/mine.yaml")
    path = file(
        """
        system: aubaine
        map: room.uvtt
        creatures: mine.yaml
        combatants: [{base: Bertille, at: A1}, {base: Ghoul, at: D3}]
        """,
        "in/fight.yaml",
    )
    fracas.balance(path, target=1, tactics="simple", **QUICK).save(tmp_path / "new.yaml")
    new = fracas.load(tmp_path / "new.yaml")
    assert (new.fight.grid.columns, foes_of(new)[0].sheet.name) == (4, "Ghoul")


def test_a_picture_is_found_from_another_folder(file, tmp_path):
    path = file(
        """
        system: aubaine
        map: {picture: room.png, columns: 4}
        combatants: [{base: Bertille, at: A1}, {base: Granary rat, at: D3}]
        """,
        "in/fight.yaml",
    )
    Image.new("1", (400, 300)).save(path.with_name("room.png"))
    result = fracas.balance(path, target=1, tactics="simple", **QUICK)
    result.save(tmp_path / "new.yaml")
    picture = fracas.load(tmp_path / "new.yaml").fight.grid.layout.picture
    assert picture.startswith("data:image/png")
    assert replay(result.simulation).live.fight.grid.layout.picture == picture


def test_a_stopped_search_does_not_claim_its_target(brawl):
    result = fracas.balance(brawl, target=0.5, stop=lambda: True)
    assert (result.stopped, result.reached, result.changes) == (True, False, [])
    assert "fresh fights" not in str(result)


@pytest.mark.parametrize(
    "options", [{"target": 80}, {"target": 0.5, "change": "luck"}, {"target": 0.5, "tolerance": 0}]
)
def test_a_bad_option_is_refused(brawl, options):
    with pytest.raises(fracas.InputError):
        fracas.balance(brawl, **options)


def test_an_encounter_does_not_differ_from_itself(brawl):
    result = fracas.compare(brawl, brawl, fights=200)
    assert result.difference == 0
    # Unpaired, two even chances over 200 fights would leave ±0.1.
    assert -0.02 < result.interval[0] < 0 < result.interval[1] < 0.02


def test_a_better_weapon_shows_as_the_second_less_the_first(brawl, file):
    better = file(brawl.read_text().replace("Axe, damage: 1d8", "Axe, damage: 1d8+4"))
    result = fracas.compare(brawl, better, fights=200, seed=1)
    rates = [fracas.simulate(each, fights=200, seed=1).rate for each in (brawl, better)]
    assert result.difference == pytest.approx(rates[1] - rates[0])
    assert 0 < result.interval[0] < result.difference < result.interval[1]
    assert "do better in the second" in str(result)
