"""Aubaine: 2d12 plus a Characteristic and an Aptitude, for everything."""

from pathlib import Path

from fracas.systems.aubaine.game import Aubaine
from fracas.systems.aubaine.tactics import AubaineTactics

GAME = Aubaine(__name__, Path(__file__).parent)
GAME.tactics["skilled"] = AubaineTactics()
