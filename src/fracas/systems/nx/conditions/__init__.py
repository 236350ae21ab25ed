"""Conditions: what each is, and how it starts and ends."""
