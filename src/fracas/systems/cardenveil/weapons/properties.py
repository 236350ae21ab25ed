"""Weapons' properties, and what they make of a weapon's die, range and type."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from fracas.kit import MELEE, RANGED, Fight, Fighter, Pool, Roll, Weapon, pools, resized
from fracas.systems.cardenveil.conditions.marks import UNLOADED
from fracas.systems.cardenveil.creatures.stats import AGILITY, STRENGTH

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
AMPLITUDE: Final = "amplitude"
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


@lru_cache(maxsize=1024)
def remainder(weapon: Weapon) -> Roll:
    """Its damage, less the one die that decides the attack."""
    left = pools(weapon.damage)[:1]

    def one_fewer(pool: Pool) -> Roll:
        return replace(left.pop(), count=pool.count - 1) if left else pool

    return resized(weapon.damage, one_fewer)


@lru_cache(maxsize=1024)
def as_thrown(weapon: Weapon) -> Weapon:
    tags = tuple([RANGED if tag == MELEE else tag for tag in weapon.tags])
    return replace(weapon, ranged=True, reach=float(weapon.numbers[THROWN]), tags=tags)


@lru_cache(maxsize=1024)
def dealing(weapon: Weapon, type: str) -> Weapon:
    tags = tuple([type if tag == weapon.type else tag for tag in weapon.tags])
    return replace(weapon, type=type, tags=tags)


def as_swung(fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon) -> Weapon:
    """Amplitude: at its full reach, the weapon is Finesse in every respect."""
    if target.square < 0 or fight.distance(attacker, target) < fight.squares(weapon.reach):
        return weapon
    nimble = weapon.stat == STRENGTH and attacker.stat(AGILITY) > attacker.stat(STRENGTH)
    return _with_finesse(weapon, AGILITY if nimble else weapon.stat)


@lru_cache(maxsize=1024)
def _with_finesse(weapon: Weapon, stat: str) -> Weapon:
    tags = (*[stat if tag == weapon.stat else tag for tag in weapon.tags], FINESSE)
    return replace(weapon, stat=stat, properties=weapon.properties | {FINESSE}, tags=tags)
