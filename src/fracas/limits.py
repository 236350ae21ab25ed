"""The bounds of a run's settings, which the command line reads without loading the engine."""

MAX_ADVANTAGE = 50
MAX_FIGHTS = 10**9
MAX_ROUNDS = 10_000
MAX_WORKERS = 61  # what Windows allows
