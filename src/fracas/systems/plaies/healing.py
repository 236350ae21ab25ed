"""Healing, and how the Plaies of the dying weaken a spell's."""

from typing import Final

from fracas.kit import (
    HEALING,
    Ability,
    Context,
    Fighter,
    regain_hp,
)
from fracas.systems.plaies.conditions.definitions import is_dying
from fracas.systems.plaies.death_and_last_action import WOUNDS

SPELL: Final = "spell"


def is_spell(ability: Ability | None) -> bool:
    return ability is not None and SPELL in ability.tags


def heal(
    ctx: Context, healer: Fighter, target: Fighter, amount: int, ability: Ability | None
) -> None:
    """For a spell, each Plaie of the dying is one HP below zero."""
    rule = "plaies.hp"
    if is_dying(target) and (is_spell(ability) or ctx.fight.word("wounds_resist") == "all"):
        rule = "plaies.spell-healing"
        ctx.tally(target, HEALING).add(-target.count(WOUNDS), WOUNDS, rule)
        if amount <= target.count(WOUNDS):
            ctx.emit("too_weak", rule, healer, target, amount)
            return
        amount -= target.count(WOUNDS)
    regain_hp(ctx, healer, target, amount, rule)
