"""Circumstances: a condition, a counter or the weapons in hand, which may change a roll."""

from dataclasses import replace
from functools import lru_cache
from typing import Final, final

from fracas.core.state.conditions import AURA, CONDITION, Condition
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.sheet import Weapon
from fracas.core.tactics.estimating.sandbox import fill_budgets
from fracas.core.tactics.estimating.snapshots import relevant_held

# Places in the sandbox.
ACTOR: Final = 0
TARGET: Final = 1


@final
class Circumstance:
    """The functions below give the same object for the same circumstance: it is a cache key."""

    def __init__(self, bearer: int) -> None:
        self.bearer = bearer  # ACTOR or TARGET
        self.effect: Effect | None = None
        self.held: tuple[Weapon, ...] | None = None
        self.counters: dict[str, int] = {}

    def apply(self, sandbox: Fight) -> None:
        fighter = sandbox.fighters[self.bearer]
        if self.effect is not None and self.effect.condition.abilities:
            fill_budgets(sandbox)
        fighter.counters.update(self.counters)
        if self.effect is not None:
            fighter.effects.append(self.effect)
        if self.held is not None:
            fighter.held = self.held


@lru_cache(maxsize=1024)
def holding(weapons: tuple[Weapon, ...]) -> Circumstance:
    circumstance = Circumstance(ACTOR)
    circumstance.held = weapons
    return circumstance


@lru_cache(maxsize=1024)
def counter_at(counter: str, count: int) -> Circumstance:
    circumstance = Circumstance(ACTOR)
    circumstance.counters[counter] = count
    return circumstance


def effect_on(bearer: int, effect: Effect) -> Circumstance:
    aimed, held = effect.about >= 0, relevant_held(effect)
    return _effect_on(bearer, effect.condition, effect.level, aimed, effect.note, held)


@lru_cache(maxsize=4096)
def _effect_on(
    bearer: int, condition: Condition, level: int, aimed: bool, note: str, held: int
) -> Circumstance:
    circumstance, other = Circumstance(bearer), TARGET if bearer == ACTOR else ACTOR
    if condition.kind == AURA:  # in the sandbox, nothing is there to give it
        condition = replace(condition, kind=CONDITION)
    source = other if condition.harmful else bearer
    circumstance.effect = Effect(condition, source, (), level, other if aimed else -1, note=note)
    circumstance.effect.held = held
    return circumstance
