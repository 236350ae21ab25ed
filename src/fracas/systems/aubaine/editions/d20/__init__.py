"""Aubaine from version 0.3.0, in which a d20 replaces the 2d12."""
