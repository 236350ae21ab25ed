"""Damage: its types, and what reduces it. Start at `reduction_order.py`."""
