"""Surprise: a lost first turn."""

from fracas.kit import Context, Effect, Fighter, add_effect
from fracas.systems.nx.conditions.definitions import SURPRISED


def surprise(ctx: Context, fighter: Fighter) -> None:
    """It loses its next turn, and stays surprised to the end of this round at least."""
    fight = ctx.fight
    ends = (fighter.next_end(), fight.round_end(0 if fight.round else 1))
    fighter.surprised = add_effect(ctx, fighter, Effect(SURPRISED, ends=ends))


def welcome(ctx: Context, fighter: Fighter) -> None:
    if fighter.surprised and fighter.alive:
        surprise(ctx, fighter)


def lifted(bearer: Fighter, effect: Effect) -> None:
    if effect.condition is SURPRISED:
        bearer.surprised = False
