"""What each command costs, whether its actor may take it now, and paying for it."""

from fracas.kit import END, FOE, FREE, MOVE, NOBODY, REACTION, Context, Fight, Order, Refusal
from fracas.systems.cardenveil.abilities.restrictions import SPECIAL
from fracas.systems.cardenveil.actions import hiding
from fracas.systems.cardenveil.actions.provoke import PROVOKE
from fracas.systems.cardenveil.actions.shove import SHOVE
from fracas.systems.cardenveil.attack.command import ATTACK_ACTION, attack_cost
from fracas.systems.cardenveil.conditions import mental
from fracas.systems.cardenveil.conditions.marks import HIDDEN
from fracas.systems.cardenveil.reactions.alteration import ALTER
from fracas.systems.cardenveil.reactions.intervention import hand_back, intervener
from fracas.systems.cardenveil.turns import action_economy, legendary_and_lair_actions
from fracas.systems.cardenveil.turns.action_economy import (
    ACTION,
    BONUS_ACTION,
    MOVES,
    OWN_REACTION,
    mind_refusal,
)
from fracas.systems.cardenveil.turns.legendary_breaks import BREAK_FREE, break_cost, break_refusal
from fracas.systems.cardenveil.weapons.swap_reload_imbue import IMBUE


def cost_of(fight: Fight, order: Order) -> str:
    action, ability = order.action, order.ability
    if action.id == ATTACK_ACTION.id:
        return attack_cost(order)
    if action is BREAK_FREE:
        return break_cost(fight, order.actor)
    if action is IMBUE:
        return BONUS_ACTION
    if ability is not None and ability.cost == REACTION and SPECIAL in ability.tags:
        return OWN_REACTION
    return order.cost


def _is_hostile(order: Order) -> bool:
    if order.ability is not None and order.action is not IMBUE:
        return order.ability.target == FOE
    return order.action.attacks or order.action is SHOVE or order.action is PROVOKE


def order_refusal(fight: Fight, order: Order) -> Refusal | None:
    actor, action = order.actor, order.action
    if action is BREAK_FREE:
        return break_refusal(fight, actor)
    if action is ALTER:
        return mind_refusal(actor)
    cost = cost_of(fight, order)
    refused = legendary_and_lair_actions.moment_refusal(
        fight, actor, cost
    ) or action_economy.cost_refusal(actor, cost)
    if refused is not None or _is_hostile(order):
        return refused
    if cost in (ACTION, BONUS_ACTION) and action_economy.resource_for(actor, cost) == ACTION:
        return mental.action_refusal(fight, actor)
    return None


def take(ctx: Context, order: Order) -> None:
    """During an intervention, `end` only ends the intervention."""
    fight, actor = ctx.fight, order.actor
    if order.action is END and actor is not NOBODY and actor is intervener(fight):
        hand_back(ctx, order)
        return
    cost, was_hidden = cost_of(fight, order), actor.has(HIDDEN)
    action_economy.pay(ctx, actor, cost)
    order.action.perform(ctx, order)
    if order.action is MOVE:
        actor.gain(MOVES)
    elif was_hidden and (cost != FREE or _is_hostile(order)):
        hiding.after_acting(ctx, actor, _is_hostile(order))
