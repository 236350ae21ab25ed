"""Skills, which are Aubaine's abilities: playing them, and keeping them going."""
