"""Moving on the map: walking, being pushed, doors and opportunity attacks."""
