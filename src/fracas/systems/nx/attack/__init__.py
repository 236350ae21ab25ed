"""An attack, its defences and its damage. Start at `resolution.py`."""
