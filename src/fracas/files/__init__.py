"""Users' files. Everything is checked here, and each error names the file and the place."""
