"""Picking the action, the aim or the answer with the best score."""
