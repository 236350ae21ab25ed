"""One roll or one attack: the question, and its answer."""

from fracas.odds.attack import attack_odds
from fracas.odds.expression import Rolled, dice_odds, roll
from fracas.odds.result import Odds

__all__ = ["Odds", "Rolled", "attack_odds", "dice_odds", "roll"]
