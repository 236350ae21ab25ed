"""What every game shares: state, turns, effects, abilities and the board. It knows no game."""
