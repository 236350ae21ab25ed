"""Opening and closing doors."""

from typing import Final

from fracas.core.board import Grid
from fracas.core.play.actions import Action, Order, Param, Refusal
from fracas.core.play.context import Context
from fracas.core.rules.conditions import hindrance
from fracas.core.state.conditions import NO_ACTION
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter


def door_at(grid: Grid, doors: list[int], square: int) -> int:
    """The first of `doors` on or beside a square (any, if the square is -1); else -1."""
    for door in doors:
        if square < 0 or square in grid.door_squares(door):
            return door
    return -1


def toggle_refusal(fight: Fight, door: int) -> Refusal | None:
    grid = fight.grid
    if grid is None or door < 0:
        return Refusal("no_door", "core.door", firm=True)
    after = grid.with_door(door, door not in grid.opened)
    for other in fight.living():
        if not after.fits(other.square, other.size):
            return Refusal("in_doorway", "core.door", firm=True)
    return None


def toggle_door(ctx: Context, who: Fighter, door: int) -> None:
    grid = ctx.fight.grid
    if grid is not None:
        opens = door not in grid.opened
        ctx.fight.grid = grid.with_door(door, opens)
        where = grid.name(grid.door_squares(door)[0])
        ctx.emit("door_opens" if opens else "door_closes", "core.door", who, what=where)


def _reached(fight: Fight, order: Order) -> int:
    grid, actor = fight.grid, order.actor
    if grid is None:
        return -1
    opening = order.action is OPEN
    near = grid.doors_near(actor.square, actor.size)
    return door_at(grid, [door for door in near if (door in grid.opened) != opening], order.square)


def _check(fight: Fight, order: Order) -> Refusal | None:
    return hindrance(order.actor, NO_ACTION) or toggle_refusal(fight, _reached(fight, order))


def _work(ctx: Context, order: Order) -> None:
    toggle_door(ctx, order.actor, _reached(ctx.fight, order))


def _by_a_door(fight: Fight, actor: Fighter) -> bool:
    return fight.grid is not None and bool(fight.grid.doors_near(actor.square, actor.size))


_WHICH: Final = (Param("square", "square", optional=True),)
OPEN: Final = Action("open", "core.door", _work, params=_WHICH, check=_check, applies=_by_a_door)
SHUT: Final = Action("shut", "core.door", _work, params=_WHICH, check=_check, applies=_by_a_door)
