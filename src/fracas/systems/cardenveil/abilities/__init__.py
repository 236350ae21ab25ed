"""Cardenveil's own rules for abilities. Their price in cards is in `cards/`."""
