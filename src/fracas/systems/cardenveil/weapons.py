"""Weapons' properties, and what is in each hand."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from fracas.kit import MELEE, RANGED, Fighter, Pool, Refusal, Roll, Weapon, pools, resized
from fracas.systems.cardenveil.conditions import DISARMED
from fracas.systems.cardenveil.marks import CHANNELLING, UNLOADED, forget
from fracas.systems.cardenveil.memo import Memo

RULE: Final = "cardenveil.basic-properties"

FINESSE: Final = "finesse"
LIGHT: Final = "light"
VERSATILE: Final = "versatile"
TWO_HANDED: Final = "two_handed"
THROWN: Final = "thrown"
DISTANCE: Final = "distance"
BRUTE: Final = "brute"
QUICK_SHOT: Final = "quick_shot"
LOADING: Final = "loading"
SECONDARY: Final = "secondary"
GUARD: Final = "guard"
FLUID: Final = "fluid"
BRUTALITY: Final = "brutality"
IMPACT: Final = "impact"
REACH: Final = "reach"
HIGH_GROUND: Final = "high_ground"
PERFORATING: Final = "perforating"
BULWARK: Final = "bulwark"
CATALYST: Final = "catalyst"
DOUBLE_STRIKE: Final = "double_strike"
COUNTER_THRUST: Final = "counter_thrust"
SNARE: Final = "snare"
UNBALANCING: Final = "unbalancing"
UNARMED: Final = "unarmed"

# Keys of `Weapon.numbers`.
DIE: Final = "die"  # the sides of its attack die; none for a flat damage
MORE: Final = "more"  # is there anything in its damage besides that die?

CONTROL: Final = 2.0  # metres: the zone of control, which is also melee's reach
LONG_REACH: Final = 3.0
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
        forget(fighter, CHANNELLING)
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


def melee_weapon(fighter: Fighter) -> Weapon:
    """What it strikes with when it has no time to choose: a weapon, a shield, or its fists."""
    found = fighter.sheet.unarmed
    for weapon in fighter.held:
        if not weapon.ranged:
            if BULWARK not in weapon.properties:
                return weapon
            found = weapon
    return found


def die_of(fighter: Fighter, weapon: Weapon) -> int:
    """A Versatile weapon takes the free hand, and the next larger die."""
    sides = weapon.numbers.get(DIE, 0)
    if VERSATILE in weapon.properties and len(fighter.held) < 2 and sides and not weapon.ranged:
        return sides + 2
    return sides


def pierces_defences(weapon: Weapon | None) -> str:
    """The property by which it ignores Armour and halves a parry, if it has one."""
    if weapon is not None:
        if IMPACT in weapon.properties:
            return IMPACT
        if PERFORATING in weapon.properties:
            return PERFORATING
    return ""


def is_unloaded(fighter: Fighter, weapon: Weapon) -> bool:
    return any(
        effect.condition is UNLOADED and effect.note == weapon.name for effect in fighter.effects
    )


def load(fighter: Fighter, weapon: Weapon) -> None:
    fighter.effects = [
        e for e in fighter.effects if e.condition is not UNLOADED or e.note != weapon.name
    ]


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


def remainder(weapon: Weapon) -> Roll:
    """Its damage, less the one die that decides the attack."""
    left = pools(weapon.damage)[:1]

    def one_fewer(pool: Pool) -> Roll:
        return replace(left.pop(), count=pool.count - 1) if left else pool

    return resized(weapon.damage, one_fewer)


def _as_thrown(weapon: Weapon) -> Weapon:
    tags = tuple([RANGED if tag == MELEE else tag for tag in weapon.tags])
    return replace(weapon, ranged=True, reach=float(weapon.numbers[THROWN]), tags=tags)


REMAINDERS: Final = Memo(remainder)
AS_THROWN: Final = Memo(_as_thrown)


@lru_cache(maxsize=1024)
def dealing(weapon: Weapon, type: str) -> Weapon:
    tags = tuple([type if tag == weapon.type else tag for tag in weapon.tags])
    return replace(weapon, type=type, tags=tags)
