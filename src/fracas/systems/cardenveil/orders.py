"""What any order costs, what forbids it, and what follows it."""

from fracas.kit import END, FOE, FREE, MOVE, NOBODY, REACTION, Context, Fight, Order, Refusal
from fracas.systems.cardenveil import attack, bosses, budget, compulsions, hiding
from fracas.systems.cardenveil.abilities import SPECIAL
from fracas.systems.cardenveil.actions import HOSTILE_ACTIONS
from fracas.systems.cardenveil.budget import ACTION, BONUS_ACTION, MOVES, OWN_REACTION
from fracas.systems.cardenveil.conditions import is_afflicted
from fracas.systems.cardenveil.equipment import IMBUE
from fracas.systems.cardenveil.interventions import hand_back, intervener
from fracas.systems.cardenveil.marks import HIDDEN
from fracas.systems.cardenveil.reactions import ALTER, mind_refusal


def cost_of(fight: Fight, order: Order) -> str:
    action, ability = order.action, order.ability
    if action is attack.ATTACK_ACTION:
        return attack.cost_of(order)
    if action is bosses.BREAK_FREE:
        return bosses.break_cost(fight, order.actor)
    if action is IMBUE:
        return BONUS_ACTION
    if ability is not None and ability.cost == REACTION and SPECIAL in ability.tags:
        return OWN_REACTION
    return order.cost


def _is_hostile(order: Order) -> bool:
    if order.ability is not None and order.action is not IMBUE:
        return order.ability.target == FOE
    return order.action.attacks or order.action in HOSTILE_ACTIONS


def order_refusal(fight: Fight, order: Order) -> Refusal | None:
    actor, action = order.actor, order.action
    if action is bosses.BREAK_FREE:
        return bosses.break_refusal(fight, actor)
    if action is ALTER:
        return mind_refusal(actor)
    cost = cost_of(fight, order)
    refused = bosses.moment_refusal(fight, actor, cost) or budget.cost_refusal(actor, cost)
    if refused is not None or not is_afflicted(actor) or _is_hostile(order):
        return refused
    if cost in (ACTION, BONUS_ACTION) and budget.means(actor, cost) == ACTION:
        return compulsions.action_refusal(fight, actor)
    return None


def take(ctx: Context, order: Order) -> None:
    """During an intervention, `end` only ends the intervention."""
    fight, actor = ctx.fight, order.actor
    if order.action is END and actor is not NOBODY and actor is intervener(fight):
        hand_back(ctx, order)
        return
    cost, was_hidden = cost_of(fight, order), actor.has(HIDDEN)
    budget.pay(ctx, actor, cost)
    order.action.perform(ctx, order)
    if order.action is MOVE:
        actor.gain(MOVES)
    elif was_hidden and (cost != FREE or _is_hostile(order)):
        hiding.after_deed(ctx, actor, _is_hostile(order))
