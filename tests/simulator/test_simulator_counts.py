"""Fights whose every figure can be worked out by hand."""

import pytest

import fracas
from fracas.simulator.confidence_intervals import Proportion, paired_interval


# A trigger that fires as each of its owner's turns starts, and never misses.
def burning(damage, more=""):
    return f"abilities: [{{name: Burn, when: turn start, damage: {damage}, range: 9 m{more}}}]"


def duel(file, hero, foe, name="fight.yaml"):
    """Ada acts first. Neither can do any harm with a weapon."""
    harmless = "tactics: simple, immunities: [cold], weapons: [{name: Ice, damage: 1, type: cold}]"
    return file(
        f"""
        system: aubaine
        name: {name}
        combatants:
          - {{name: Ada, side: heroes, initiative: 2, {harmless}, {hero}}}
          - {{name: Orc, side: foes, initiative: 1, {harmless}, {foe}}}
        """,
        name,
    )


def test_every_figure_of_a_scripted_fight(file):
    # Ada burns for 4 in rounds 1, 2 and 3; the orc, with 10 HP, answers with 3 in the first two.
    path = duel(
        file,
        f"hp: 20, energy: 9, {burning(4, ', energy: 2')}",
        f"hp: 10, dies_at_zero: true, {burning(3)}",
    )
    result = fracas.simulate(path, fights=7, seed=1)
    ada, orc = result.rows()
    assert (result.rate, result.draws, result.rounds) == (1, 0, {3: 7})
    assert (ada["dealt"], ada["taken"], ada["spent_energy"], ada["deaths"]) == (12, 6, 6, 0)
    assert (orc["dealt"], orc["taken"], orc["deaths"]) == (6, 12, 1)
    assert result.attacks == 7 * 4  # a swing each in rounds 1 and 2
    assert (result.death.count, result.wipe.count) == (0, 0)


def test_a_fight_past_the_cap_is_a_draw(file):
    result = fracas.simulate(duel(file, "hp: 5", "hp: 5"), fights=3, max_rounds=6)
    assert (result.draws, result.rounds, result.attacks) == (3, {6: 3}, 3 * 6 * 2)
    assert [side.count for side in result.sides.values()] == [0, 0]


def test_a_win_in_the_last_round_is_no_draw(file):
    path = duel(file, f"hp: 5, {burning(1)}", "hp: 6, dies_at_zero: true")
    assert fracas.simulate(path, fights=1, max_rounds=6).rate == 1


def test_a_hero_left_dying_after_a_win_dies_of_it(file):
    path = duel(file, f"hp: 5, {burning(5)}", f"hp: 10, dies_at_zero: true, {burning(5)}")
    result = fracas.simulate(path, fights=2)
    assert (result.rate, result.rounds, result.death.rate, result.wipe.rate) == (1, {2: 2}, 1, 1)
    assert result.rows()[0]["downs"] == 1


@pytest.mark.parametrize(("rest", "rate"), [("none", 0), ("short", 1), ("long", 1)])
def test_a_day_carries_wounds_over_unless_the_heroes_rest(file, rest, rate):
    # Each fight costs Ada 6 of her 10 HP, and a short rest gives 5 back.
    path = duel(
        file,
        f"hp: 10, dies_at_zero: true, {burning(5)}",
        f"hp: 10, dies_at_zero: true, {burning(6)}",
    )
    result = fracas.simulate([path, path], fights=2, rest=rest)
    assert [stage["rate"] for stage in result.as_dict()["encounters"]] == [1, rate]
    assert (result.rate, result.rows()[0]["taken"]) == (rate, 12)


def test_a_day_carries_spent_uses_over(file):
    path = duel(file, f"hp: 9, {burning(5, ', uses: 1')}", "hp: 5, dies_at_zero: true")
    assert fracas.simulate([path, path], fights=1, max_rounds=3).draws == 1
    assert fracas.simulate([path, path], fights=1, max_rounds=3, rest="long").rate == 1


def test_a_later_encounter_needs_no_heroes_of_its_own(file):
    first = duel(file, f"hp: 9, {burning(5)}", "hp: 5, dies_at_zero: true")
    second = file(
        """
        system: aubaine
        party_at: [A1]
        combatants: [{name: Rat, side: foes, hp: 5, dies_at_zero: true, at: D1, initiative: -99}]
        """,
        "second.yaml",
    )
    result = fracas.simulate([first, second], fights=2)
    assert [(row["name"], row["dealt"]) for row in result.rows()] == [
        ("Ada", 10),
        ("Orc", 0),
        ("Rat", 0),
    ]


def test_the_winner_is_seen_at_once_among_three_sides(file):
    path = duel(file, f"hp: 9, {burning(5)}", "hp: 5, dies_at_zero: true")
    bat = "{name: Bat, side: bats, hp: 10, dies_at_zero: true, tactics: simple, immunities: [cold],"
    path.write_text(
        f"{path.read_text()}  - {bat} weapons: [{{name: Ice, damage: 1, type: cold}}]}}\n"
    )
    result = fracas.simulate(path, fights=2)
    assert (result.rounds, list(result.sides), result.rate) == (
        {3: 2},
        ["heroes", "foes", "bats"],
        1,
    )


