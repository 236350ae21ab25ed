"""Hybrid weapons: both Strength and Agility add to the attack, and Agility alone to a critical."""

from typing import Final

from fracas.kit import Tally, Weapon
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.creatures.stats import AGILITY, STRENGTH, modifier

RULE: Final = "cardenveil.hybride"
HYBRID: Final = "hybrid"
HYBRID_STATS: Final[tuple[str, ...]] = (STRENGTH, AGILITY)


def other_stats(weapon: Weapon) -> list[str]:
    """Those that add to its attack besides its own."""
    return [stat for stat in HYBRID_STATS if HYBRID in weapon.properties and stat != weapon.stat]


def add_other_modifier(tally: Tally, swing: Swing) -> None:
    for stat in other_stats(swing.weapon):
        tally.add(swing.modifiers * modifier(swing.attacker, stat), stat, RULE)


def without_strength(bonus: int, swing: Swing) -> int:
    """What each critical adds. A second attack may have had no Strength in its bonus."""
    has_strength = swing.modifiers > 0 or swing.engaged
    return bonus - max(0, modifier(swing.attacker, STRENGTH)) if has_strength else bonus
