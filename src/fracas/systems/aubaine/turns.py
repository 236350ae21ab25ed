"""A turn's Action, Bonus Action and Reaction, and what happens as it ends."""

from typing import Final

from fracas.kit import REACTION, Context, Fighter, Refusal
from fracas.systems.aubaine.abilities.concentration import end_if_idle
from fracas.systems.aubaine.conditions.escape_rolls import try_escapes
from fracas.systems.aubaine.dying import count_down
from fracas.systems.aubaine.initiative import surprise_refusal
from fracas.systems.aubaine.weapons.light_weapons import close_light_attack

BUDGET: Final = ("action", "bonus_action", REACTION)


def equip(fighter: Fighter) -> None:
    """It can react before its first turn."""
    fighter.counters[REACTION] = 1


def end_turn(ctx: Context, fighter: Fighter) -> None:
    fighter.surprised = False
    fighter.counters["action"] = fighter.counters["bonus_action"] = 0
    close_light_attack(fighter)
    try_escapes(ctx, fighter)
    end_if_idle(ctx, fighter)
    count_down(ctx, fighter)


def reaction_refusal(fighter: Fighter, cost: str) -> Refusal | None:
    if cost != REACTION:
        return None
    own_turn = Refusal("own_turn", "aubaine.turn", fighter) if fighter.in_turn else None
    return surprise_refusal(fighter) or own_turn
