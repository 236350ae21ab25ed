"""A basic attack, from the command to the HP lost. Start at `resolution.py`."""
