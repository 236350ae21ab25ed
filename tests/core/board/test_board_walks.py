from fracas.core.board import (
    FACINGS,
    approach,
    cheapest_path,
    direction,
    is_behind,
    nearest_free,
    nearest_in_reach,
    neighbour,
    reachable,
    straight_path,
)


def path(s, start, goal, size=1, jumping=False):
    found = cheapest_path(s.grid, s, s[start], size, s[goal], jumping)
    return None if found is None else s.names(found)


def chase(s, start, target, reach=1, budget=99):
    return s.names(approach(s.grid, s, s[start], 1, s[target], 1, reach, budget))


def shove(s, start, source, squares, away=True, size=1):
    return s.names(straight_path(s.grid, s, s[start], size, s[source], 1, squares, away))


def test_of_equal_paths_the_straightest_wins(scene):
    s = scene("..... " * 3)
    assert path(s, "A2", "E2") == "B2 C2 D2 E2"
    assert path(s, "A1", "D2") == "B1 C2 D2"
    assert path(s, "A1", "A1") == ""


def test_risk_breaks_ties_but_never_adds_cost(scene):
    s = scene("...x ....")
    s.risks = {s["B1"]: 1}
    assert path(s, "A1", "C1") == "B2 C1"
    assert chase(s, "A1", "D1") == "B2 C1"
    s = scene("... .~.")
    s.risks = {s["B1"]: 9}
    assert path(s, "A1", "C1") == "B1 C1"


def test_friends_are_crossed_but_not_ended_on_and_foes_are_neither(scene):
    s = scene(".o.x.")
    assert path(s, "A1", "C1") == "B1 C1"
    assert path(s, "A1", "B1") is None
    assert path(s, "A1", "E1") is None


def test_nobody_squeezes_between_two_foes_or_a_foe_and_a_wall(scene):
    assert path(scene(".x .."), "A1", "B2") == "B2"
    assert path(scene(".x x."), "A1", "B2") is None
    assert path(scene(".x #."), "A1", "B2") is None
    assert path(scene(".. x.", walls=[(100, 0, 100, 80)]), "A1", "B2") is None


def test_a_large_creature_needs_a_wide_gap(scene):
    assert path(scene("..#.. ....."), "A1", "D1", size=2) is None
    assert path(scene("..#.. ..... ....."), "A1", "D1", size=2) == "A2 B2 C2 D2 D1"


def test_reachable_gives_the_cost_of_each_free_square(scene):
    s = scene(".o~..")
    assert reachable(s.grid, s, s["A1"], 1, 8) == {s["A1"]: 0, s["C1"]: 6, s["D1"]: 8}


def test_approach_stops_in_reach_or_at_the_budget(scene):
    s = scene("...... .....x ......")
    assert chase(s, "A2", "F2") == "B2 C2 D2 E2"
    assert chase(s, "A2", "F2", reach=3) == "B2 C2"
    assert chase(s, "A2", "F2", budget=5) == "B2 C2"
    assert chase(s, "E1", "F2") == chase(s, "A2", "F2", budget=1) == ""


def test_an_archer_steps_out_to_see(scene):
    s = scene(".#...x .#.... ......")
    assert chase(s, "A1", "F1", reach=9) == "A2 A3 B3"


def test_approach_goes_round_a_line_of_foes(scene):
    s = scene(".x.x .x.. ....")
    assert chase(s, "A1", "D1") == "A2 B3 C2"
    assert nearest_in_reach(s.grid, s, s["A1"], 1, s["D1"], 1, 1) == s["C2"]


def test_a_walker_queues_behind_its_friends(scene):
    s = scene("...oox")
    assert chase(s, "A1", "F1") == "B1 C1"
    assert chase(s, "C1", "F1") == ""
    assert nearest_in_reach(s.grid, s, s["A1"], 1, s["F1"], 1, 1) == -1


