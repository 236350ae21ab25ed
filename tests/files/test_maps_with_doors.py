"""Universal VTT maps as their makers draw them, and the GM's changes to them."""

import json
from math import cos, pi, sin
from random import Random

import pytest

import fracas
from fracas import InputError, RefusedError, Table
from fracas.core.board.regions import indoors, walk_from
from fracas.files.encounters.check_summary import summary
from fracas.files.encounters.map_warnings import map_warnings
from fracas.library.drafts import read_draft
from fracas.library.from_encounter import draft_of

SPLIT = [[(3, 0), (3, 1)], [(3, 2), (3, 3)]]  # two rooms of three by three, and a gap at row 2
GAP = [(3, 1), (3, 2)]


@pytest.fixture
def load(tmp_path):
    def points(line):
        return [{"x": x, "y": y} for x, y in line]

    def load(walls, shut=(), ajar=(), *, size=(6, 3), at="C2 F2", keys="", more="", image=""):
        portals = [{"bounds": points(each), "closed": each in shut} for each in (*shut, *ajar)]
        vtt = {"resolution": {"map_size": points([size])[0]}, "image": image, "portals": portals}
        (tmp_path / "m.uvtt").write_text(json.dumps(vtt | {"line_of_sight": [*map(points, walls)]}))
        ada, orc = at.split()
        (tmp_path / "f.yaml").write_text(
            f"system: aubaine\nmap: {{picture: m.uvtt, {keys}}}\n{more}\ncombatants:\n"
            f"- {{name: Ada, side: heroes, hp: 9, initiative: 2, at: {ada}}}\n"
            f"- {{name: Orc, side: foes, hp: 9, initiative: 1, at: {orc}}}\n"
        )
        return fracas.load(tmp_path / "f.yaml", "en")

    return load


def after(encounter, *lines):
    table = Table(encounter, language="en")
    for line in lines:
        table.do(line)
    return table


def ada(encounter, *lines):
    return after(encounter, *lines).state["combatants"]["Ada"]["at"]


@pytest.mark.parametrize("seed", range(150))
def test_a_door_anywhere_at_any_angle_is_opened_from_both_sides_and_passed(load, seed):
    random = Random(seed)
    x, y = (round(random.uniform(4, 5) * 2) / 2 if seed % 3 else random.uniform(4, 5) for _ in "xy")
    angle = random.randrange(8) * pi / 4 if seed % 2 else random.uniform(0, 2 * pi)
    half = random.choice([0.3, 0.5, 0.5, 1])
    far, left, right, other = (
        (x + d * cos(angle), y + d * sin(angle)) for d in (-9, -half, half, 9)
    )
    walls = random.choice([[[far, other]], [[far, left], [right, other]]])
    sides = [(x - d * sin(angle), y + d * cos(angle)) for d in (3, -3)]
    at = " ".join(f"{'ABCDEFGHI'[int(a)]}{int(b) + 1}" for a, b in sides)
    encounter = load(walls, [[left, right]], size=(9, 9), at=at)
    grid, ends = encounter.fight.grid, [fighter.square for fighter in encounter.fight.fighters]
    for start, goal in (ends, ends[::-1]):
        own_side = set(walk_from(grid, [start]))
        assert goal not in own_side
        assert any(grid.doors_near(square, 1) for square in own_side)
        assert goal in walk_from(grid.with_door(0, True), [start])


def test_a_door_through_a_squares_middle_is_opened_and_named_by_that_square(load):
    walls = [[(3.5, 0), (3.5, 1)], [(3.5, 2), (3.5, 3)]]
    encounter = load(walls, [[(3.5, 1), (3.5, 2)]])
    assert ada(encounter, "open", "move E2") == "E2"
    assert "at D2" in " ".join(Table(encounter, language="en").do("door D2"))


def test_a_door_over_an_uncut_wall_lets_through(load):
    assert ada(load([[(3, 0), (3, 3)]], [GAP]), "open", "move D2") == "D2"


def test_two_portals_in_one_doorway_open_as_one(load):
    assert ada(load(SPLIT, [GAP, [(3.05, 0.9), (3.05, 2.1)]]), "door D2", "move D2") == "D2"


