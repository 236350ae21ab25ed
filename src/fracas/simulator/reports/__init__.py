"""A simulation's figures, as data, as text and as a page."""
