"""Provoke: a Bonus Action that makes a foe attack whoever provoked it."""

from typing import Final

from fracas.kit import FOE, TARGET, Action, Context, Effect, Fight, Order, Refusal, hostile_refusal
from fracas.systems.cardenveil.actions.dodge import past_the_foes_turns
from fracas.systems.cardenveil.conditions.definitions import PROVOKED
from fracas.systems.cardenveil.conditions.sight_and_speech import IN_SIGHT, can_speak
from fracas.systems.cardenveil.rolls import wins_opposed_roll
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION

RULE: Final = "cardenveil.provoke"


def _check_provoke(fight: Fight, order: Order) -> Refusal | None:
    return hostile_refusal(fight, order.actor, order.target, IN_SIGHT, RULE)


def _provoke(ctx: Context, order: Order) -> None:
    actor, foe = order.actor, order.target
    if wins_opposed_roll(ctx, actor, "performance", foe, "insight", RULE):
        ends = past_the_foes_turns(ctx.fight, actor)
        ctx.game.inflict(ctx, foe, Effect(PROVOKED, actor.id, ends))


PROVOKE: Final = Action(
    "provoke", RULE, _provoke, BONUS_ACTION, (TARGET,), can_speak, _check_provoke, aims=FOE
)
