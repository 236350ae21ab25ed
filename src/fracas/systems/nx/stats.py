"""The six stats, and the level."""

from typing import Final

STRENGTH: Final = "strength"
DEXTERITY: Final = "dexterity"
CONSTITUTION: Final = "constitution"
INTELLIGENCE: Final = "intelligence"
WISDOM: Final = "wisdom"
CHARISMA: Final = "charisma"
LEVEL: Final = "level"
