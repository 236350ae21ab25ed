"""Random maps, judged by slow and obvious versions of the same questions."""

import random
from fractions import Fraction
from itertools import pairwise, product

import pytest

from fracas.core.board import approach, cheapest_path, nearest_in_reach, reachable
from fracas.core.cache import Cache

COLUMNS, ROWS = 8, 6
SQUARES = range(COLUMNS * ROWS)
seeds = pytest.mark.parametrize("seed", range(40))


def random_scene(scene, rng, marks, lines=2):
    def line():
        return tuple(50 * rng.randint(-1, 2 * side + 1) for side in (COLUMNS, ROWS) * 2)

    return scene(
        " ".join("".join(rng.choices(marks, k=COLUMNS)) for _ in range(ROWS)),
        walls=[line() for _ in range(rng.randint(0, lines))],
        diagonals=rng.choice(["one", "alternating", "two"]),
    )


def free(s, square, size):
    return s.grid.fits(square, size) and not any(map(s.taken, s.grid.footprint(square, size)))


def step(s, a, b, size, jumping=False):
    """The cost of a step among the creatures, or -1."""

    def foe(square):
        return any(map(s.blocks, s.grid.footprint(square, size)))

    cost = s.grid.step_cost(a, b, size, jumping)
    if cost < 0 or foe(b):
        return -1
    sides = {a - a % COLUMNS + b % COLUMNS, b - b % COLUMNS + a % COLUMNS} - {a, b}
    walled = [s.grid.step_cost(a, side, size) < 0 for side in sides]
    foes = [foe(side) and not wall for side, wall in zip(sides, walled, strict=True)]
    return -1 if any(foes) and sum(foes) + sum(walled) == 2 else cost


def brute_force(s, start, size, jumping=False):
    """The least (cost, risk) to every square."""
    best, waiting = {start: (0, 0)}, [start]
    for a in waiting:
        for b in SQUARES:
            if (cost := step(s, a, b, size, jumping)) > 0:
                way = (best[a][0] + cost, best[a][1] + s.risk(a, b))
                if b not in best or way < best[b]:
                    best[b] = way
                    waiting.append(b)
    return best


def walk(s, start, path, size, jumping=False):
    costs = [step(s, a, b, size, jumping) for a, b in pairwise([start, *path])]
    assert -1 not in costs
    assert not path or free(s, path[-1], size)
    return sum(costs), sum(s.risk(a, b) for a, b in pairwise([start, *path]))


def crowded_scene(scene, rng):
    size = rng.choice([1, 1, 2])
    while True:
        s = random_scene(scene, rng, "." * 12 * size * size + "##~~12xxoo", lines=1)
        s.risks = {square: 1 for square in SQUARES if rng.random() < 0.2}
        if starts := [square for square in SQUARES if free(s, square, size)]:
            return s, rng.choice(starts), size


@seeds
def test_distance_sight_and_obstacles_are_symmetric(scene, seed):
    rng = random.Random(seed)
    grid = random_scene(scene, rng, "..........#+~3").grid
    places = [(square, size) for square in SQUARES for size in (1, 2) if grid.fits(square, size)]
    for a, b in product(places, repeat=2):
        assert grid.distance(*a, *b) == grid.distance(*b, *a)
        assert grid.sees(*a, *b) == grid.sees(*b, *a)
        assert (grid.step_cost(a[0], b[0], a[1]) < 0) == (grid.step_cost(b[0], a[0], a[1]) < 0)


@seeds
def test_sight_agrees_with_solving_for_the_crossing(scene, seed):
    rng = random.Random(seed)
    x1, y1, x2, y2 = wall = [rng.randint(-100, 900) for _ in range(4)]
    grid = scene(("." * COLUMNS + " ") * ROWS, walls=[wall]).grid
    for a, b in product(SQUARES, repeat=2):
        x, y = a % COLUMNS * 100 + 50, a // COLUMNS * 100 + 50
        east, south = (b % COLUMNS - a % COLUMNS) * 100, (b // COLUMNS - a // COLUMNS) * 100
        skew = east * (y2 - y1) - south * (x2 - x1)
        crosses = (
            skew != 0
            and 0 < Fraction((x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1), skew) < 1
            and 0 < Fraction((x1 - x) * south - (y1 - y) * east, skew) < 1
        )
        assert grid.sees(a, 1, b, 1) != crosses


@seeds
def test_paths_are_legal_and_optimal(scene, seed):
    s, start, size = crowded_scene(scene, random.Random(seed))
    for jumping in True, False:
        best = brute_force(s, start, size, jumping)
        ends = {square: way for square, way in best.items() if free(s, square, size)}
        for goal in SQUARES:
            path = cheapest_path(s.grid, s, start, size, goal, jumping)
            assert (None if path is None else walk(s, start, path, size, jumping)) == ends.get(goal)
    assert reachable(s.grid, s, start, size, 9) == {
        square: cost for square, (cost, _) in ends.items() if cost <= 9
    }


@seeds
def test_approach_is_legal_and_arrives_as_cheaply_as_can_be(scene, seed):
    rng = random.Random(seed)
    s, start, size = crowded_scene(scene, rng)
    grid, best = s.grid, brute_force(s, start, size)
    for target, reach in product(sorted(s.foes), (1, 3)):
        goals = {
            square: cost
            for square, (cost, _) in best.items()
            if free(s, square, size)
            and grid.distance(square, size, target, 1) <= reach
            and grid.sees(square, size, target, 1)
        }
        nearest = nearest_in_reach(grid, s, start, size, target, 1, reach)
        assert goals[nearest] == min(goals.values()) if goals else nearest == -1
        for budget in 3, 6, 12, 999:
            path = approach(grid, s, start, size, target, 1, reach, budget)
            cost, _ = walk(s, start, path, size)
            assert cost <= budget
            if goals and min(goals.values()) <= budget:
                assert goals[[start, *path][-1]] == cost == min(goals.values())


@seeds
def test_a_walker_who_opens_the_doors_it_comes_to_gets_there(scene, seed):
    rng = random.Random(seed)
    s = random_scene(scene, rng, "....#++", lines=0)
    floor = [square for square in SQUARES if s.grid.fits(square, 1)]
    closed = unlocked = s.grid
    for door in range(len(closed.layout.doors)):
        unlocked = unlocked.with_door(door, True)
    target = rng.choice(floor)
    for square in floor:
        grid = closed
        if nearest_in_reach(unlocked, s, square, 1, target, 1, 1) < 0:
            continue
        for _ in range(60):
            if path := approach(grid, s, square, 1, target, 1, 1, 6):
                square = path[-1]
            elif doors := set(grid.doors_near(square, 1)) - grid.opened:
                grid = grid.with_door(min(doors), True)
            else:
                break
        assert nearest_in_reach(grid, s, square, 1, target, 1, 1) == square


def test_a_full_cache_starts_afresh():
    cache = Cache(10)
    cache.put("old", 1, 6)
    assert cache.get("old") == 1
    cache.put("new", 2, 6)
    assert (cache.get("old"), cache.get("new")) == (None, 2)
