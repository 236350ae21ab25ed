"""The numbers at the head of a creature's sheet."""

from fracas.kit import NOBODY, SPEED, Context, Fighter, speed
from fracas.systems.nx.attack.defence import MAG_DEF, PHYS_DEF, defence_score
from fracas.systems.nx.attack.dodge_and_parry import reaction_tally
from fracas.systems.nx.stats import LEVEL
from fracas.systems.nx.turns.initiative import initiative_tally


def key_numbers(ctx: Context, fighter: Fighter) -> dict[str, int]:
    return {
        PHYS_DEF: defence_score(ctx, fighter, PHYS_DEF, (), NOBODY),
        MAG_DEF: defence_score(ctx, fighter, MAG_DEF, (), NOBODY),
        "dodge_bonus": reaction_tally(ctx, fighter, True, False, NOBODY).total,
        "parry_bonus": reaction_tally(ctx, fighter, False, False, NOBODY).total,
        "initiative": initiative_tally(ctx, fighter).total,
        SPEED: speed(fighter),
        LEVEL: fighter.stat(LEVEL),
    }
