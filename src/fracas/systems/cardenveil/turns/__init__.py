"""A round's two phases, initiative, and what a creature has to spend."""
