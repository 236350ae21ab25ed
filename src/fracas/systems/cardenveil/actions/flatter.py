"""Flatter: a Bonus Action that adds to an ally's next attack."""

from typing import Final

from fracas.kit import ALLY, TARGET, Action, Context, Effect, Fight, Order, Refusal, add_effect
from fracas.systems.cardenveil.conditions.marks import FLATTERED
from fracas.systems.cardenveil.conditions.sight_and_speech import (
    IN_SIGHT,
    can_speak,
    listener_refusal,
)
from fracas.systems.cardenveil.creatures.stats import SOCIAL, modifier
from fracas.systems.cardenveil.rolls import wins_opposed_roll
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION


def _check_flatter(fight: Fight, order: Order) -> Refusal | None:
    return listener_refusal(fight, order.actor, order.target, IN_SIGHT, FLATTERED.rule)


def _flatter(ctx: Context, order: Order) -> None:
    actor, ally = order.actor, order.target
    charm = modifier(actor, SOCIAL)
    if wins_opposed_roll(ctx, actor, "deception", ally, "insight", FLATTERED.rule) and charm > 0:
        add_effect(ctx, ally, Effect(FLATTERED, level=charm))


FLATTER: Final = Action(
    "flatter",
    FLATTERED.rule,
    _flatter,
    BONUS_ACTION,
    (TARGET,),
    can_speak,
    _check_flatter,
    aims=ALLY,
)
