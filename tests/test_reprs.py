"""What a programmer sees at the Python prompt."""

import fracas
from fracas.dice import Roll, parse
from fracas.locales import Message


def test_a_roll_shows_its_notation():
    assert repr(parse("4d6kh3")) == "<Pool 4d6kh3>"
    assert repr(parse("d20 + 5 >= 15")) == "<Comparison 1d20 + 5 >= 15>"


def test_a_games_roll_needs_no_notation():
    class Coin(Roll):
        pass

    assert repr(Coin()) == str(Coin()) == "<Coin>"


def test_odds_and_rolls_show_their_figures():
    assert repr(fracas.dice_odds("2d6")) == "<Odds: 2 to 12, mean 7, exact>"
    assert repr(fracas.roll("2d1 + 3")) == "<Rolled 2d1 + 3: 5>"


def test_an_error_shows_its_message_and_values():
    error = fracas.InputError(Message("dice.error.too_long", limit=500))
    assert repr(error) == "InputError(Message('dice.error.too_long', limit=500))"
