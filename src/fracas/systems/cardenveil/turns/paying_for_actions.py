"""What each command costs, whether its actor may take it now, and paying for it."""

from typing import Final

from fracas.kit import END, FREE, MOVE, NOBODY, REACTION, Context, Fight, Order, Refusal
from fracas.systems.cardenveil.abilities.restrictions import SPECIAL
from fracas.systems.cardenveil.actions import hiding
from fracas.systems.cardenveil.actions.provoke import PROVOKE
from fracas.systems.cardenveil.actions.shove import SHOVE
from fracas.systems.cardenveil.attack.command import ATTACK_ACTION, attack_cost
from fracas.systems.cardenveil.conditions import craze_and_panic, owed_attack
from fracas.systems.cardenveil.conditions.definitions import COMPELLED, MENTAL
from fracas.systems.cardenveil.conditions.marks import HIDDEN
from fracas.systems.cardenveil.reactions.alteration import ALTER
from fracas.systems.cardenveil.reactions.intervention import hand_back, intervener
from fracas.systems.cardenveil.turns import action_economy, legendary_and_lair_actions
from fracas.systems.cardenveil.turns.action_economy import (
    ACTION,
    BONUS_ACTION,
    BOTH_ACTIONS,
    HARMED,
    MOVES,
    OWN_REACTION,
    REACTION_AND_ACTION,
    mind_refusal,
)
from fracas.systems.cardenveil.turns.legendary_breaks import BREAK_FREE, break_cost, break_refusal
from fracas.systems.cardenveil.weapons.swap_reload_imbue import IMBUE

_OF_A_TURN: Final = (ACTION, BONUS_ACTION, BOTH_ACTIONS, REACTION_AND_ACTION)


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


def _is_an_attack(order: Order) -> bool:
    ability = None if order.action is IMBUE else order.ability
    return order.action.attacks if ability is None else ability.harmful


def _is_hostile(order: Order) -> bool:
    return _is_an_attack(order) or order.action is SHOVE or order.action is PROVOKE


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
    if refused is not None or actor.flagged(MENTAL) is None:
        return refused
    refused = craze_and_panic.own_will_refusal(order)
    if refused is None and action_economy.takes_the_action(actor, cost):
        return None if _is_an_attack(order) else owed_attack.action_refusal(fight, order)
    return refused


def take(ctx: Context, order: Order) -> None:
    """During an intervention, `end` only ends the intervention."""
    fight, actor = ctx.fight, order.actor
    if order.action is END and actor is not NOBODY and actor is intervener(fight):
        hand_back(ctx, order)
        return
    cost, was_hidden = cost_of(fight, order), actor.has(HIDDEN)
    action_economy.pay(ctx, actor, cost)
    compelled = order.ability is not None and actor.flagged(COMPELLED) is not None
    if compelled and cost in _OF_A_TURN and _is_an_attack(order):
        actor.counters[HARMED] = 1
    order.action.perform(ctx, order)
    if order.action is MOVE:
        actor.gain(MOVES)
    elif was_hidden and (cost != FREE or _is_hostile(order)):
        hiding.after_acting(ctx, actor, _is_hostile(order))
