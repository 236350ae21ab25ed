"""Parties between fights, and the list of saves."""
