"""The cards: the decks, the hands, what abilities cost, and the tokens that play on them."""
