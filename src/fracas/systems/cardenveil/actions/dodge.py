"""Dodge: an Action that hinders attacks and helps saves until the foes have played."""

from typing import Final

from fracas.kit import (
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Moment,
    Order,
    add_effect,
)
from fracas.systems.cardenveil.conditions.marks import (
    DODGING,
)
from fracas.systems.cardenveil.turns.action_economy import ACTION


def past_the_foes_turns(fight: Fight, actor: Fighter) -> tuple[Moment, ...]:
    """The round's end; or, from the players' phase, the end of the next GM phase."""
    return (actor.next_start() if actor.hero and fight.active < 0 else fight.round_end(),)


def _dodge(ctx: Context, order: Order) -> None:
    add_effect(ctx, order.actor, Effect(DODGING, ends=past_the_foes_turns(ctx.fight, order.actor)))


DODGE: Final = Action("dodge", DODGING.rule, _dodge, ACTION, quiet=True)
