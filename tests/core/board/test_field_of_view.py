"""The quick field of view against one ray for each square."""

from random import Random

import pytest

from fracas.core.board import WINDOW, Door, Grid, Layout, Segment


def cluttered(seed):
    random = Random(seed)
    columns, rows, snap = random.randint(3, 14), random.randint(3, 14), random.choice([1, 50, 100])
    ground = "".join(random.choices(".#", [random.choice([3, 12, 99]), 1], k=columns * rows))

    def line():
        x, y = random.randint(0, columns * 100), random.randint(0, rows * 100)
        ends = (x, y, x + random.randint(-300, 300), y + random.randint(-300, 300))
        return Segment(*(end // snap * snap for end in ends))

    walls = tuple(line() for _ in range(random.choice([0, 4, 12])))
    return Grid(Layout(columns, rows, ground, walls, (Door(line=line(), kind=WINDOW),)))


@pytest.mark.parametrize("seed", range(60))
def test_the_players_see_the_floor_that_the_rules_see(seed):
    grid = cluttered(seed)
    floor = [square for square in range(grid.columns * grid.rows) if grid.fits(square, 1)]
    for eye in floor[::5]:
        by_rays = {square for square in floor if grid.sees(eye, 1, square, 1)}
        assert grid.view_from(eye).intersection(floor) == by_rays


def test_a_wall_is_seen_but_not_what_is_inside_it():
    grid = Grid(Layout(5, 1, "..##."))
    assert grid.view_from(0) == {0, 1, 2}
