"""Playing a line: the game's actions, the GM's rulings, and answers to questions."""
