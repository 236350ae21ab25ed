"""Cardenveil: two phases a round, one die for hit and damage, and cards to pay for abilities."""

from pathlib import Path

from fracas.systems.cardenveil.game import Cardenveil

GAME = Cardenveil(__name__, Path(__file__).parent)
