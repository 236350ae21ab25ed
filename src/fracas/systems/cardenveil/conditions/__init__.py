"""Conditions: what each is, what it forbids, and how it starts and ends."""
