"""Aubaine: 2d12, or a d20, plus a Characteristic and an Aptitude, for everything."""

from pathlib import Path

from fracas.systems.aubaine.editions.d20.game import AubaineD20
from fracas.systems.aubaine.editions.d20.tactics import D20Tactics, SimpleD20Tactics
from fracas.systems.aubaine.game import Aubaine
from fracas.systems.aubaine.tactics import AubaineTactics, SimpleAubaineTactics

GAME = Aubaine(__name__, Path(__file__).parent)
GAME.edition = "2d12"
GAME.tactics = {"simple": SimpleAubaineTactics(), "skilled": AubaineTactics()}

D20 = AubaineD20(__name__, GAME.folder)
D20.tactics = {"simple": SimpleD20Tactics(), "skilled": D20Tactics()}
GAME.add_edition("d20", D20)