def test_approach_leads_up_to_a_closed_door_but_not_to_a_wall(scene):
    assert chase(scene("...+.x"), "A1", "F1", reach=9) == "B1 C1"
    assert chase(scene(".....x", doors=[(300, 0, 300, 100)]), "A1", "F1") == "B1 C1"
    assert chase(scene("...#.x"), "A1", "F1") == ""


def test_the_nearest_free_square_is_on_this_side_of_the_wall(scene):
    s = scene(".#ooo.")
    assert nearest_free(s.grid, s, s["F1"], 1) == s["F1"]
    assert nearest_free(s.grid, s, s["C1"], 1) == s["F1"]
    assert nearest_free(s.grid, s, s["B1"], 1) == s["A1"]
    assert nearest_free(s.grid, s, s["C1"], 2) == -1


def test_directions_and_neighbours_agree(scene):
    s = scene("..... " * 3)
    ring = [neighbour(s.grid, s["B2"], facing) for facing in range(8)]
    assert s.names(ring) == "B1 C1 C2 C3 B3 A3 A2 A1"
    assert [direction(s.grid, s["B2"], 1, square, 1) for square in ring] == list(range(8))
    assert FACINGS[direction(s.grid, s["A1"], 1, s["E2"], 1)] == "E"
    assert neighbour(s.grid, s["E1"], FACINGS.index("E")) == -1


def test_the_rear_arc(scene):
    def rear(s, square, size, facing):
        squares = range(s.grid.columns * s.grid.rows)
        facing = FACINGS.index(facing)
        return s.drawn({q for q in squares if is_behind(s.grid, s[square], size, facing, q, 1)})

    assert rear(scene("... " * 3), "B2", 1, "N") == "... ... ***"
    assert rear(scene("... " * 3), "B2", 1, "NE") == "... *.. **."
    assert rear(scene(".... " * 4), "B2", 2, "S") == "**** .... .... ...."


def test_a_push_stops_at_walls_creatures_edges_and_rising_ground(scene):
    assert shove(scene("x....."), "B1", "A1", 3) == "C1 D1 E1"
    for drawing in "x..#.", "x..o.", "x..1.", "x..":
        assert shove(scene(drawing), "B1", "A1", 3) == "C1"
    assert shove(scene("33..."), "B1", "A1", 2) == "C1 D1"


def test_a_push_keeps_its_line_and_a_pull_ends_at_contact(scene):
    s = scene("....... " * 4)
    assert shove(s, "C2", "A1", 4) == "D3 E3 F4 G4"
    assert shove(s, "B1", "A2", 2, size=2) == "C1 D1"
    assert shove(s, "D4", "A1", 9, away=False) == "C3 B2"
    assert shove(scene(".... " * 4, diagonals="two"), "B2", "A1", 3) == "C3"


def test_fenced_in_goals_are_given_up_without_crossing_the_map(scene):
    rows = ["." * 200] * 200
    rows[100:103] = [fence.center(200, ".") for fence in ("xxxx", "x.xx", "xxxx")]
    s = scene(" ".join(rows))
    asked = set()
    s.blocks = lambda square: asked.add(square) or square in s.foes
    target = 101 * 200 + 99 + 1
    rows_above = 5 * 200
    assert nearest_in_reach(s.grid, s, target - rows_above, 1, target, 1, 1) == -1
    assert 0 < len(asked) < 400


def test_a_long_way_round_is_still_found(scene):
    s = scene(" ".join(["......x.x", *["......x.."] * 18, "........."]))
    assert s.grid.name(nearest_in_reach(s.grid, s, s["A1"], 1, s["I1"], 1, 1)) in ("H2", "I2")


def test_a_pursuit_of_hundreds_of_squares_counts_them_all(scene):
    """Its costs outgrow the byte that each is first kept in."""
    s = scene("." * 300 + " " + "#" * 299 + "." + " " + "." * 300)
    path = approach(s.grid, s, s["A1"], 1, s["A3"], 1, 1, 10_000)
    assert (len(path), path[-1]) == (299 + 2 + 298, s["B3"])
