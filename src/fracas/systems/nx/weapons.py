"""What is in each hand, and a weapon with an ability on it."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from fracas.kit import Fighter, Weapon, plus

PHYSICAL: Final = "physical"
MAGICAL: Final = "magical"
TWO_HANDED: Final = "two_handed"


def is_magical(weapon: Weapon) -> bool:
    return MAGICAL in weapon.properties


def grip(fighter: Fighter, main: Weapon) -> tuple[Weapon, ...]:
    """The other hand takes one of the first two weapons, unless either needs both hands."""
    if TWO_HANDED not in main.properties:
        for other in fighter.sheet.weapons[:2]:
            if other is not main and TWO_HANDED not in other.properties:
                return (main, other)
    return (main,)


def equip(fighter: Fighter) -> None:
    if fighter.held:
        fighter.held = grip(fighter, fighter.weapon)


def wield(fighter: Fighter, weapon: Weapon) -> None:
    if weapon is not fighter.weapon and weapon in fighter.sheet.weapons:
        fighter.held = grip(fighter, weapon)


@lru_cache(maxsize=1024)
def with_ability(weapon: Weapon, rider: Weapon) -> Weapon:
    """A weapon with an ability on it: both their damage, and whatever else the ability states."""
    stat, type = rider.stat or weapon.stat, rider.type or weapon.type
    kind = rider.properties or weapon.properties
    replaced = (weapon.stat, weapon.type, PHYSICAL, MAGICAL)
    tags = [tag for tag in weapon.tags if tag not in replaced]
    return replace(
        weapon,
        damage=plus(weapon.damage, rider.damage),
        stat=stat,
        type=type,
        properties=kind,
        tags=(*tags, stat, type, MAGICAL if MAGICAL in kind else PHYSICAL),
    )
