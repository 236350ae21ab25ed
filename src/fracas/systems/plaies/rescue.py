"""Saving the dying, by an ally's rescue or by healing."""

from typing import Final

from fracas.kit import (
    ALLY,
    TARGET,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Refusal,
    ally_refusal,
    cure,
    regain_hp,
)
from fracas.systems.plaies.conditions.definitions import DYING, is_dying
from fracas.systems.plaies.death_and_last_action import WOUNDS, return_to_life
from fracas.systems.plaies.scars import leave_scar
from fracas.systems.plaies.turns import ACTION, give_back_actions


def rise(ctx: Context, fighter: Fighter) -> None:
    """It has HP again."""
    if fighter.has(DYING):
        _stop_dying(ctx, fighter)
    else:
        return_to_life(fighter)
        give_back_actions(fighter)


def _stop_dying(ctx: Context, fighter: Fighter) -> None:
    """It is Mourant no longer. The Plaies stay, and a scar joins them."""
    dying = fighter.effect(DYING)
    if dying is not None:
        cure(ctx, fighter, DYING)
        give_back_actions(fighter)
        leave_scar(ctx, fighter, dying.note, fighter.count(WOUNDS))


def _check_rescue(fight: Fight, order: Order) -> Refusal | None:
    if not is_dying(order.target):
        return Refusal("not_dying", "plaies.rescue", order.target, firm=True)
    return ally_refusal(fight, order.actor, order.target, 0.0, "plaies.rescue")


def _rescue(ctx: Context, order: Order) -> None:
    ctx.emit("rescues", "plaies.rescue", order.actor, order.target)
    if hp := ctx.fight.number("rescue_hp"):
        regain_hp(ctx, order.actor, order.target, hp, "plaies.rescue")
    else:
        _stop_dying(ctx, order.target)


def _has_dying_ally(fight: Fight, actor: Fighter) -> bool:
    return any(is_dying(ally) and not ally.hidden for ally in fight.allies(actor))


RESCUE: Final = Action(
    "rescue",
    "plaies.rescue",
    _rescue,
    ACTION,
    (TARGET,),
    check=_check_rescue,
    applies=_has_dying_ally,
    aims=ALLY,
)
