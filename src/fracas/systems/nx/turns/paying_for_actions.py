"""What each command costs, and whether its actor may take it now."""

from fracas.kit import FREE, NO_ACTION, Fight, Order, Refusal, hindrance
from fracas.systems.nx.actions.buying_items import BUY
from fracas.systems.nx.actions.defensive_stance import TAKE_STANCE, stance_cost
from fracas.systems.nx.attack.one_or_two_weapons import (
    ATTACK_ACTION,
    is_second_blow,
    undeclared_refusal,
)
from fracas.systems.nx.conditions import taunts
from fracas.systems.nx.turns.action_economy import cost_refusal


def cost_of(order: Order) -> str:
    action = order.action
    if action is BUY or (action is ATTACK_ACTION and is_second_blow(order)):
        return FREE
    return stance_cost(order) if action is TAKE_STANCE else order.cost


def order_refusal(fight: Fight, order: Order) -> Refusal | None:
    actor, cost = order.actor, cost_of(order)
    refused = cost_refusal(actor, cost)
    if refused is not None and refused.rule == "nx.turn":
        return undeclared_refusal(order) or refused
    if refused is not None:
        return refused
    # Even an ability that costs nothing needs its owner able to act.
    refused = None if order.ability is None else hindrance(actor, NO_ACTION)
    return refused or taunts.order_refusal(fight, order, cost)
