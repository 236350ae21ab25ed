"""A Light weapon in each hand opens an attack with the Bonus Action."""

from typing import Final

from fracas.kit import (
    Fighter,
    Order,
    Weapon,
)
from fracas.systems.aubaine.weapons.properties import LIGHT

# Which of two Light weapons attacked with the Action this turn: 1 or 2.
HAND_USED: Final = "hand_used"


def _two_light(fighter: Fighter) -> bool:
    held = fighter.held
    return len(held) == 2 and LIGHT in held[0].properties and LIGHT in held[1].properties


def open_light_attack(fighter: Fighter, weapon: Weapon) -> None:
    """It has just spent its Action on an attack with this weapon."""
    if _two_light(fighter) and fighter.in_turn and weapon in fighter.held:
        fighter.counters[HAND_USED] = fighter.held.index(weapon) + 1


def close_light_attack(fighter: Fighter) -> None:
    fighter.forget(HAND_USED)


def follow_up(fighter: Fighter) -> Weapon | None:
    """The other Light weapon, once the Action has gone on an attack with the first."""
    used = fighter.count(HAND_USED) if _two_light(fighter) else 0
    return fighter.held[2 - used] if used and not fighter.count("action") else None


def off_hand(order: Order) -> Weapon | None:
    """That weapon, if the order is the attack with it."""
    other = follow_up(order.actor)
    named = other is not None and (order.weapon is None or order.weapon.name == other.name)
    return other if named else None
