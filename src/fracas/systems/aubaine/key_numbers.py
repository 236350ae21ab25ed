"""The numbers at the head of a creature's sheet."""

from fracas.kit import NOBODY, SPEED, Context, Fighter, speed
from fracas.systems.aubaine.attack.armour_class import armour_class
from fracas.systems.aubaine.initiative import initiative_tally


def key_numbers(ctx: Context, fighter: Fighter) -> dict[str, int]:
    return {
        "ac": armour_class(ctx, fighter, NOBODY, ()),
        "initiative_bonus": initiative_tally(ctx, fighter).total,
        SPEED: speed(fighter),
    }
