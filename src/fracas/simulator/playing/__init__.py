"""Playing seeded fights and counting what happens. It is all that a worker needs."""
