"""Weapons' properties: Finesse, Reach, Thrown and Versatile."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from fracas.kit import MELEE, RANGED, Fighter, Pool, Roll, Weapon, resized
from fracas.systems.aubaine.conditions.definitions import GRAPPLING

FINESSE: Final = "finesse"
LIGHT: Final = "light"
REACH: Final = "reach"
THROWN: Final = "thrown"
VERSATILE: Final = "versatile"
TWO_HANDED: Final = "two_handed"
SHIELD: Final = "shield"  # a creature's number, and the property of its shield as a weapon
DURABILITY: Final = "durability"  # of a creature's shield, in an edition where that wears out
MELEE_REACH: Final = "melee_reach"  # among a Thrown weapon's numbers, in centimetres

CONTACT: Final = 1.5
LONG_REACH: Final = 3.0


def best_pair(stats: dict[str, int], stat: str, skill: str, finesse: bool) -> tuple[str, str]:
    """Finesse swaps Strength + Melee for the higher total, or on a tie for the higher damage."""
    if not finesse or (stat, skill) != ("strength", "melee"):
        return stat, skill
    nimble = (stats["dexterity"] + stats.get("finesse", 0), stats["dexterity"])
    strong = (stats["strength"] + stats.get("melee", 0), stats["strength"])
    return ("dexterity", "finesse") if nimble > strong else (stat, skill)


def melee_reach(weapon: Weapon) -> float:
    if THROWN in weapon.properties:
        if MELEE_REACH in weapon.numbers:
            return weapon.numbers[MELEE_REACH] / 100
        return LONG_REACH if REACH in weapon.properties else CONTACT
    return weapon.reach


def as_used(fighter: Fighter, weapon: Weapon, throwing: bool) -> Weapon:
    if throwing and THROWN in weapon.properties:
        return _thrown(weapon)
    if VERSATILE in weapon.properties and _other_hand_is_free(fighter):
        return _in_two_hands(weapon)
    return weapon


def _other_hand_is_free(fighter: Fighter) -> bool:
    return len(fighter.held) == 1 and not fighter.stat(SHIELD) and not fighter.has(GRAPPLING)


def holds_two_handed(fighter: Fighter) -> bool:
    return len(fighter.held) > 0 and TWO_HANDED in fighter.held[0].properties


@lru_cache(maxsize=1024)
def _thrown(weapon: Weapon) -> Weapon:
    kept = [tag for tag in weapon.tags if tag not in (MELEE, weapon.skill)]
    return replace(weapon, skill="aim", ranged=True, tags=(*kept, "aim", RANGED))


@lru_cache(maxsize=1024)
def _in_two_hands(weapon: Weapon) -> Weapon:
    return replace(weapon, damage=resized(weapon.damage, _one_size_up))


def _one_size_up(dice: Pool) -> Roll:
    return replace(dice, sides=dice.sides + 2) if dice.sides < 12 else dice


@lru_cache(maxsize=1024)
def with_pair(weapon: Weapon, stat: str, skill: str) -> Weapon:
    """The weapon under a Skill that imposes its own pair."""
    kept = [tag for tag in weapon.tags if tag not in (weapon.stat, weapon.skill)]
    manner = RANGED if weapon.ranged else MELEE
    return replace(weapon, stat=stat, skill=skill, tags=(*kept, manner, stat, skill))


@lru_cache(maxsize=1024)
def with_tag(weapon: Weapon, tag: str) -> Weapon:
    return replace(weapon, tags=(*weapon.tags, tag))
