"""The cards: the decks, the hands, and what abilities cost."""
