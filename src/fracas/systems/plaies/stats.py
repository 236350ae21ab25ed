"""Six stats, twelve skills, and the numbers that follow from them."""

from typing import Final

from fracas.kit import Sheet, Tally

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
BEST_SKILL: Final = 10

MANA: Final = "mana"
HIT_DICE: Final = "hit_dice"
HIT_DIE: Final = "hit_die"  # its sides; 0 for a creature that has none
ARMOUR: Final = "armour"
HEAVY_ARMOUR: Final = "heavy_armour"  # 1 if the armour worn goes by CON
SHIELD: Final = "shield"
MAGIC_ARMOUR: Final = "magic_armour"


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


def add_armour(score: Tally, stats: dict[str, int]) -> None:
    stat = CONSTITUTION if stats[HEAVY_ARMOUR] else DEXTERITY
    score.add(stats[stat], stat, "plaies.armour")
    score.add(stats[SHIELD], SHIELD, "plaies.armour")
    score.add(stats[MAGIC_ARMOUR], MAGIC_ARMOUR, "plaies.armour")


def derived(stats: dict[str, int], key: str) -> dict[str, int]:
    """The stats, with the Armour score and the number of Hit Dice that they give."""
    armour = Tally()
    add_armour(armour, stats)
    hit_dice = max(0, stats[key] + stats[CONSTITUTION]) if stats[HIT_DIE] else 0
    return stats | {ARMOUR: max(0, armour.total), HIT_DICE: hit_dice}
