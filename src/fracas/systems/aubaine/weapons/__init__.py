"""Weapons: their properties, and what is in each hand."""
