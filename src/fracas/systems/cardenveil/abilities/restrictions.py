"""What stops an ability from being used: a condition, silence, a weapon or its price."""

from typing import Final

from fracas.kit import FOE, NO_ACTION, UP, Ability, Fight, Order, Refusal, hindrance, targets_of
from fracas.systems.cardenveil.abilities.weapon_attacks import weapon_refusal
from fracas.systems.cardenveil.cards import paying
from fracas.systems.cardenveil.conditions import mental
from fracas.systems.cardenveil.conditions.definitions import MUTE
from fracas.systems.cardenveil.reactions import harmonisation
from fracas.systems.cardenveil.turns.action_economy import LAIR_ACTION, SCRIPTED

# Tags of an ability.
VERBAL: Final = "verbal"
SPECIAL: Final = "special"  # a reaction with a special condition


def is_deliberate(ability: Ability) -> bool:
    """Is it something that its user does, and that others could see coming?"""
    return not ability.trigger and ability.cost not in (SCRIPTED, LAIR_ACTION)


def area_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    user = order.actor
    if ability.area is None or ability.target != FOE or not is_deliberate(ability):
        return None
    caught = targets_of(fight, order, ability) if user.effects else []
    return mental.area_refusal(fight, user, caught)


def use_refusal(order: Order, ability: Ability) -> Refusal | None:
    """All that stops an ability besides its aim and its Action."""
    user = order.actor
    refused = weapon_refusal(order) if ability.rides else None
    if refused is None and user.effects:
        if user.status != UP or is_deliberate(ability):
            refused = hindrance(user, NO_ACTION)
        if refused is None and VERBAL in ability.tags:
            refused = hindrance(user, MUTE)
    if refused is None and order.words:
        refused = harmonisation.accent_refusal(order, ability)
    return refused or paying.price_refusal(order, ability)
