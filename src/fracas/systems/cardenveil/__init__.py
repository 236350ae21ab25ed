"""Cardenveil: two phases a round, one die for hit and damage, and cards to pay for abilities."""

from pathlib import Path

from fracas.systems.cardenveil.editions.revised.game import CardenveilRevised
from fracas.systems.cardenveil.editions.revised.tactics import RevisedTactics
from fracas.systems.cardenveil.game import Cardenveil
from fracas.systems.cardenveil.tactics.turn import CardenveilTactics

GAME = Cardenveil(__name__, Path(__file__).parent)
GAME.edition = "classic"
GAME.tactics["skilled"] = CardenveilTactics()
GAME.add_edition("revised", CardenveilRevised(__name__, GAME.folder))
GAME.editions["revised"].tactics["skilled"] = RevisedTactics()
