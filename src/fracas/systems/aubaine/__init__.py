"""Aubaine: 2d12 plus a Characteristic and an Aptitude, for everything."""

from pathlib import Path

from fracas.systems.aubaine.editions.d20.game import AubaineD20
from fracas.systems.aubaine.game import Aubaine
from fracas.systems.aubaine.tactics import AubaineTactics

GAME = Aubaine(__name__, Path(__file__).parent)
GAME.edition = "2d12"
GAME.add_edition("d20", AubaineD20(__name__, GAME.folder))
for edition in GAME.editions.values():
    edition.tactics["skilled"] = AubaineTactics()
