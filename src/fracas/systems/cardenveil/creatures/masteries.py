"""Masteries of suits, elements and weapons, as stats of a sheet, and a campaign's limits."""

from typing import Final

from fracas.kit import Fighter, Refusal
from fracas.systems.cardenveil.cards.prices import CARD_COST
from fracas.systems.cardenveil.creatures.stats import SPIRIT

LEVEL: Final = "level"
MORE_ABILITIES: Final = "more_abilities"  # a stat: those that its race lets it know besides
PERFECTION: Final = "perfection"  # in `Weapon.numbers`


def mastery(subject: str) -> str:
    """The stat that holds the level in a suit or an element."""
    return f"{subject}_mastery"


def wields(family: str) -> str:
    """The stat that is 1 if it has mastered that family of weapons."""
    return f"wields_{family}"


def perfection(family: str) -> str:
    return f"{family}_perfection"


def cautions(hero: Fighter) -> list[Refusal]:
    """Only for a hero with a level, since that is what says that it is of a campaign."""
    if not hero.hero or LEVEL not in hero.sheet.stats:
        return []
    cap, abilities = hero.stat(LEVEL) // 2, hero.sheet.abilities + hero.sheet.triggered
    found = [
        Refusal("over_mastery", "cardenveil.perfection", hero, amount=cap, what=stat)
        for stat, level in hero.sheet.stats.items()
        if level > cap and stat.endswith(("_mastery", "_perfection"))
    ]
    known = hero.stat(SPIRIT) // 2 + hero.stat(MORE_ABILITIES)
    if len([ability for ability in abilities if CARD_COST in ability.numbers]) > known:
        found.append(Refusal("over_known", "cardenveil.prepared", hero, amount=known))
    return found
