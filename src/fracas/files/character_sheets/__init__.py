"""Character sheets that other programs write. Each game's importer is in its own folder."""
