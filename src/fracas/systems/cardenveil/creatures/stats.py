"""Scores, their modifiers, and the skills that hang on them."""

from typing import Final

from fracas.kit import Fighter, bonus_to

STRENGTH: Final = "strength"
AGILITY: Final = "agility"
SPIRIT: Final = "spirit"
SOCIAL: Final = "social"
STATS: Final[tuple[str, ...]] = (STRENGTH, AGILITY, SPIRIT, SOCIAL)
AVERAGE: Final = 10
# An effect can go `to` a score, or to its modifier alone.
MODIFIERS: Final = {stat: f"{stat}_modifier" for stat in STATS}
_CHANGES_OF_SCORE: Final = frozenset([*STATS, *MODIFIERS.values()])

SKILLS: Final = {
    "athletics": STRENGTH,
    "resilience": STRENGTH,
    "acrobatics": AGILITY,
    "stealth": AGILITY,
    "sleight_of_hand": AGILITY,
    "arcana": SPIRIT,
    "investigation": SPIRIT,
    "perception": SPIRIT,
    "culture": SPIRIT,
    "survival": SPIRIT,
    "nature": SPIRIT,
    "persuasion": SOCIAL,
    "deception": SOCIAL,
    "intimidation": SOCIAL,
    "performance": SOCIAL,
    "insight": SOCIAL,
    "animal_handling": SOCIAL,
}

PASSIVE_PERCEPTION: Final = "passive_perception"


def modifier_of(score: int) -> int:
    return (score - AVERAGE) // 2


def has_score_effects(fighter: Fighter) -> bool:
    """Might an effect or a weapon in hand change one of its scores, or their modifiers?"""
    for effect in fighter.effects:
        for change in effect.condition.modifiers:
            if change.to in _CHANGES_OF_SCORE:
                return True
    return any(len(weapon.modifiers) > 0 for weapon in fighter.held)


def score(fighter: Fighter, stat: str) -> int:
    return fighter.stat(stat) + bonus_to(fighter, stat)


def modifier(fighter: Fighter, stat: str) -> int:
    if not has_score_effects(fighter):
        return modifier_of(fighter.stat(stat))
    return modifier_of(score(fighter, stat)) + bonus_to(fighter, MODIFIERS.get(stat, ""))


def stated(number: str) -> str:
    """The stat under which a sheet overrides a number that the rules would work out."""
    return f"stated_{number}"


def in_dice(stats: dict[str, int], name: str) -> int:
    """In `1d8 + STR`, a stat stands for its modifier."""
    return modifier_of(stats[name]) if name in STATS else stats.get(name, 0)
