"""Which option to take when an ability's step asks: each is tried on a copy of the fight."""

from fracas.core.abilities.applying_steps import take_step
from fracas.core.abilities.step_kind import playable
from fracas.core.branching import copy_order
from fracas.core.play.ability_use import Use
from fracas.core.play.questions import Question
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.step import Step, every_step
from fracas.core.tactics.estimating.rough_odds import COARSE, RoughForks
from fracas.core.tactics.estimating.sandbox import SandboxContext
from fracas.core.tactics.scoring.changes import changes_score
from fracas.core.tactics.turn_state import TurnState


def best_step_option(turn: TurnState, question: Question, use: Use, step: Step) -> str:
    """The first wins a tie, and also where the step changes an event, which no copy holds."""
    options = question.options(turn.actor)
    if any(each.changes for each in every_step((step,))):
        return options[0]
    scores = [_option_score(turn, use, step, question.target, option) for option in options]
    return options[scores.index(max(scores))]


def _option_score(turn: TurnState, use: Use, step: Step, target: Fighter, option: str) -> float:
    def play(ctx: SandboxContext, forks: RoughForks) -> None:
        twin = _copy(use, ctx.fight)
        ctx.answer, ctx.use = option, twin
        if target is NOBODY:
            take_step(ctx, twin, step, list(twin.hit) or twin.targets)
        else:
            playable(step).act_on_all(ctx, twin, [ctx.fight.fighters[target.id]])

    named = {each.condition.id for each in every_step((step,)) if each.condition is not None}
    fight = turn.fight
    changes = turn.estimates.recorder.record(fight, play, named, "", COARSE, turn.actor.id)
    return changes_score(turn, fight.fighters, changes)


def _copy(use: Use, fight: Fight) -> Use:
    twin = Use(copy_order(use.order, fight), use.ability, list(_twins(fight, tuple(use.targets))))
    twin.effect, twin.difficulty, twin.card = use.effect, use.difficulty, use.card
    twin.spent, twin.dealt, twin.last_roll = use.spent, use.dealt, use.last_roll
    twin.hit, twin.crossed = _twins(fight, use.hit), _twins(fight, use.crossed)
    twin.saved, twin.failed = _twins(fight, use.saved), _twins(fight, use.failed)
    return twin


def _twins(fight: Fight, fighters: tuple[Fighter, ...]) -> tuple[Fighter, ...]:
    return tuple([fight.fighters[each.id] for each in fighters])
