"""Turns an ability's description, in French or English, into steps. Start at `parser.py`."""
