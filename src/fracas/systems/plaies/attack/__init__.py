"""An attack, and the parry that meets it. Start at `resolution.py`."""
