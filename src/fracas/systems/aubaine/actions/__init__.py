"""What anyone can do with a turn, besides attacking."""
