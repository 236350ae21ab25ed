"""Aubaine's own keys in users' files. Never compiled."""

from fracas.systems.aubaine.schema.creature import Creature

__all__ = ["Creature"]
