"""Weapons: their properties, and holding and readying them."""
