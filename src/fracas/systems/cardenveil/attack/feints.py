"""An attack that misses, or is wholly parried, gives its target advantage on the attacker."""

from fracas.kit import Context, Effect, Fighter, afflict
from fracas.systems.cardenveil.conditions.marks import FEINT


def open_feint(ctx: Context, defender: Fighter, attacker: Fighter) -> None:
    afflict(ctx, defender, Effect(FEINT, about=attacker.id))
