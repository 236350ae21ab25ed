"""Resistance, vulnerability and immunity to a type of damage."""

from fracas.kit import Fighter, Tally, is_immune_to_damage, is_vulnerable, resists
from fracas.systems.cardenveil.conditions.definitions import (
    PETRIFIED,
    VULNERABLE_MAGICAL,
    VULNERABLE_PHYSICAL,
)
from fracas.systems.cardenveil.conditions.marks import WITHERED
from fracas.systems.cardenveil.damage.damage_types import PHYSICAL, PSYCHIC
from fracas.systems.cardenveil.damage.elements import STATUSES


def _resists(target: Fighter, type: str) -> bool:
    if type == "arcane" or (target.has(WITHERED) and (type in PHYSICAL or type in STATUSES)):
        return False
    return resists(target, type) or (type != "radiant" and target.has(PETRIFIED))


def _is_vulnerable(target: Fighter, type: str) -> bool:
    if is_vulnerable(target, type):
        return True
    if type in PHYSICAL:
        return target.has(VULNERABLE_PHYSICAL)
    return (type in STATUSES or type == PSYCHIC) and target.has(VULNERABLE_MAGICAL)


def add_resistance(taken: Tally, target: Fighter, amount: int, type: str) -> None:
    """Add what a resistance or a vulnerability, which cancel, does to damage already counted."""
    halved, doubled = _resists(target, type), _is_vulnerable(target, type)
    if is_immune_to_damage(target, type) and type != "arcane":
        taken.add(-amount, "immunity", "cardenveil.damage-order")
    elif halved and not doubled:
        taken.add(amount // 2 - amount, "resistance", "cardenveil.damage-order")
    elif doubled and not halved:
        taken.add(amount, "vulnerability", "cardenveil.damage-order")
