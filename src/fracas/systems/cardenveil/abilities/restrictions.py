"""What stops an ability from being used: a condition, silence, a weapon or its price."""

from typing import Final

from fracas.kit import NO_ACTION, UP, Ability, Fight, Order, Refusal, hindrance
from fracas.systems.cardenveil.abilities.weapon_attacks import weapon_refusal
from fracas.systems.cardenveil.cards import paying
from fracas.systems.cardenveil.conditions import mental
from fracas.systems.cardenveil.conditions.definitions import MUTE
from fracas.systems.cardenveil.reactions import harmonisation
from fracas.systems.cardenveil.turns.action_economy import FREE_COSTS, LAIR_ACTION, SCRIPTED

# Tags of an ability.
VERBAL: Final = "verbal"
SPECIAL: Final = "special"  # a reaction with a special condition


def is_deliberate(ability: Ability) -> bool:
    """Is it something that its user does, and that others could see coming?"""
    return not ability.trigger and ability.cost not in (SCRIPTED, LAIR_ACTION)


def area_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    """What goes off by itself is none of its owner's doing."""
    chosen = not ability.trigger or ability.optional or ability.cost not in FREE_COSTS
    own = chosen and ability.cost not in (SCRIPTED, LAIR_ACTION)
    return mental.area_refusal(fight, order, ability) if own else None


def use_refusal(order: Order, ability: Ability) -> Refusal | None:
    """All that stops an ability besides its aim and its Action."""
    user = order.actor
    refused = weapon_refusal(order) if ability.rides else None
    if refused is None and (is_deliberate(ability) or user.status != UP):
        refused = hindrance(user, NO_ACTION)
    if refused is None and VERBAL in ability.tags:
        refused = hindrance(user, MUTE)
    refused = refused or harmonisation.accent_refusal(order, ability)
    return refused or paying.price_refusal(order, ability)
