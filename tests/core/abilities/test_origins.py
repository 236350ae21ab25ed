"""Rings, arcs and paths; where an area starts and points; and passing through others."""

import pytest

FIELD = " ".join(["." * 9] * 9)


def imp(at):
    return f"name: Imp, side: foes, initiative: 5, hp: 22, at: {at}"


@pytest.mark.parametrize(
    ("area", "aim", "caught", "spared"),
    [
        ("ring 3 m", "", "C3", "F5"),
        ("arc 3 m", "toward I5", "G7", "C5"),
        ("arc 3 m", "toward I5", "E3", "F5"),
        ("path 9 m", "toward G5", "G5", "H5"),
    ],
)
def test_what_a_shape_covers(fight_with, area, aim, caught, spared):
    blast = f"{{name: Blast, area: {area}, damage: 3}}"
    fight = fight_with(blast, "at: E5", f"at: {caught}", imp(spared), map=FIELD)
    assert (fight.do(f"use Blast {aim}")["Orc"].hp, fight["Imp"].hp) == (19, 22)


def test_toward_points_an_area_at_a_place(fight_with):
    drain = "{name: Drain, area: path 30 m, from: allies, toward: self, damage: 3}"
    bo = "name: Bo, side: heroes, initiative: 1, hp: 22, at: I5"
    fight = fight_with(drain, "at: E5", "at: G5", imp("C5"), bo, map=FIELD)
    assert (fight.do("use Drain")["Orc"].hp, fight["Imp"].hp) == (19, 22)


def test_a_dash_sets_off_a_trigger_for_each_creature_crossed(fight_with):
    both = "{name: Run, dash: 12 m}, {name: Nick, when: crossing, damage: 2}"
    fight = fight_with(both, "at: A5", "at: C5", imp("E5"), map=FIELD)
    assert (fight.do("use Run toward G5")["Orc"].hp, fight["Imp"].hp) == (20, 20)


def test_a_leap_as_movement_needs_that_much_left(fight_with):
    hop = "{name: Hop, cost: free, leap: 6 m, as_movement: true}"
    fight = fight_with(hop, "at: A1", "at: I9", map=FIELD).do("use Hop toward E1")
    assert fight.refuses("use Hop toward H1")
    assert fight.do("use Hop toward G1")["Ada"].at == "G1"


def test_a_condition_is_passed_on_to_whoever_gave_it(fight_with):
    mirror = "abilities: [{name: Mirror, when: gained condition, passes_on: {turns: 1}}]"
    fight = fight_with("{name: Trip, inflicts: prone}", "", mirror).do("use Trip on Orc")
    assert fight["Ada"].conditions == ["prone"]
