"""Masteries of suits, elements and weapons, as the numbers that a sheet holds them under."""

from typing import Final

LEVEL: Final = "level"
PERFECTION: Final = "perfection"  # in `Weapon.numbers`


def mastery(subject: str) -> str:
    """The stat that holds the level in a suit or an element, or 1 for a family of weapons."""
    return f"{subject}_mastery"


def perfection(family: str) -> str:
    return f"{family}_perfection"
