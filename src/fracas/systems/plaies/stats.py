"""Six stats and twelve skills."""

from typing import Final

from fracas.kit import Sheet

STRENGTH: Final = "strength"
DEXTERITY: Final = "dexterity"
CONSTITUTION: Final = "constitution"
ENDURANCE: Final = "endurance"

SKILLS: Final = {
    STRENGTH: ("might", "athletics"),
    DEXTERITY: ("agility", "stealth"),
    CONSTITUTION: (ENDURANCE, "will"),
    "intelligence": ("lore", "arcana"),
    "wisdom": ("perception", "intuition"),
    "charisma": ("eloquence", "presence"),
}
EVERY_SKILL: Final[tuple[str, ...]] = tuple([skill for pair in SKILLS.values() for skill in pair])
BEST_SKILL: Final = 10

MANA: Final = "mana"
HIT_DICE: Final = "hit_dice"
HIT_DIE: Final = "hit_die"  # its sides; 0 for a creature that has none


def key_stat(sheet: Sheet) -> str:
    """It is the one thing that a sheet of this game lists as mastered."""
    return next(iter(sheet.skills))


def usual_skills(stats: dict[str, int]) -> dict[str, int]:
    """A skill that was never trained equals its stat."""
    return {skill: min(BEST_SKILL, stats[stat]) for stat, pair in SKILLS.items() for skill in pair}


def raised(stats: dict[str, int], name: str, change: int) -> dict[str, int]:
    """With a skill changed, or a stat and both of its skills."""
    after = stats | {name: stats[name] + change}
    for skill in SKILLS.get(name, (name,)):
        after[skill] = min(BEST_SKILL, stats[skill] + change)
    return after


def most_hit_dice(stats: dict[str, int], key: str) -> int:
    return max(0, stats[key] + stats[CONSTITUTION]) if stats[HIT_DIE] else 0
