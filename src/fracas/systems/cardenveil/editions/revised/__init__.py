"""Cardenveil with its revised attack roll and weapons."""
