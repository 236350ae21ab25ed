"""The 13 damage types, and what force, necrotic, radiant and elemental damage do besides."""

from typing import Final

from fracas.kit import (
    Context,
    Effect,
    Fight,
    Fighter,
    add_effect,
    is_immune_to_damage,
)
from fracas.systems.cardenveil.conditions.marks import (
    IRRADIATED,
    WITHERED,
)
from fracas.systems.cardenveil.damage.elements import STATUSES, put_status

RULE: Final = "cardenveil.damage-types"

PHYSICAL: Final = frozenset({"bludgeoning", "slashing", "piercing"})
PSYCHIC: Final = "psychic"  # no parry stops it
SPREAD: Final = 5.0  # metres


def within_spread(fight: Fight, centre: Fighter) -> list[Fighter]:
    """The others within 5 m. With no positions, those of its own side."""
    if fight.grid is None:
        return fight.allies(centre)
    return [f for f in fight.living() if f is not centre and fight.reaches(centre, f, SPREAD)]


def apply_side_effect(ctx: Context, target: Fighter, type: str, element: str) -> None:
    """What damage of a type does besides. `element` was on the target before it."""
    fight = ctx.fight
    if type == "force" and element:
        ctx.emit("spreads", RULE, target, what=element)
        for other in within_spread(fight, target):
            put_status(ctx, other, Effect(STATUSES[element]))
    elif not target.alive:
        return
    elif type in STATUSES and not is_immune_to_damage(target, type):
        put_status(ctx, target, Effect(STATUSES[type]))
    elif type == "necrotic":
        add_effect(ctx, target, Effect(WITHERED, ends=(fight.round_end(1),)))
    elif type == "radiant":
        add_effect(ctx, target, Effect(IRRADIATED, ends=(fight.round_end(),)))
