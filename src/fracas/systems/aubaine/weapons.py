"""Weapons' properties, and what is in each hand."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from fracas.kit import MELEE, RANGED, Fighter, Pool, Roll, Weapon, resized

FINESSE: Final = "finesse"
LIGHT: Final = "light"
REACH: Final = "reach"
THROWN: Final = "thrown"
VERSATILE: Final = "versatile"
TWO_HANDED: Final = "two_handed"

CONTACT: Final = 1.5
LONG_REACH: Final = 3.0


def best_pair(stats: dict[str, int], stat: str, skill: str, finesse: bool) -> tuple[str, str]:
    """A Finesse weapon uses Dexterity + Finesse when that is the higher."""
    nimble = stats.get("dexterity", 0) + stats.get("finesse", 0)
    swaps = finesse and nimble > stats.get(stat, 0) + stats.get(skill, 0)
    return ("dexterity", "finesse") if swaps else (stat, skill)


def grip(fighter: Fighter, main: Weapon, other: Weapon | None) -> tuple[Weapon, ...]:
    """The other hand takes a weapon unless a shield or a two-handed weapon needs it."""
    if other is None or fighter.stat("shield") or TWO_HANDED in main.properties | other.properties:
        return (main,)
    return (main, other)


def melee_reach(weapon: Weapon) -> float:
    if THROWN in weapon.properties:
        return LONG_REACH if REACH in weapon.properties else CONTACT
    return weapon.reach


def as_used(fighter: Fighter, weapon: Weapon, throwing: bool) -> Weapon:
    if not weapon.properties:
        return weapon
    if throwing and THROWN in weapon.properties:
        return _thrown(weapon)
    if VERSATILE in weapon.properties and len(fighter.held) == 1 and not fighter.stat("shield"):
        return _in_two_hands(weapon)
    return weapon


@lru_cache(maxsize=1024)
def _thrown(weapon: Weapon) -> Weapon:
    kept = [tag for tag in weapon.tags if tag not in (MELEE, weapon.skill)]
    return replace(weapon, skill="aim", ranged=True, tags=(*kept, "aim", RANGED))


@lru_cache(maxsize=1024)
def _in_two_hands(weapon: Weapon) -> Weapon:
    return replace(weapon, damage=resized(weapon.damage, _one_size_up))


def _one_size_up(dice: Pool) -> Roll:
    return replace(dice, sides=dice.sides + 2) if dice.sides < 12 else dice
