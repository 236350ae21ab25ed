"""The common keys of users' files, as pydantic models that each game extends. Never compiled."""
