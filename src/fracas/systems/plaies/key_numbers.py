"""The numbers at the head of a creature's sheet."""

from fracas.kit import NOBODY, SPEED, Context, Fighter, Harm, Tally
from fracas.systems.plaies.attack.armour import ARMOUR, armour_score
from fracas.systems.plaies.initiative import initiative_tally
from fracas.systems.plaies.movement import speed
from fracas.systems.plaies.saves_and_checks import usual_difficulty


def key_numbers(ctx: Context, fighter: Fighter) -> dict[str, int]:
    return {
        ARMOUR: armour_score(Tally(), fighter, Harm(NOBODY, fighter, 0)),
        "initiative_bonus": initiative_tally(ctx, fighter).total,
        "dc": usual_difficulty(fighter),
        SPEED: speed(fighter),
    }
