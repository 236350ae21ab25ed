"""The shapes of Aubaine's sentences: each clause is a pattern, and what it does to a `Draft`."""
