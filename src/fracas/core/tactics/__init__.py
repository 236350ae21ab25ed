"""How a creature plays when no person decides for it.

Skilled tactics list a sheet's `candidates`, find what each does on average in `estimating/`, turn
that into HP in `scoring/`, and take the best in `choosing/`. `skilled.py` plays the turn.
"""
