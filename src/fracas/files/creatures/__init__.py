"""From a creature's entry in a file to fighters, and back."""
