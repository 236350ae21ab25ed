"""What any order costs, and what forbids it."""

from fracas.kit import FREE, NO_ACTION, Fight, Order, Refusal, hindrance
from fracas.systems.nx.money import BUY
from fracas.systems.nx.stance import TAKE_STANCE, stance_cost
from fracas.systems.nx.taunts import idleness_refusal
from fracas.systems.nx.turns import cost_refusal
from fracas.systems.nx.weapon_attacks import ATTACK_ACTION, is_second_blow, undeclared_refusal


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
    if refused is not None or not actor.effects:
        return refused
    # Even an ability that costs nothing needs its owner able to act.
    refused = None if order.ability is None else hindrance(actor, NO_ACTION)
    return refused or idleness_refusal(fight, order, cost)
