"""The move that brings a creature into reach of another."""

from typing import Final

from mypy_extensions import i64

from fracas.core.board import (
    Crowd,
    Grid,
    approach,
)
from fracas.core.board.compass import bearing, turned
from fracas.core.board.crowd import is_free, lets_pass
from fracas.core.board.step_costs import STRAIGHT
from fracas.core.play.actions import Order
from fracas.core.rules.movement.move_action import MOVE
from fracas.core.rules.movement.obstacles import grid_for_mover
from fracas.core.rules.movement.occupancy import Bystanders
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter

_LONGEST_MELEE: Final = 3  # squares
_ALL_THE_WAY: Final = 10_000  # half squares
_STRAIGHTEST_FIRST: Final = [0, 1, -1, 2, -2]  # eighths of a turn


def move_toward(
    fight: Fight, mover: Fighter, target: Fighter, reach: int, budget: int
) -> Order | None:
    """The move that brings a target into reach, or nearer. Most ways are straight: no search."""
    grid = fight.grid
    if grid is None or budget < STRAIGHT:
        return None
    if fight.distance(mover, target) <= reach and fight.sees(mover, target):
        return None
    grid = grid_for_mover(fight, grid, mover)
    crowd = Bystanders(fight, grid, mover)
    path = _beeline(grid, crowd, mover, target, reach, budget // STRAIGHT)
    path = path or _searched(grid, crowd, mover, target, reach, budget)
    return move_along(mover, path) if path else None


def _searched(
    grid: Grid, crowd: Crowd, mover: Fighter, target: Fighter, reach: int, budget: int
) -> list[int]:
    """A shooter follows the way to contact, which all weapons share, until it has a shot."""
    here, size = mover.square, mover.size
    if reach > _LONGEST_MELEE:
        path = approach(grid, crowd, here, size, target.square, target.size, 1, budget)
        for walked, square in enumerate(path, 1):
            near = grid.distance(square, size, target.square, target.size) <= reach
            if (
                near
                and grid.sees(square, size, target.square, target.size)
                and is_free(grid.steps(size), crowd, square)
            ):
                return path[:walked]
        if path and grid.distance(path[-1], size, target.square, target.size) > reach:
            return path
    return approach(grid, crowd, here, size, target.square, target.size, reach, budget)


def _beeline(
    grid: Grid, crowd: Crowd, mover: Fighter, target: Fighter, reach: i64, allowed: i64
) -> list[int]:
    """The `allowed` first steps of a way into reach whose every step is plain and gets nearer.

    Empty if there is none. Creatures only count over those steps, as they will have moved on.
    """
    size: i64 = mover.size
    steps = grid.steps(size)
    path: list[int] = []
    here: i64 = mover.square
    distance = grid.distance(here, size, target.square, target.size)
    while True:
        east, south = grid.offset(here, size, target.square, target.size)
        ahead, exits = bearing(east, south), steps.exits(here)
        for eighths in _STRAIGHTEST_FIRST:
            facing = turned(ahead, eighths)
            if exits[facing] != STRAIGHT:
                continue
            after = steps.after(here, facing)
            left = grid.distance(after, size, target.square, target.size)
            if left > reach:
                if left >= distance:
                    continue
            elif not grid.sees(after, size, target.square, target.size):
                continue
            if allowed <= 0:
                break
            stops = left <= reach or allowed == 1
            if lets_pass(steps, crowd, here, facing) and (
                not stops or is_free(steps, crowd, after)
            ):
                path.append(after)
                break
        else:
            return []
        if left <= reach:
            return path
        here, distance, allowed = after, left, allowed - 1


def compelled_move_toward(
    fight: Fight, mover: Fighter, target: Fighter, reach: int, budget: int
) -> Order | None:
    """As `move_toward`, but always by a cheapest way: for a move that a rule compels."""
    grid = fight.grid
    if grid is None or budget < STRAIGHT:
        return None
    grid = grid_for_mover(fight, grid, mover)
    crowd = Bystanders(fight, grid, mover)
    path = approach(
        grid, crowd, mover.square, mover.size, target.square, target.size, reach, budget
    )
    return move_along(mover, path) if path else None


def gets_nearer(fight: Fight, mover: Fighter, square: int, other: Fighter) -> bool:
    """Is the square nearer to `other` than the mover stands, in a straight line or on foot?"""
    grid, size = fight.grid, mover.size
    if grid is None:
        return False
    if grid.distance(square, size, other.square, other.size) < fight.distance(mover, other):
        return True
    grid = grid_for_mover(fight, grid, mover)
    crowd = Bystanders(fight, grid, mover)
    now = approach(grid, crowd, mover.square, size, other.square, other.size, 1, _ALL_THE_WAY)
    then = approach(grid, crowd, square, size, other.square, other.size, 1, _ALL_THE_WAY)
    return square in now or 0 < len(then) < len(now)


def move_along(actor: Fighter, path: list[int]) -> Order:
    order = Order(MOVE, actor, square=path[-1])
    order.path = path
    return order
