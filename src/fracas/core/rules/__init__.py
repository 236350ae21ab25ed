"""The rules that games share: turns, movement, damage, health and conditions."""
