"""What a Skill may cost besides plain Energy: mana in its place, HP, and movement."""

from typing import Final

from fracas.kit import (
    UP,
    Ability,
    Context,
    Fighter,
    Refusal,
    Use,
    knock_down,
    modified_price,
)
from fracas.systems.aubaine.actions.movement import half_speed, movement_refusal, spend_squares
from fracas.systems.aubaine.conditions.definitions import SPELL

ENERGY: Final = "energy"
MANA: Final = "mana"
COSTLESS_SPELL: Final = "costless_spell"  # the tag of a Spell that takes no Energy

# Among a Skill's numbers.
MOVEMENT_COST: Final = "movement_cost"  # in squares
HALF_SPEED: Final = "half_speed"


def mana_covers(user: Fighter, skill: Ability, refused: Refusal) -> bool:
    """Does its mana make up for the Energy that it was found to lack?"""
    enough = user.count(ENERGY) + user.count(MANA) >= refused.amount
    return refused.what == ENERGY and SPELL in skill.tags and enough


def draw_mana(ctx: Context, use: Use) -> None:
    """A Spell takes mana first. It turns into Energy just as that is paid."""
    user, skill = use.user, use.ability
    if user.count(MANA) and SPELL in skill.tags and ENERGY in skill.spends:
        drawn = min(user.count(MANA), modified_price(user, skill, skill.spends[ENERGY]))
        if drawn:
            user.spend(MANA, drawn)
            user.gain(ENERGY, drawn)
            ctx.emit("draws_mana", "aubaine.mana", user, amount=drawn)


def pay_hp(ctx: Context, use: Use) -> None:
    """This is no damage, so nothing lessens it and nothing answers it."""
    user, dice = use.user, use.ability.hp_cost
    if dice is not None:
        lost = min(user.hp, max(0, ctx.roll(dice, user, "hp_cost")))
        user.hp -= lost
        ctx.emit("pays_hp", "aubaine.hp-cost", user, amount=lost)
        if user.hp == 0 and user.status == UP:
            knock_down(ctx, user)


def costs_movement(skill: Ability) -> bool:
    return len(skill.numbers) > 0 and (
        HALF_SPEED in skill.numbers or MOVEMENT_COST in skill.numbers
    )


def _squares(user: Fighter, skill: Ability) -> int:
    return half_speed(user) if HALF_SPEED in skill.numbers else skill.numbers[MOVEMENT_COST]


def movement_cost_refusal(user: Fighter, skill: Ability) -> Refusal | None:
    if not costs_movement(skill):
        return None
    return movement_refusal(user, _squares(user, skill), "aubaine.movement-cost")


def pay_movement(use: Use) -> None:
    if costs_movement(use.ability):
        spend_squares(use.user, _squares(use.user, use.ability))
