"""The rules that this edition replaces."""

from fracas.systems.aubaine.game import Aubaine


class AubaineD20(Aubaine):
    pass
