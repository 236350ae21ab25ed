"""The data folder, and the SQLite files in it. It knows no game."""
