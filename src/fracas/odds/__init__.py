"""The odds of one dice expression, or of one attack."""

from fracas.odds.attack import attack_odds
from fracas.odds.dice_expression import Rolled, dice_odds, roll
from fracas.odds.distribution import Odds

__all__ = ["Odds", "Rolled", "attack_odds", "dice_odds", "roll"]
