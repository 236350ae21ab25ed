"""Skilled tactics: each turn, weigh what can be done to whom, and do what is worth most.

`means` lists what a sheet can do, `trial` runs each on the `stage` and notes the `changes`, `book`
remembers them, `prices` and `worth` value them, `choosing` picks one, and `skilled` plays the turn.
"""

from fracas.core.tactics.means import Means
from fracas.core.tactics.skilled import Skilled
from fracas.core.tactics.trial import ABOVE, FAR, NEAR, Estimate
from fracas.core.tactics.turn import Turn

__all__ = ["ABOVE", "FAR", "NEAR", "Estimate", "Means", "Skilled", "Turn"]
