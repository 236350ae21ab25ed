"""Taking an ability's steps: whom each acts on, and with what dice."""

from dataclasses import replace
from functools import lru_cache

from fracas.core.abilities.step_kind import playable
from fracas.core.play.ability_use import Use
from fracas.core.play.amounts import dice_of, result_of
from fracas.core.play.context import Context
from fracas.core.play.if_clauses import holds
from fracas.core.play.who_clauses import pick
from fracas.core.state.fighter import Fighter
from fracas.core.state.modifiers import ROLL
from fracas.core.state.step import Step
from fracas.dice import Roll
from fracas.dice.deferred import is_deferred


def apply_steps(
    ctx: Context, use: Use, steps: tuple[Step, ...], targets: list[Fighter], mark: int = -1
) -> None:
    """Any saves have been rolled. Each step is applied to each target in turn."""
    mark = ctx.mark() if mark < 0 else mark
    for done, step in enumerate(steps):
        use.rolled.clear()
        ctx.checkpoint(mark, use, "steps", done, targets)
        if step.afterwards and use.listener is not None:
            use.listener.event.afterwards += ((use, step, targets),)
        else:
            take_step(ctx, use, step, targets)


def take_step(ctx: Context, use: Use, step: Step, targets: list[Fighter]) -> None:
    use.roll_before = use.last_roll
    recipients = _recipients(ctx, use, step, targets)
    if recipients:
        use.step = step
        playable(step).act_on_all(ctx, use, recipients)


def _recipients(ctx: Context, use: Use, step: Step, targets: list[Fighter]) -> list[Fighter]:
    fact = step.only_if
    if step.who is not None:
        found = [each for each in pick(step.who, use.scope(ctx)) if _may_pick(ctx, use, step, each)]
    elif step.on_self or step.once:
        about = targets or use.targets or [use.user]
        met = fact is None or any(holds(fact, use.scope(ctx, each)) for each in about)
        return [use.user] if met else []
    elif use.saved and not step.survives_saves:
        found = [target for target in targets if target not in use.saved]
    elif use.unscathed:
        found = [each for each in targets if each not in use.unscathed or each not in use.saved]
    else:
        found = targets
    return found if fact is None else [each for each in found if holds(fact, use.scope(ctx, each))]


def _may_pick(ctx: Context, use: Use, step: Step, one: Fighter) -> bool:
    """What binds a creature's aim binds its steps too, unless an event set them off."""
    if one is use.user or use.ability.trigger:
        return True
    if step.hostile:
        return ctx.game.harm_refusal(ctx.fight, use.user, one) is None
    return ctx.game.choice_refusal(ctx.fight, use.user, one) is None


def power_of(ctx: Context, use: Use, step: Step, target: Fighter) -> int:
    """A step's amount as the game rolls an ability's damage or healing."""
    roll = step.roll
    if roll is not None and (is_deferred(roll) or ctx.game.changed_scores(use.user)):
        scope = use.scope(ctx) if step.on_self else use.scope(ctx, target)
        step = _with_dice(step, dice_of(roll, scope))
    use.last_roll = ctx.game.power(ctx, use, step, target)
    return use.last_roll


@lru_cache(maxsize=4096)
def _with_dice(step: Step, dice: Roll) -> Step:
    """The same object for the same dice, so that one roll still serves every target."""
    return replace(step, roll=dice)


def level_of(ctx: Context, use: Use, step: Step, target: Fighter, most: int) -> int:
    """How many stacks, creatures or attacks."""
    if step.count is None:
        return step.level
    scope = use.scope(ctx) if step.on_self else use.scope(ctx, target)
    return min(most, result_of(step.count, scope, ROLL))
