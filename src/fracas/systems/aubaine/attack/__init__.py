"""An attack: its Roll against Armour Class, and its damage. Start at `roll.py`."""
