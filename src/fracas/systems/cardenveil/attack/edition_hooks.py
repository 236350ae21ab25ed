"""The parts of an attack that an edition can replace, as methods of its game."""

from typing import cast

from fracas.kit import Context, Game
from fracas.systems.cardenveil.attack.roll import Swing, roll_swing
from fracas.systems.cardenveil.weapons.special_effects import reward_dance


class AttackHooks(Game):
    def roll_swing(self, ctx: Context, swing: Swing) -> bool:
        """Roll it, and say whether it hits."""
        return roll_swing(ctx, swing)

    def after_swing(self, ctx: Context, swing: Swing) -> None:
        """What its maker gains or suffers for the way it was made, hit or miss."""
        reward_dance(ctx, swing)


def hooks_of(ctx: Context) -> AttackHooks:
    return cast(AttackHooks, ctx.game)
