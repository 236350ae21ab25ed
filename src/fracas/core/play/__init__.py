"""What every rule works with: the game's hooks, the context, orders, events and tallies."""
