import pickle

import pytest

from fracas.core.board import Grid, Layout, coordinates, grid_for, squares_in


def cost(s, a, b, size=1, jumping=False):
    return s.grid.step_cost(s[a], s[b], size, jumping)


def sees(s, a, b, size=1):
    return s.grid.sees(s[a], size, s[b], 1)


def test_squares_are_named_as_in_a_spreadsheet():
    grid = Grid(Layout(30, 12, "." * 360))
    assert [grid.name(square) for square in (0, 25, 26, 356)] == ["A1", "Z1", "AA1", "AA12"]
    assert grid.square("aa12") == 356
    assert grid.square("AE1") == grid.square("A13") == grid.square("?") == -1
    assert coordinates("ZZ3") == (701, 2)


@pytest.mark.parametrize("name", ["", "A", "7", "A0", "1A", "É1", "A١", "A-1", "A" + "9" * 5000])
def test_other_text_names_no_square(name):
    assert coordinates(name) is None


@pytest.mark.parametrize(
    ("metres", "side", "squares"), [(4, 1.5, 2), (0.3, 0.1, 3), (1, 1.5, 1), (0, 1, 0)]
)
def test_metres_cover_the_whole_squares_that_fit(metres, side, squares):
    assert squares_in(metres, side) == squares


def test_ground_must_fill_the_layout():
    with pytest.raises(ValueError, match="fill"):
        Grid(Layout(2, 2, "..."))


def test_equal_layouts_share_a_grid_even_across_processes(scene):
    layout = scene(".+.", walls=[(0, 0, 0, 100)]).grid.layout
    assert grid_for(pickle.loads(pickle.dumps(layout))) is grid_for(layout, frozenset())


@pytest.mark.parametrize(
    ("rule", "far", "step"), [("one", 4, 2), ("alternating", 5, 3), ("two", 7, 4)]
)
def test_diagonals_follow_the_rule_but_neighbours_are_always_at_one(scene, rule, far, step):
    s = scene("..... " * 4, diagonals=rule)
    assert s.grid.distance(s["A1"], 1, s["E4"], 1) == far
    assert s.grid.distance(s["A1"], 1, s["B2"], 1) == 1
    assert cost(s, "A1", "B2") == step


def test_large_creatures_measure_from_their_nearest_squares(scene):
    s = scene("...... " * 3)
    assert s.names(s.grid.footprint(s["B1"], 2)) == "B1 C1 B2 C2"
    assert s.grid.distance(s["A1"], 2, s["E2"], 2) == 3
    assert s.grid.overlap(s["A1"], 2, s["B2"], 2)
    assert not s.grid.overlap(s["A1"], 2, s["C1"], 2)


def test_distance_counts_height_in_whole_squares(scene):
    s = scene("2.5", square_metres=1.5)
    assert s.grid.height(s["C1"]) == 5
    assert s.grid.distance(s["B1"], 1, s["A1"], 1) == 1
    assert s.grid.distance(s["B1"], 1, s["C1"], 1) == 3


def test_a_creature_fits_only_on_the_map_and_clear_of_walls(scene):
    s = scene("..... ..... #...+", walls=[(300, 0, 300, 100)])
    assert s.names(square for square in range(-1, 16) if s.grid.fits(square, 2)) == (
        "A1 B1 D1 B2 C2"
    )


def test_difficult_ground_doubles_and_climbing_adds(scene):
    s = scene(".~3 ...", diagonals="alternating")
    assert [cost(s, "A1", "B1"), cost(s, "A2", "B1"), cost(s, "B1", "A1")] == [4, 6, 2]
    assert cost(s, "C2", "C1") == cost(s, "C1", "C2") == cost(s, "C2", "C1", jumping=True) == 8
    assert cost(s, "C1", "C2", jumping=True) == 2


def test_only_neighbours_are_a_step_apart(scene):
    s = scene("... ...")
    assert cost(s, "C1", "A2") == cost(s, "A1", "C1") == cost(s, "A1", "A1") == -1


def test_a_corner_stops_a_step_but_not_sight(scene):
    for s in scene(".# .."), scene(".. ..", walls=[(100, 0, 100, 100)]):
        assert cost(s, "A1", "B1") == cost(s, "A1", "B2") == -1
        assert sees(s, "A1", "B2")


def test_the_joint_of_two_walls_stops_sight(scene):
    assert not sees(scene(".# #."), "A1", "B2")
    assert not sees(scene(".. ..", walls=[(100, 0, 100, 100), (100, 100, 0, 100)]), "A1", "B2")


def test_a_large_creature_sees_from_any_of_its_squares(scene):
    s = scene("..#... ......")
    assert not sees(s, "A1", "F1")
    assert sees(s, "A1", "F1", size=2)


def test_a_slanting_wall_divides_the_map(scene):
    s = scene("... ... ...", walls=[(0, 300, 300, 0)])
    assert not s.grid.fits(s["B2"], 1)
    assert cost(s, "B1", "C2") == -1
    assert not sees(s, "A1", "C3")
    assert sees(s, "A2", "B1")


def test_a_door_square_opens_and_closes(scene):
    s = scene("..#. ..+. ..#.")
    closed = s.grid
    assert (cost(s, "B2", "C2"), sees(s, "A2", "D2")) == (-1, False)
    assert s.names(square for square in range(12) if closed.doors_near(square, 1)) == (
        "B1 C1 D1 B2 C2 D2 B3 C3 D3"
    )
    assert closed.doors_near(s["A1"], 2) == [0]
    assert s.names(closed.door_squares(0)) == "C2"
    s.grid = closed.with_door(0, True)
    assert (cost(s, "B2", "C2"), sees(s, "A2", "D2")) == (2, True)
    assert s.grid.with_door(0, False).opened == closed.opened == frozenset()


def test_a_door_line_is_not_worked_from_the_next_room(scene):
    walls = [(100, 0, 100, 100), (100, 200, 100, 300), (100, 100, 300, 100)]
    s = scene("... ... ...", walls=walls, doors=[(100, 100, 100, 200)])
    assert s.names(s.grid.door_squares(0)) == "A2 B2"
    assert s.names(square for square in range(9) if s.grid.doors_near(square, 1)) == (
        "A1 A2 B2 A3 B3"
    )


def test_a_door_line_that_straddles_two_rows_lets_people_through(scene):
    s = scene(".. ..", walls=[(100, 0, 100, 50), (100, 150, 100, 200)], doors=[(100, 50, 100, 150)])
    assert cost(s, "A1", "B1") == cost(s, "A1", "B2") == -1
    assert not sees(s, "A1", "B1")
    s.grid = s.grid.with_door(0, True)
    assert cost(s, "A1", "B1") == cost(s, "A1", "B2") == 2
    assert sees(s, "A1", "B1")


def test_lines_of_sight_that_share_a_place_in_memory_are_told_apart(scene):
    """A wall halves a map so vast that the lines from most of its squares are not kept at all."""
    grid = scene(f"{'.' * 128}#{'.' * 127} " * 256).grid
    west, east = ([grid.square_at(x, y) for y in range(0, 256, 8)] for x in (0, 192))
    for _ in range(2):
        assert all(grid.sees(square, 1, 0, 1) for square in west)
        assert not any(grid.sees(square, 1, 0, 1) for square in east)


def test_nothing_is_seen_from_off_the_map(scene):
    grid = scene("..#").grid
    assert not grid.sees(-1, 1, 0, 1)
    assert not grid.sees(1, 1, -1, 1)
