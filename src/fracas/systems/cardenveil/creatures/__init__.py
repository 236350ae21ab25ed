"""A creature's numbers: scores, skills, race and masteries."""
