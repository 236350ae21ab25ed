"""Initiative, and what a creature has to spend in a turn."""
