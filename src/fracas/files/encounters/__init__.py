"""Encounter files. Start at `encounter.py`."""
