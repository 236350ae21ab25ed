"""Characteristics, and the pairs that they make with Aptitudes."""

from typing import Final

CHARACTERISTICS: Final = (
    "strength",
    "dexterity",
    "constitution",
    "intelligence",
    "spirit",
    "charisma",
)


def split_pair(terms: tuple[str, ...]) -> tuple[str, str] | None:
    """A Characteristic and perhaps an Aptitude, given in either order."""
    stats = [term for term in terms if term in CHARACTERISTICS]
    skills = [term for term in terms if term not in CHARACTERISTICS]
    return (stats[0], "".join(skills)) if len(stats) == 1 and len(skills) <= 1 else None
