"""Where skilled tactics walk or teleport to."""
