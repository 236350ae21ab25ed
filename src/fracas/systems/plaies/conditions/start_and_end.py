"""What happens as a condition starts, and which cannot simply be ended."""

from fracas.kit import (
    NOBODY,
    UP,
    Condition,
    Context,
    Effect,
    Fighter,
    Harm,
    Refusal,
    add_effect,
    knock_down,
)
from fracas.systems.plaies.conditions.definitions import DYING, is_dying
from fracas.systems.plaies.dying import begin_dying


def inflict(ctx: Context, target: Fighter, effect: Effect) -> None:
    if effect.condition is not DYING:
        add_effect(ctx, target, effect)
    elif target.status == UP:
        knock_down(ctx, target)
    elif target.alive and not is_dying(target):
        begin_dying(ctx, Harm(NOBODY, target, 0))


def cure_refusal(bearer: Fighter, condition: Condition) -> Refusal | None:
    if condition is DYING:
        return Refusal("needs_healing", "plaies.rescue", bearer, firm=True)
    if condition.rule == "plaies.scar":
        return Refusal("permanent", condition.rule, bearer, firm=True)
    return None
