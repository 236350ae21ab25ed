"""The library: searching it, and looking after what is in it."""
