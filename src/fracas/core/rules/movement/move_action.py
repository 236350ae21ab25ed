"""The `move` action: where a creature can go, and by which way."""

from typing import Final

from fracas.core.board import (
    Grid,
    cheapest_path,
    direction,
    reachable,
)
from fracas.core.play.actions import Action, Order, Param, Refusal
from fracas.core.play.context import Context
from fracas.core.rules.conditions import hindrance
from fracas.core.rules.movement.obstacles import grid_for_mover, walled_off
from fracas.core.rules.movement.occupancy import Bystanders, occupant
from fracas.core.rules.movement.walking import walk, walk_budget
from fracas.core.state.conditions import NO_MOVEMENT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter


def destinations(fight: Fight, mover: Fighter) -> dict[int, int]:
    """The squares that it can walk to, with their cost in half squares."""
    grid = fight.grid
    if grid is None:
        return {}
    grid = grid_for_mover(fight, grid, mover)
    crowd = Bystanders(fight, grid, mover)
    return reachable(grid, crowd, mover.square, mover.size, walk_budget(fight, mover))


def route(fight: Fight, grid: Grid, order: Order) -> list[int]:
    """The order's path, empty if there is none: the cheapest, then the safest."""
    if order.path is None:
        mover = order.actor
        grid = grid_for_mover(fight, grid, mover)
        crowd = Bystanders(fight, grid, mover, wary=True)
        path: list[int] = []
        for place, goal in enumerate((*order.via, order.square)):
            crowd.passing = place < len(order.via)
            start = path[-1] if path else mover.square
            leg = cheapest_path(grid, crowd, start, mover.size, goal, "jumping" in order.words)
            if leg is None:
                return []
            path += leg
        order.path = path
    return order.path


def walk_cost(fight: Fight, grid: Grid, order: Order, path: list[int]) -> int:
    """In half squares."""
    mover = order.actor
    ground = grid_for_mover(fight, grid, mover)
    return ground.path_cost(mover.square, mover.size, path, "jumping" in order.words)


def approaches(fight: Fight, mover: Fighter, path: list[int], other: Fighter) -> bool:
    """Does any square of the path lie nearer to `other` than the mover stands?"""
    grid, now = fight.grid, fight.distance(mover, other)
    return grid is not None and any(
        grid.distance(square, mover.size, other.square, other.size) < now for square in path
    )


def face(fight: Fight, fighter: Fighter, target: Fighter) -> None:
    grid = fight.grid
    if grid is not None and target.square != fighter.square:
        fighter.facing = direction(grid, fighter.square, fighter.size, target.square, target.size)


def room_refusal(
    fight: Fight, fighter: Fighter, square: int, omniscient: bool = False
) -> Refusal | None:
    """Is there room for it there, as far as it knows?"""
    grid = fight.grid
    if grid is None:
        return Refusal("no_positions", "core.no-positions", firm=True)
    walled = bool(fight.zones) and square != fighter.square and square in walled_off(fight, fighter)
    if walled or not grid.fits(square, fighter.size):
        return Refusal("no_room", "core.grid", fighter, what=grid.name(square), firm=True)
    other = occupant(fight, grid, fighter, square)
    if other is not NOBODY and (omniscient or fight.knows_of(fighter, other)):
        return Refusal("occupied", "core.grid", fighter, other, what=grid.name(square), firm=True)
    return None


def _can_move(fight: Fight, mover: Fighter) -> Refusal | None:
    if fight.grid is None:
        return Refusal("no_positions", "core.no-positions", firm=True)
    refused = hindrance(mover, NO_MOVEMENT)
    if refused is None and fight.game.movement_left(fight, mover) <= 0:
        return Refusal("no_movement", fight.game.cites.movement, mover)
    return refused


def _check_move(fight: Fight, order: Order) -> Refusal | None:
    mover, grid, game = order.actor, fight.grid, fight.game
    refused = room_refusal(fight, mover, order.square)
    if refused is not None or grid is None:
        return refused
    path = route(fight, grid, order)
    if not path:
        key = "already_there" if order.square == mover.square else "no_path"
        return Refusal(key, "core.grid", mover, what=grid.name(order.square), firm=True)
    cost = walk_cost(fight, grid, order, path)
    if cost > walk_budget(fight, mover):
        left = game.movement_left(fight, mover)
        return Refusal("too_far", game.cites.movement, mover, amount=left, what=str(cost // 2))
    return game.path_refusal(fight, mover, path)


def _move(ctx: Context, order: Order) -> None:
    mover, grid = order.actor, ctx.fight.grid
    if grid is not None:
        walk(ctx, mover, route(ctx.fight, grid, order), "jumping" in order.words)


def has_positions(fight: Fight, _: Fighter) -> bool:
    """The `applies` of an action that means nothing without a map."""
    return fight.grid is not None


MOVE: Final = Action(
    "move",
    "core.grid",
    _move,
    params=(
        Param("square", "square"),
        Param("squares", "via", "via", optional=True),
        Param("flag", "jumping", "jumping", optional=True),
    ),
    ready=_can_move,
    check=_check_move,
    applies=has_positions,
    quiet=True,
)
