"""The choices that a step puts in mid-use: each is tried on a copy of the fight."""

from fracas.core.abilities.applying_steps import take_step
from fracas.core.abilities.step_kind import playable
from fracas.core.branching import copy_order
from fracas.core.play.ability_use import Use
from fracas.core.play.questions import Question
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.step import Step, every_step
from fracas.core.tactics.prices import outcome_worth
from fracas.core.tactics.sketch import COARSE, Sketch
from fracas.core.tactics.stage import Rehearsal
from fracas.core.tactics.turn import Turn


def best_option(turn: Turn, question: Question, use: Use, step: Step) -> str:
    """The first wins a tie, and also where the step changes an event, which no copy holds."""
    options = question.options(turn.actor)
    if any(each.changes for each in every_step((step,))):
        return options[0]
    worths = [_worth(turn, use, step, question.target, option) for option in options]
    return options[worths.index(max(worths))]


def _worth(turn: Turn, use: Use, step: Step, target: Fighter, option: str) -> float:
    def script(ctx: Rehearsal, forks: Sketch) -> None:
        twin = _copy(use, ctx.fight)
        ctx.answer, ctx.use = option, twin
        if target is NOBODY:
            take_step(ctx, twin, step, list(twin.hit) or twin.targets)
        else:
            playable(step).act_on_all(ctx, twin, [ctx.fight.fighters[target.id]])

    named = {each.condition.id for each in every_step((step,)) if each.condition is not None}
    fight = turn.fight
    outcome = turn.book.observer.watch(fight, script, named, "", COARSE, turn.actor.id)
    return outcome_worth(turn, fight.fighters, outcome)


def _copy(use: Use, fight: Fight) -> Use:
    twin = Use(copy_order(use.order, fight), use.ability, list(_twins(fight, tuple(use.targets))))
    twin.effect, twin.difficulty, twin.card = use.effect, use.difficulty, use.card
    twin.spent, twin.dealt, twin.last_roll = use.spent, use.dealt, use.last_roll
    twin.hit, twin.crossed = _twins(fight, use.hit), _twins(fight, use.crossed)
    twin.saved, twin.failed = _twins(fight, use.saved), _twins(fight, use.failed)
    return twin


def _twins(fight: Fight, fighters: tuple[Fighter, ...]) -> tuple[Fighter, ...]:
    return tuple([fight.fighters[each.id] for each in fighters])
