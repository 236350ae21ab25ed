"""Cardenveil's own keys in users' files. Never compiled."""

from fracas.systems.cardenveil.schema.creature import Creature

__all__ = ["Creature"]
