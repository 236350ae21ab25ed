"""A round's two phases, and what a creature can do and spend in them."""