def test_a_window_stops_walking_but_not_sight_and_is_no_door(load):
    encounter = load(SPLIT, ajar=[GAP], more="windows: true")
    assert encounter.fight.sees(*encounter.fight.fighters)
    assert summary(encounter)["map"]["doors"] == 0
    for line in ("move D2", "open", "door D2"):
        with pytest.raises(RefusedError):
            after(encounter, line)


@pytest.mark.parametrize(("more", "warned"), [("", True), ("windows: false", False)])
def test_portals_that_are_not_closed_stay_open_doors_unless_told(load, more, warned):
    encounter = load(SPLIT, ajar=[GAP], more=more)
    assert ada(encounter, "move D2") == "D2"
    assert any("windows: true" in each for each in encounter.warnings) == warned


@pytest.mark.parametrize("name", ["D2", "1"])
def test_a_locked_door_opens_for_the_gm_alone(load, name):
    encounter = load(SPLIT, [GAP], keys=f"doors: {{{name}: locked}}")
    with pytest.raises(RefusedError, match="locked"):
        after(encounter, "open")
    assert ada(encounter, "door D2 plain", "open", "move D2") == "D2"


def test_a_wall_is_erased_and_another_added(load):
    keys = "erase: [3 1.5], walls: [[4, 0, 4, 3]]"
    encounter = load([[(3, 0), (3, 3)]], keys=keys)
    assert ada(encounter, "move D2") == "D2"
    assert map_warnings(encounter, "en") == [
        "No walk leads from the heroes to Orc, even with every door open."
    ]


def test_a_corridor_on_half_squares_is_warned_of_and_walked_once_shifted(load):
    corridor = [[(2, 0), (2, 0.5), (4, 0.5), (4, 0)], [(2, 3), (2, 1.5), (4, 1.5), (4, 3)]]
    assert "half a square" in map_warnings(load(corridor, at="B2 F2"), "en")[-1]
    shifted = load(corridor, at="B2 F2", keys="shift: down")
    assert (map_warnings(shifted, "en"), ada(shifted, "move E2")) == ([], "E2")


def test_a_door_in_the_maps_edge_leads_nowhere(load):
    [warning] = map_warnings(load([], [[(0, 0), (0, 1)]]), "en")
    assert "door at A1" in warning


def test_a_picture_that_is_only_named_is_not_looked_for(load):
    encounter = load(SPLIT, image="C:/maps/crypt.png")
    assert (summary(encounter)["map"]["walls"], encounter.fight.grid.layout.picture) == (2, "")
    assert "only its walls" in encounter.warnings[0]


def test_indoors_is_the_walled_part(load):
    grid = load([[(1, 1), (4, 1), (4, 3), (1, 3), (1, 1)]], size=(9, 9)).fight.grid
    assert {grid.name(square) for square in indoors(grid)} == {"B2", "C2", "D2", "B3", "C3", "D3"}


def test_the_builder_keeps_every_change_and_the_fog(load):
    keys = "shift: across, doors: {D2: secret}, erase: [3 0.5], walls: [0 1 1 1]"
    encounter = load(SPLIT, [GAP], keys=keys, more="vision: yes\nfog: [E1 G2, F3]", at="B2 F2")
    again = read_draft(draft_of(encounter, "en"), "f", "en").fight
    assert again.grid.layout == encounter.fight.grid.layout
    assert (len(again.fog), again.vision is not None) == (7, True)


@pytest.mark.parametrize(
    ("keys", "more", "said"),
    [
        ("doors: {A1: locked}", "", "no door at “A1”"),
        ("doors: {D2: jammed}", "", "jammed"),
        ("doors: [D2]", "", "by a square or a number"),
        ("erase: [1 1]", "", "no wall passes"),
        ("walls: [1 1 nan 2]", "", "each of 4 numbers"),
        ("shift: left", "", "left"),
        ("", "fog: [A1 B2 C3]", "two corners"),
        ("", "fog: [A1 Z9]", "Z9"),
        ("", "vision: perhaps", "perhaps"),
    ],
)
def test_a_bad_change_is_refused_with_its_place(load, keys, more, said):
    with pytest.raises(InputError, match=f"f.yaml.*line.*{said}"):
        load(SPLIT, [GAP], keys=keys, more=more)
