"""Opening and closing doors."""

from typing import Final

from fracas.core.board import LOCKED, PLAIN, WINDOW
from fracas.core.play.actions import Action, Order, Param, Refusal
from fracas.core.play.context import Context
from fracas.core.rules.conditions import hindrance
from fracas.core.rules.noticing import look_around
from fracas.core.state.conditions import NO_ACTION
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter


def toggle_refusal(fight: Fight, door: int, kind: str = "") -> Refusal | None:
    """Given a kind, the door is to be shut and made so."""
    grid = fight.grid
    if grid is None or door < 0:
        return Refusal("no_door", "core.door", firm=True)
    if not kind and grid.layout.doors[door].kind == WINDOW:
        return Refusal("a_window", "core.door", firm=True)
    after = grid.with_door(door, not kind and door not in grid.opened, kind or PLAIN)
    for other in fight.living():
        if not after.fits(other.square, other.size):
            return Refusal("in_doorway", "core.door", firm=True)
    return None


def toggle_door(ctx: Context, who: Fighter, door: int) -> None:
    grid = ctx.fight.grid
    if grid is not None:
        opens = door not in grid.opened
        ctx.fight.grid = grid.with_door(door, opens)
        where = grid.name(grid.square_of_door(door))
        ctx.emit("door_opens" if opens else "door_closes", "core.door", who, what=where)
        look_around(ctx)


def _reached(fight: Fight, order: Order) -> int:
    grid, actor = fight.grid, order.actor
    if grid is None:
        return -1
    opening = order.action is OPEN
    near = [n for n in grid.doors_near(actor.square, actor.size) if (n in grid.opened) != opening]
    if order.square >= 0:
        return grid.door_at(order.square, near)
    return next((door for door in near if door in grid.shut), near[0] if near else -1)


def _check(fight: Fight, order: Order) -> Refusal | None:
    door, grid = _reached(fight, order), fight.grid
    if grid is not None and door >= 0 and grid.layout.doors[door].kind == LOCKED:
        return Refusal("door_locked", "core.door")
    return hindrance(order.actor, NO_ACTION) or toggle_refusal(fight, door)


def _work(ctx: Context, order: Order) -> None:
    toggle_door(ctx, order.actor, _reached(ctx.fight, order))


def _by_a_door(fight: Fight, actor: Fighter) -> bool:
    return fight.grid is not None and bool(fight.grid.doors_near(actor.square, actor.size))


_WHICH: Final = (Param("square", "square", optional=True),)
OPEN: Final = Action("open", "core.door", _work, params=_WHICH, check=_check, applies=_by_a_door)
SHUT: Final = Action("shut", "core.door", _work, params=_WHICH, check=_check, applies=_by_a_door)
