"""In a crowd, those who are far off are sifted out unasked. That must lose nobody."""

import random

import pytest

from fracas.core.board import Area, covered
from fracas.core.rules.movement.occupancy import occupant
from fracas.core.rules.targeting import caught_in_area
from fracas.core.state.fighter import NOBODY
from fracas.testing import Skirmish

SIDE = 12


def crowd(rng):
    """Twenty creatures of any size, anywhere, on ground with walls and heights."""
    rows = ["." * SIDE] * 2 + ["".join(rng.choices("......#3", k=SIDE)) for _ in range(SIDE - 2)]
    squares = ", ".join(f"{column}{row}" for column in "ABCDEFGHIJ" for row in (1, 2))
    rats = f"name: Rat, side: foes, count: 20, at: [{squares}]"
    fight = Skirmish("aubaine", rats, "name: Ada, side: heroes, at: L1", map=" ".join(rows))
    state = fight.encounter.fight.copy()
    for rat in state.fighters:
        rat.size = rng.choice([1, 1, 2, 3])
        rat.square = state.grid.square_at(*(rng.randint(0, SIDE - rat.size) for _ in "xy"))
    return state


def footprint(fight, fighter, square=None):
    return set(fight.grid.footprint(fighter.square if square is None else square, fighter.size))


@pytest.mark.parametrize("seed", range(6))
def test_an_area_catches_all_who_stand_on_its_squares(seed):
    rng = random.Random(seed)
    fight = crowd(rng)
    for user in fight.fighters:
        for shape in ("around", "circle", "square", "cone", "line"):
            area, aim = Area(shape, rng.choice([1.5, 3, 6])), rng.randrange(SIDE * SIDE)
            squares = covered(fight.grid, area, user.square, user.size, aim)
            expected = [
                f for f in fight.fighters if f is not user and footprint(fight, f) & squares
            ]
            assert caught_in_area(fight, user, area, aim) == expected


@pytest.mark.parametrize("seed", range(6))
def test_a_square_is_occupied_by_any_part_of_anyone(seed):
    fight = crowd(random.Random(seed))
    for mover in fight.fighters:
        for spot in fight.fighters:
            wanted = footprint(fight, mover, spot.square)
            others = [f for f in fight.fighters if f is not mover and footprint(fight, f) & wanted]
            assert occupant(fight, fight.grid, mover, spot.square) is (others or [NOBODY])[0]
