"""A basic attack, from the command to the hit. Start at `resolution.py`."""
