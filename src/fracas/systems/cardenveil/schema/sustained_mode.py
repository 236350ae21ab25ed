"""The mode in which an ability's user concentrates to make it last. Never compiled."""

from dataclasses import replace

from fracas.kit import Ability, Step, every_step
from fracas.schema_kit import ProblemError

_MODE = "Concentration"  # the same in both languages


def _lasting(step: Step, turns: int) -> Step:
    """What a zone does to those in it keeps its own length."""
    if step.turns:
        return replace(step, turns=turns)
    return replace(step, steps=tuple(_lasting(inner, turns) for inner in step.steps))


def sustained(ability: Ability, turns: int) -> Ability:
    if ability.concentration or not any(step.turns for step in every_step(ability.steps)):
        raise ProblemError("file.nothing_to_sustain", "sustain")
    steps = tuple(_lasting(step, turns) for step in ability.steps)
    return replace(ability, steps=steps, concentration=True, mode=_MODE)
