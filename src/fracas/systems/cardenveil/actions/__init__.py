"""What anyone can do with a turn, besides attacking and using an ability."""
