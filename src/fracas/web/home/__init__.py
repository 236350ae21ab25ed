"""The GM's home page."""
