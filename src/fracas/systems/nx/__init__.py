"""NX: a d20 plus a stat and the level, against a defence, a dodge or a parry."""

from pathlib import Path

from fracas.systems.nx.game import Nx
from fracas.systems.nx.tactics import NxTactics, SimpleNxTactics

GAME = Nx(__name__, Path(__file__).parent)
GAME.tactics["simple"] = SimpleNxTactics()
GAME.tactics["skilled"] = NxTactics()
