"""What is in each hand: drawing, pairing, and being disarmed."""

from typing import Final

from fracas.kit import Fighter, Refusal, Weapon
from fracas.systems.cardenveil.conditions.definitions import DISARMED
from fracas.systems.cardenveil.conditions.marks import CHANNELLING, drop_mark
from fracas.systems.cardenveil.weapons.properties import (
    BULWARK,
    CATALYST,
    LIGHT,
    SECONDARY,
    TWO_HANDED,
)

DROPPED: Final = "dropped"  # a counter: the place, from 1, of the weapon lost to Disarmed


def _pairs(main: Weapon, other: Weapon) -> bool:
    if TWO_HANDED in main.properties or TWO_HANDED in other.properties or main is other:
        return False
    return SECONDARY in other.properties or (LIGHT in main.properties and LIGHT in other.properties)


def first_grip(weapons: tuple[Weapon, ...]) -> tuple[Weapon, ...]:
    both = len(weapons) > 1 and (_pairs(weapons[0], weapons[1]) or _pairs(weapons[1], weapons[0]))
    return weapons[: 2 if both else 1]


def _grip_with(fighter: Fighter, weapon: Weapon) -> tuple[Weapon, ...]:
    held, usual = fighter.held, first_grip(fighter.sheet.weapons)
    if weapon in usual and not fighter.has(DISARMED):
        return usual
    if held and SECONDARY in weapon.properties and _pairs(held[0], weapon):
        return (held[0], weapon)
    for other in held[::-1]:
        if _pairs(weapon, other):
            return (weapon, other)
    return (weapon,)


def hold(fighter: Fighter, weapons: tuple[Weapon, ...]) -> None:
    """Putting a catalyst away ends its channelling."""
    if any(CATALYST in old.properties and old not in weapons for old in fighter.held):
        drop_mark(fighter, CHANNELLING)
    fighter.held = weapons


def wield(fighter: Fighter, weapon: Weapon) -> None:
    """Draw a weapon. The other hand keeps what goes with it."""
    if not at_hand(fighter, weapon):
        hold(fighter, _grip_with(fighter, weapon))


def at_hand(fighter: Fighter, weapon: Weapon) -> bool:
    return any(held is weapon for held in fighter.held) or weapon is fighter.sheet.unarmed


def held_with(fighter: Fighter, property: str) -> Weapon | None:
    for weapon in fighter.held:
        if property in weapon.properties:
            return weapon
    return None


def has_two_weapons(fighter: Fighter) -> bool:
    return len(fighter.held) == 2 and held_with(fighter, BULWARK) is None


def has_two_melee_weapons(fighter: Fighter) -> bool:
    return has_two_weapons(fighter) and not (fighter.held[0].ranged or fighter.held[1].ranged)


def melee_weapon(fighter: Fighter) -> Weapon:
    """What it strikes with when it has no time to choose: a weapon, a shield, or its fists."""
    found = fighter.sheet.unarmed
    for weapon in fighter.held:
        if not weapon.ranged:
            if BULWARK not in weapon.properties:
                return weapon
            found = weapon
    return found


def disarm(fighter: Fighter) -> None:
    if fighter.held and not fighter.count(DROPPED):
        fighter.counters[DROPPED] = fighter.sheet.weapons.index(fighter.held[0]) + 1
        hold(fighter, fighter.held[1:])


def rearm(fighter: Fighter) -> None:
    if place := fighter.counters.pop(DROPPED, 0):
        wield(fighter, fighter.sheet.weapons[place - 1])


def dropped_refusal(fighter: Fighter, weapon: Weapon) -> Refusal | None:
    place = fighter.count(DROPPED)
    if place and fighter.sheet.weapons[place - 1] is weapon:
        return Refusal("hindered", DISARMED.rule, fighter, what=DISARMED.id)
    return None
