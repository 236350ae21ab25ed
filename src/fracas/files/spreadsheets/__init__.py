"""Creatures in spreadsheets, one to a row."""
