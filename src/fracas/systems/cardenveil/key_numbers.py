"""The numbers at the head of a creature's sheet."""

from fracas.kit import NOBODY, SPEED, Context, Fighter, Harm
from fracas.systems.cardenveil.actions.movement import speed
from fracas.systems.cardenveil.attack.roll import miss_threshold
from fracas.systems.cardenveil.creatures.stats import PASSIVE_PERCEPTION
from fracas.systems.cardenveil.damage.armour import ARMOUR, armour_of
from fracas.systems.cardenveil.reactions.parry import PARRY, parry_value, parrying_weapon
from fracas.systems.cardenveil.turns.initiative import initiative_tally


def key_numbers(ctx: Context, fighter: Fighter) -> dict[str, int]:
    weapon = parrying_weapon(ctx.fight, fighter)
    numbers = {
        PARRY: 0 if weapon is None else parry_value(ctx.fight, fighter, weapon),
        ARMOUR: armour_of(ctx, Harm(NOBODY, fighter, 0)),
        "initiative_bonus": initiative_tally(ctx, fighter).total,
        "miss_threshold": miss_threshold(fighter),
        SPEED: speed(fighter),
    }
    if PASSIVE_PERCEPTION in fighter.sheet.stats:
        numbers[PASSIVE_PERCEPTION] = fighter.stat(PASSIVE_PERCEPTION)
    return numbers
