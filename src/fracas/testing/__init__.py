"""Tools for testing a game: tiny scripted fights, and the suite that every game passes."""

from fracas.testing.skirmish import Skirmish

__all__ = ["Skirmish"]
