"""Simple tactics: walk to the nearest standing foe, attack once with the first weapon."""

import pytest

ADA = "name: Ada, side: heroes, hp: 30, initiative: 20, tactics: simple"
SWORD = "weapons: [{name: Sword, damage: 1d8}]"
BOW = "weapons: [{name: Bow, damage: 1d8, range: 9 m}]"
ORC = "name: Orc, side: foes, hp: 30, initiative: 1"


def test_one_attack_with_the_first_weapon_on_the_nearest_standing_foe(scene):
    fight = scene(
        "plaies",
        f"{ADA}, at: A1, weapons: [{{name: Twig, damage: 1d4}}, {{name: Axe, damage: 3d8}}]",
        "name: Imp, side: foes, hp: 9, current_hp: 0, dies_at_zero: false, at: A2",
        f"{ORC}, at: D1",
        "name: Rat, side: foes, hp: 1, at: F1",
        map="...... ......",
    )
    assert [(event.whom, event.what) for event in fight.turn().seen("attack")] == [("Orc", "Twig")]


@pytest.mark.parametrize(
    ("map", "weapons", "left", "attacks"),
    [
        ("............ ............", SWORD, 5, 0),  # six squares of the eleven
        ("............ ............", BOW, 6, 1),  # only as far as its range
        ("...~~~...... ...~~~......", SWORD, 7, 0),  # two plain squares, and two that cost double
        (
            "..#......... ..#......... ............",
            SWORD,
            6,
            0,
        ),  # five columns, as corners are not cut
    ],
)
def test_it_walks_as_far_as_it_must_or_can(scene, map, weapons, left, attacks):
    fight = scene("aubaine", f"{ADA}, at: A1, {weapons}", f"{ORC}, at: L1", map=map).turn()
    assert (fight.apart("Ada", "Orc"), len(fight.attacked)) == (left, attacks)


def test_an_archer_steps_aside_for_a_clear_shot(scene):
    fight = scene("aubaine", f"{ADA}, at: A1, {BOW}", f"{ORC}, at: F1", map="..#... ...... ......")
    assert fight.turn().attacked == ["Orc"]


def test_it_passes_an_ally_in_a_corridor_but_does_not_stop_on_one(scene):
    bo = "name: Bo, side: heroes, hp: 9, initiative: 2, at: G1"
    fight = scene("aubaine", f"{ADA}, at: A1, {SWORD}", bo, f"{ORC}, at: L1", map="." * 12).turn()
    assert fight.apart("Ada", "Orc") == 6
