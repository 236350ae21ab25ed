"""Tools for testing a game: tiny scripted fights, and the suite that every game passes."""

from fracas.testing.skirmish import Skirmish
from fracas.testing.suite import GameSuite

__all__ = ["GameSuite", "Skirmish"]
