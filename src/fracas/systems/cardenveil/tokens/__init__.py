"""Tokens: the four pools, and what spending one does to an attack or to cards."""
