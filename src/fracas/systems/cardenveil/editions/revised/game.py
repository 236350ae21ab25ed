"""The rules that this edition replaces."""

from fracas.systems.cardenveil.game import Cardenveil


class CardenveilRevised(Cardenveil):
    pass
