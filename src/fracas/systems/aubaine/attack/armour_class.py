"""Armour Class: Dexterity, worn armour and a shield."""

from typing import Final

from fracas.kit import DEFENCE, Context, Fighter, Tally
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.stats import CHARACTERISTICS
from fracas.systems.aubaine.weapons.properties import SHIELD, TWO_HANDED, holds_two_handed

RULE: Final = "aubaine.armour-class"

# Among a creature's numbers: which of CHARACTERISTICS its armour adds, if that is not Dexterity.
ADDS: Final = "armour_adds"
NOTHING_ADDED: Final = -1


def add_formula(tally: Tally, stats: dict[str, int], unarmoured: int) -> None:
    """There is only ever one, which worn armour replaces."""
    tally.add(stats.get("armour", unarmoured), "armour", RULE)
    if ADDS in stats:
        if stats[ADDS] != NOTHING_ADDED:
            stat = CHARACTERISTICS[stats[ADDS]]
            tally.add(stats.get(stat, 0), stat, RULE)
    elif "natural_armour" not in stats:
        dexterity = stats.get("dexterity", 0)
        tally.add(dexterity, "dexterity", RULE)
        excess = max(0, dexterity - stats.get("dexterity_cap", dexterity))
        tally.add(-excess, "dexterity_cap", "aubaine.armour-limits")


def armour_class(ctx: Context, target: Fighter, attacker: Fighter, tags: tuple[str, ...]) -> int:
    edition, tally = edition_of(ctx.game), ctx.tally(target, DEFENCE)
    add_formula(tally, target.sheet.stats, edition.unarmoured)
    if shield := edition.shield_in_play(target):
        tally.add(shield, SHIELD, RULE)
        if holds_two_handed(target):
            tally.add(-shield, TWO_HANDED, RULE)
    tally.gather(target, DEFENCE, tags, attacker.id)
    return tally.total
