"""An attack that misses, or is wholly parried, gives its target advantage on the attacker."""

from fracas.kit import Context, Effect, Fighter, add_effect
from fracas.systems.cardenveil.conditions.marks import FEINT


def open_feint(ctx: Context, defender: Fighter, attacker: Fighter) -> None:
    add_effect(ctx, defender, Effect(FEINT, about=attacker.id))
