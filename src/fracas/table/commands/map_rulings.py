"""The GM's commands on the map: where creatures stand, its doors, and what players see."""

from dataclasses import replace

from fracas.core.board import DOOR_SIGNS
from fracas.core.play.actions import TARGET, Order, Param, Refusal
from fracas.core.play.context import Context
from fracas.core.rules.movement.doors import toggle_door, toggle_refusal
from fracas.core.rules.movement.move_action import room_refusal
from fracas.core.rules.noticing import UNAWARE, VISION, alert, look_around
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY
from fracas.core.state.vision import Vision
from fracas.table.commands.rulings import RULE, ruling

_SQUARE = Param("square", "square")
_KIND = Param("term", "door_kind", optional=True, groups=("door",), choices=tuple(DOOR_SIGNS))
_SWITCH = Param("term", "switch", groups=("switch",), choices=("on", "off"))
_CORNERS = Param("squares", "corners", optional=True)


def _place(ctx: Context, order: Order) -> None:
    grid = ctx.fight.grid
    if grid is not None:
        order.target.square = order.square
        ctx.emit("placed", RULE, order.target, what=grid.name(order.square))


def _check_place(fight: Fight, order: Order) -> Refusal | None:
    return room_refusal(fight, order.target, order.square, omniscient=True)


def _named_door(fight: Fight, order: Order) -> int:
    return fight.grid.door_at(order.square) if fight.grid else -1


def _door(ctx: Context, order: Order) -> None:
    """With a kind, the door is shut and becomes one of that kind."""
    fight, door, kind = ctx.fight, _named_door(ctx.fight, order), order.word("door_kind")
    if kind and fight.grid is not None:
        fight.grid = fight.grid.with_door(door, False, kind)
        ctx.emit(f"door_made_{kind}", "core.door", what=fight.grid.name(order.square))
    else:
        toggle_door(ctx, NOBODY, door)


def _check_door(fight: Fight, order: Order) -> Refusal | None:
    return toggle_refusal(fight, _named_door(fight, order), order.word("door_kind"))


def _fog(ctx: Context, order: Order) -> None:
    """Where the GM has uncovered squares, it only gives them back to the heroes' own eyes."""
    fight, vision = ctx.fight, ctx.fight.vision
    squares = fight.grid.rectangle(order.via) if fight.grid else frozenset()
    if vision is not None and not squares.isdisjoint(vision.uncovered):
        fight.vision = replace(vision, uncovered=vision.uncovered - squares)
    else:
        fight.fog |= squares
    ctx.emit("fog", RULE)
    look_around(ctx)


def _unfog(ctx: Context, order: Order) -> None:
    """Where there is no fog to lift, it shows the players what their heroes cannot see."""
    fight, vision = ctx.fight, ctx.fight.vision
    squares = fight.grid.rectangle(order.via) if fight.grid else frozenset()
    if vision is not None and squares.isdisjoint(fight.fog):
        fight.vision = replace(vision, uncovered=vision.uncovered | squares)
    fight.fog -= squares
    ctx.emit("unfog", RULE)
    look_around(ctx)


def _vision(ctx: Context, order: Order) -> None:
    switch = order.word("switch")
    ctx.fight.vision = (ctx.fight.vision or Vision()) if switch == "on" else None
    ctx.emit(f"vision_{switch}", VISION)
    look_around(ctx)


def _needs_map(fight: Fight, order: Order) -> Refusal | None:
    return None if fight.grid else Refusal("no_positions", "core.no-positions", firm=True)


def _alert(ctx: Context, order: Order) -> None:
    alert(ctx, order.target)


def _check_unaware(fight: Fight, order: Order) -> Refusal | None:
    unaware = order.target.id in fight.unaware
    return None if unaware else Refusal("already_aware", UNAWARE, order.target, firm=True)


def _unveil(ctx: Context, order: Order) -> None:
    ctx.fight.withheld = False
    ctx.emit("unveiled", RULE)


def _check_withheld(fight: Fight, order: Order) -> Refusal | None:
    return None if fight.withheld else Refusal("already_unveiled", RULE, firm=True)


UNVEIL = ruling("unveil", _unveil, check=_check_withheld, aside=True)
MAP_RULINGS = (
    ruling("place", _place, TARGET, _SQUARE, check=_check_place),
    ruling("door", _door, _SQUARE, _KIND, check=_check_door),
    ruling("fog", _fog, _CORNERS, check=_needs_map, aside=True),
    ruling("unfog", _unfog, _CORNERS, check=_needs_map, aside=True),
    ruling("vision", _vision, _SWITCH, check=_needs_map, aside=True),
    ruling("alert", _alert, TARGET, check=_check_unaware),
    UNVEIL,
)
