"""The Armour score, which only counts in a parry."""

from typing import Final

from fracas.kit import DEFENCE, Fighter, Harm, Tally
from fracas.systems.plaies.stats import CONSTITUTION, DEXTERITY

ARMOUR: Final = "armour"
HEAVY_ARMOUR: Final = "heavy_armour"  # 1 if the armour worn goes by CON
SHIELD: Final = "shield"
MAGIC_ARMOUR: Final = "magic_armour"


def add_armour(score: Tally, stats: dict[str, int]) -> None:
    stat = CONSTITUTION if stats[HEAVY_ARMOUR] else DEXTERITY
    score.add(stats[stat], stat, "plaies.armour")
    score.add(stats[SHIELD], SHIELD, "plaies.armour")
    score.add(stats[MAGIC_ARMOUR], MAGIC_ARMOUR, "plaies.armour")


def armour_score(score: Tally, fighter: Fighter, harm: Harm) -> int:
    add_armour(score, fighter.sheet.stats)
    tags = (harm.type,) if harm.weapon is None else harm.weapon.tags
    score.gather(fighter, DEFENCE, tags, harm.source.id)
    return max(0, score.total)
