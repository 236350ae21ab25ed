"""Changing an encounter's foes until the heroes win as often as wanted."""
