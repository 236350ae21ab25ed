"""Abilities, which Aubaine calls Skills: who may play one, playing it, and keeping it going."""
