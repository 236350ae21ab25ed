"""A jump: a Bonus Action, as long as Strength allows and half as high, paid from movement."""

from typing import Final

from fracas.kit import (
    MOVE,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    has_positions,
    jump_to,
    room_refusal,
)
from fracas.systems.aubaine.actions.movement import movement_refusal, spend_squares
from fracas.systems.aubaine.conditions.definitions import PRONE

RULE: Final = "aubaine.jump"
_METRES_A_POINT: Final = 1.5


def _longest(jumper: Fighter) -> float:
    return _METRES_A_POINT * max(1, jumper.stat("strength"))


def _squares(fight: Fight, order: Order) -> int:
    grid = fight.grid
    return 0 if grid is None else grid.distance(order.actor.square, 1, order.square, 1)


def _can_jump(fight: Fight, jumper: Fighter) -> Refusal | None:
    if jumper.has(PRONE):
        return Refusal("hindered", RULE, jumper, what=PRONE.id)
    return None if MOVE.ready is None else MOVE.ready(fight, jumper)


def _check_jump(fight: Fight, order: Order) -> Refusal | None:
    jumper, square, grid = order.actor, order.square, fight.grid
    refused = room_refusal(fight, jumper, square)
    if refused is not None or grid is None:
        return refused
    name, squares, reach = (
        grid.name(square),
        _squares(fight, order),
        fight.squares(_longest(jumper)),
    )
    if square == jumper.square:
        return Refusal("already_there", RULE, jumper, what=name, firm=True)
    if 2 * (int(grid.height(square, jumper.size)) - fight.height(jumper)) > _longest(jumper):
        return Refusal("too_high", RULE, jumper, what=name)
    if squares > reach:
        return Refusal("square_too_far", RULE, jumper, amount=reach, what=name)
    if not grid.sees(jumper.square, jumper.size, square, 1) or fight.screened(
        jumper.square, square
    ):
        return Refusal("square_unseen", "core.sight", jumper, what=name)
    refused = movement_refusal(jumper, squares, RULE)
    return refused or fight.game.path_refusal(fight, jumper, [square])


def _jump(ctx: Context, order: Order) -> None:
    spend_squares(order.actor, _squares(ctx.fight, order))
    jump_to(ctx, order.actor, order.square, RULE)


JUMP: Final = Action(
    "jump",
    RULE,
    _jump,
    "bonus_action",
    (Param("square", "square"),),
    ready=_can_jump,
    check=_check_jump,
    applies=has_positions,
    quiet=True,
    leaps=True,
)
