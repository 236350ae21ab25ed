"""A number with its working: each bonus and advantage has a label and a rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from fracas.core.play.amounts import result_of
from fracas.core.play.harm import scaled
from fracas.core.play.if_clauses import holds
from fracas.core.play.scope import Scope
from fracas.core.state.conditions import MODIFIER
from fracas.core.state.effects import Effect
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.modifiers import SPEED, Modifier

if TYPE_CHECKING:
    from fracas.core.play.context import Context


@mypyc_attr(acyclic=True, free_list_len=1)
class Tally:
    """`terms` lists (label, rule, bonus, advantage), and is only kept for someone to read."""

    def __init__(
        self, terms: list[tuple[str, str, int, int]] | None = None, ctx: Context | None = None
    ) -> None:
        self.ctx = ctx  # without it, modifiers that read the fight or roll dice are left out
        self.factor = 1.0
        self.total = 0
        self.advantage = 0  # net: disadvantages cancel one for one
        self.terms = terms

    def __repr__(self) -> str:
        return f"<Tally {self.total}, advantage {self.advantage}>"

    def add(self, bonus: int, label: str, rule: str) -> None:
        self.total += bonus
        if self.terms is not None and bonus:
            self.terms.append((label, rule, bonus, 0))

    def become(self, total: int, label: str, rule: str) -> None:
        """For halving, doubling and capping, which show as what they add or take away."""
        self.add(total - self.total, label, rule)

    def favour(self, advantage: int, label: str, rule: str) -> None:
        self.advantage += advantage
        if self.terms is not None and advantage:
            self.terms.append((label, rule, 0, advantage))

    def gather(self, bearer: Fighter, to: str, tags: tuple[str, ...] = (), about: int = -1) -> None:
        """Add what the bearer's effects and held weapons give to `to`, against `about`."""
        for effect in bearer.effects:
            for modifier in effect.condition.modifiers:
                if modifier.to == to and _counts(effect, bearer.effects, about):
                    self._apply(modifier, bearer, effect, tags, about, effect.condition.id)
        for weapon in bearer.held:
            for modifier in weapon.modifiers:
                if modifier.to == to:
                    self._apply(modifier, bearer, None, tags, about, weapon.name)

    def _apply(
        self,
        modifier: Modifier,
        bearer: Fighter,
        effect: Effect | None,
        tags: tuple[str, ...],
        about: int,
        label: str,
    ) -> None:
        if modifier.when and modifier.when not in tags:
            return
        bonus, ctx = modifier.bonus, self.ctx
        if modifier.only_if is not None or modifier.amount is not None:
            if ctx is None and modifier.reads_fight:
                return
            fight = None if ctx is None else ctx.fight
            other = NOBODY if fight is None else fight.fighter(about)
            scope = Scope(fight, bearer, other, effect, tags)
            scope.ctx = ctx
            if not holds(modifier.only_if, scope):
                return
            bonus += (
                0 if modifier.amount is None else result_of(modifier.amount, scope, modifier.to)
            )
        times = effect.level if effect is not None and modifier.per_level else 1
        rule = MODIFIER if effect is None else effect.condition.rule
        self.add(bonus * times, label, rule)
        self.favour(modifier.advantage * times, label, rule)
        self.factor *= modifier.factor


def _counts(effect: Effect, effects: list[Effect], about: int) -> bool:
    """One condition from two sources counts once: the first that applies."""
    for other in effects:
        alike = other.condition.id == effect.condition.id and len(other.condition.modifiers) > 0
        if alike and other.about in (-1, about):
            return other is effect
    return False


def bonus_to(bearer: Fighter, to: str, tags: tuple[str, ...] = ()) -> int:
    """The sum of the bearer's modifiers, where nobody will ask for the working."""
    if not is_modified(bearer, to):
        return 0
    tally = Tally()
    tally.gather(bearer, to, tags)
    if to == SPEED and tally.factor != 1.0:
        return scaled(bearer.stat(SPEED) + tally.total, tally.factor) - bearer.stat(SPEED)
    return tally.total


def is_modified(bearer: Fighter, to: str) -> bool:
    """Might any of its effects or weapons bear on that?"""
    for effect in bearer.effects:
        for modifier in effect.condition.modifiers:
            if modifier.to == to:
                return True
    return any(len(weapon.modifiers) > 0 for weapon in bearer.held)
