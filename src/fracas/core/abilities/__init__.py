"""Abilities as data: the events they wait for, whom they pick, and the steps that they take."""
