"""Stabilisation: ending a condition that has a way out."""

from typing import Final

from fracas.kit import (
    ALLY,
    NOBODY,
    Action,
    Condition,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    cure,
    reach_refusal,
    regain_hp,
)
from fracas.systems.cardenveil.actions.movement import can_stand, stand
from fracas.systems.cardenveil.conditions.definitions import (
    ASLEEP,
    DISARMED,
    DOWNED,
    FROZEN,
    GRAPPLED,
    HYPNOTISED,
    IMMOBILISED,
    PRONE,
)
from fracas.systems.cardenveil.conditions.grappling import pry_loose
from fracas.systems.cardenveil.rolls import difficulty_of, passes
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION
from fracas.systems.cardenveil.weapons.properties import CONTROL

RULE: Final = "cardenveil.stabilise"

# The gravest first, which is the one that goes if none is named.
_ENDABLE: Final = (DOWNED, FROZEN, ASLEEP, HYPNOTISED, GRAPPLED, IMMOBILISED, PRONE, DISARMED)


def _patient(order: Order) -> Fighter:
    return order.actor if order.target is NOBODY else order.target


def _ailment(order: Order) -> Condition | None:
    for condition in _ENDABLE:
        if order.word("condition") in ("", condition.id) and _patient(order).has(condition):
            return condition
    return None


def _check(fight: Fight, order: Order) -> Refusal | None:
    actor, patient, ailment = order.actor, _patient(order), _ailment(order)
    if ailment is None:
        return Refusal("nothing_to_stabilise", RULE, patient, firm=True)
    if not actor.sides_with(patient) and ailment is not HYPNOTISED:
        return Refusal("not_an_ally", RULE, actor, patient)
    if patient is actor and ailment is PRONE:
        return can_stand(fight, actor)
    return reach_refusal(fight, actor, patient, CONTROL, RULE)


def _stabilise(ctx: Context, order: Order) -> None:
    """Ice and a grapple have their own roll. Any other is the GM's to set, with `against`."""
    actor, patient, ailment = order.actor, _patient(order), _ailment(order)
    skill, difficulty = order.word("skill") or "athletics", order.number("difficulty")
    ice = patient.effect(FROZEN)
    if ailment is FROZEN and ice is not None:
        difficulty = difficulty or difficulty_of(ctx.fight, ice)
    if ailment is None or (difficulty and not passes(ctx, actor, skill, difficulty, RULE)):
        return
    if ailment is DOWNED:
        regain_hp(ctx, actor, patient, 1, DOWNED.rule)
    elif patient is actor and ailment is PRONE:
        stand(ctx, order)
    elif ailment is GRAPPLED and not difficulty:
        pry_loose(ctx, actor, patient)
    else:
        cure(ctx, patient, ailment)


def _orders(action: Action, fight: Fight, actor: Fighter) -> list[Order]:
    orders = []
    for patient in [actor, *fight.allies(actor)]:
        for condition in _ENDABLE:
            if patient.has(condition):
                orders.append(Order(action, actor, patient))
                orders[-1].words = {"condition": condition.id}
    return orders


STABILISE: Final = Action(
    "stabilise",
    RULE,
    _stabilise,
    BONUS_ACTION,
    (
        Param("target", "target", optional=True),
        Param("term", "condition", "", True, ("condition",), tuple([c.id for c in _ENDABLE])),
        Param("number", "difficulty", "against", optional=True, low=1, high=99),
        Param("term", "skill", "using", optional=True, groups=("skill", "stat")),
    ),
    check=_check,
    orders=_orders,
    aims=ALLY,
)