def test_a_fight_under_way_goes_on_from_where_it_stands(file):
    path = duel(file, f"hp: 50, {burning(4)}", "hp: 40, dies_at_zero: true")
    table = fracas.Table(path)
    table.do("use Burn on Orc")
    table.do("damage Orc 30")  # 6 are left after her first burn: she needs two more turns
    before = table.state
    assert fracas.simulate(table.live.fight, fights=2).rounds == {3: 2}
    assert table.state == before


def test_the_assumptions_name_what_was_changed_or_idle(file):
    path = duel(file, "hp: 5, abilities: [{name: Mend, heal: 3}]", "hp: 5")
    path.write_text(path.read_text() + "house_rules: {group_initiative: true, diagonals: two}\n")
    said = "\n".join(fracas.simulate(path, fights=20, seed=1, max_rounds=9).assumptions)
    assert "Never used: Mend (Ada)." in said
    assert "House rules: diagonals = two, group initiative = yes." in said.replace("_", " ")
    assert "for everyone: simple" in said
    assert "(aubaine.critical) leaves to the GM had no effect" in said


@pytest.mark.parametrize(
    ("count", "fights", "interval"),
    # By hand, as the roots of (p - count/n)² = z² p (1 - p) / n.
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (10, 10, (0.7225, 1))],
)
def test_wilson_intervals(count, fights, interval):
    assert Proportion(count, fights).interval == pytest.approx(interval, abs=1e-4)


def test_the_interval_of_a_paired_difference():
    # 20/100 less 10/100, with a standard error of the root of (0.3 - 0.01) / 100.
    assert paired_interval(19, 9, 98) == pytest.approx((-0.0055, 0.2055), abs=1e-4)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"fights": 0}, "fights must be"),
        ({"fights": 1.5}, "fights must be"),
        ({"workers": 0}, "workers must be"),
        ({"max_rounds": -1}, "limit on rounds must be"),
        ({"precision": float("nan")}, "precision"),
        ({"rest": "nap"}, "none, short, long"),
        ({"rest": ["short", "long"]}, "2 rests"),
        ({"tactics": "clever"}, "simple, skilled"),
    ],
)
def test_a_bad_option_is_refused(brawl, options, said):
    with pytest.raises(fracas.InputError, match=said):
        fracas.simulate(brawl, **options)


def test_what_cannot_be_fought_is_refused(file, brawl):
    alone = file("{system: aubaine, combatants: [{name: Ada, side: heroes, hp: 3}]}")
    for subject, said in [
        (alone, "only one side"),
        ([brawl, fracas.example("nx")], "same game"),
        ([], "encounters must be"),
        (7, "An encounter"),
    ]:
        with pytest.raises(fracas.InputError, match=said):
            fracas.simulate(subject)


def test_a_table_is_played_on_from_where_it_stands(brawl):
    table = fracas.Table(brawl, seed=1)
    for line in ("remove Orc 1", "set Orc 2 hp 1"):
        table.do(line)
    before = table.state
    assert fracas.simulate(table, fights=50, seed=1).rate == 1
    assert fracas.compare(brawl, table, fights=50, seed=1).difference > 0.2
    assert table.state == before


def test_a_table_with_a_question_waiting_and_a_party_are_refused(file):
    path = file("""
        system: nx
        combatants:
          - {name: Ada, side: heroes, hp: 9, initiative: 9, weapons: [{name: Axe, damage: 1d8}]}
          - {name: Orc, side: foes, hp: 9, initiative: 1}
    """)
    table = fracas.Table(path, seed=1)
    table.do("attack Orc")
    with pytest.raises(fracas.InputError, match="question is waiting"):
        fracas.simulate(table)
    with pytest.raises(fracas.InputError, match="not a Party"):
        fracas.simulate(fracas.Party.form("Pair", fracas.load(path)))


def test_rules_go_by_their_titles_and_a_table_of_scars_is_not_spelled_out(file):
    path = file("""
        system: plaies
        house_rules: {scars: [{place: arm, name: White line}]}
        combatants: [{name: Ada, side: heroes, hp: 9}, {name: Orc, side: foes, hp: 9}]
    """)
    said = "\n".join(fracas.simulate(path, fights=1, language="fr").assumptions)
    assert "= votre propre table." in said
    assert "White line" not in said
    assert said.count("plaies.") == said.count("» (plaies.") > 0


def test_summoned_creatures_are_marked_and_their_deaths_are_counted(file):
    path = file("""
        system: aubaine
        combatants:
          - name: Ada
            side: heroes
            hp: 1
            abilities:
              - name: Call
                uses: 1
                when: turn start
                summon: {count: 2, creature: {name: Imp, hp: 1}}
            initiative: 9
          - {name: Orc, side: foes, hp: 900, initiative: 1,
             abilities: [{name: Roar, damage: 9, area: around 9 m}]}
    """)
    (row,) = [line for line in str(fracas.simulate(path, fights=5)).split("\n") if "Imp " in line]
    assert row.startswith("Imp (summoned)")
    assert row.endswith("×2.00")
