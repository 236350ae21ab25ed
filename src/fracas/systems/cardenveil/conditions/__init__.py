"""Conditions: what each is, what it forbids, and the ways out of it."""
