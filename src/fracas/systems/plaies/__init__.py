"""Plaies et Cicatrices: six Plaies kill, and every brush with death leaves a scar.

Its text has no turn and no attack. Those two are stand-ins, modelled on Nimble 2 (Nimble Co.).
"""

from pathlib import Path

from fracas.systems.plaies.game import Plaies
from fracas.systems.plaies.tactics.turn import PlaiesTactics

GAME = Plaies(__name__, Path(__file__).parent)
GAME.tactics["skilled"] = PlaiesTactics()
