"""What happens as a condition starts, and which cannot simply be ended."""

from fracas.kit import UP, Condition, Context, Effect, Fighter, Refusal, add_effect, knock_down
from fracas.systems.nx.conditions.definitions import SURPRISED, UNCONSCIOUS
from fracas.systems.nx.conditions.surprise import surprise


def inflict(ctx: Context, target: Fighter, effect: Effect) -> None:
    if effect.condition is SURPRISED and not effect.ends:
        surprise(ctx, target)
    elif effect.condition is not UNCONSCIOUS:
        add_effect(ctx, target, effect)
    elif target.status == UP:
        knock_down(ctx, target)


def cure_refusal(bearer: Fighter, condition: Condition) -> Refusal | None:
    if condition is UNCONSCIOUS:
        return Refusal("needs_healing", UNCONSCIOUS.rule, bearer, firm=True)
    return None
