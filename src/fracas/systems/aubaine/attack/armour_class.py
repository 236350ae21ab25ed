"""Armour Class: Dexterity, worn armour and a shield."""

from typing import Final

from fracas.kit import DEFENCE, Context, Fighter, Tally
from fracas.systems.aubaine.weapons.properties import TWO_HANDED

UNARMOURED: Final = 12


def add_armour_class(tally: Tally, stats: dict[str, int]) -> None:
    """One formula, which worn armour replaces; then the shield."""
    dexterity = stats.get("dexterity", 0)
    tally.add(stats.get("armour", UNARMOURED), "armour", "aubaine.armour-class")
    if "natural_armour" not in stats:
        tally.add(dexterity, "dexterity", "aubaine.armour-class")
        excess = max(0, dexterity - stats.get("dexterity_cap", dexterity))
        tally.add(-excess, "dexterity_cap", "aubaine.armour-limits")
    tally.add(stats.get("shield", 0), "shield", "aubaine.armour-class")


def armour_class(ctx: Context, target: Fighter, attacker: Fighter, tags: tuple[str, ...]) -> int:
    tally = ctx.tally(target, DEFENCE)
    add_armour_class(tally, target.sheet.stats)
    if target.held and TWO_HANDED in target.held[0].properties:
        tally.add(-target.stat("shield"), TWO_HANDED, "aubaine.armour-class")
    tally.gather(target, DEFENCE, tags, attacker.id)
    return tally.total
