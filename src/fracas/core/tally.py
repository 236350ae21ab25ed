"""A number with its working: each bonus and advantage has a label and a rule."""

from mypy_extensions import mypyc_attr

from fracas.core.effects import Effect
from fracas.core.fighter import Fighter
from fracas.core.modifiers import Modifier


@mypyc_attr(acyclic=True, free_list_len=1)
class Tally:
    """`terms` lists (label, rule, bonus, advantage), and is only kept for someone to read."""

    def __init__(self, terms: list[tuple[str, str, int, int]] | None = None) -> None:
        self.total = 0
        self.advantage = 0  # net: disadvantages cancel one for one
        self.terms = terms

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
        if bearer.effects:
            self._gather_effects(bearer.effects, to, tags, about)
        for weapon in bearer.held:
            if weapon.modifiers:
                self._apply(weapon.modifiers, to, tags, 1, weapon.name, "core.modifier")

    def _gather_effects(
        self, effects: list[Effect], to: str, tags: tuple[str, ...], about: int
    ) -> None:
        for effect in effects:
            for modifier in effect.condition.modifiers:
                if modifier.to == to:
                    if _counts(effect, effects, about):
                        cause = effect.condition
                        self._apply(cause.modifiers, to, tags, effect.level, cause.id, cause.rule)
                    break

    def _apply(
        self,
        modifiers: tuple[Modifier, ...],
        to: str,
        tags: tuple[str, ...],
        level: int,
        label: str,
        rule: str,
    ) -> None:
        for modifier in modifiers:
            if modifier.to == to and (not modifier.when or modifier.when in tags):
                times = level if modifier.per_level else 1
                self.add(modifier.bonus * times, label, rule)
                self.favour(modifier.advantage * times, label, rule)


def _counts(effect: Effect, effects: list[Effect], about: int) -> bool:
    """One condition from two sources counts once: the first that applies."""
    for other in effects:
        if other.condition.id == effect.condition.id and other.about in (-1, about):
            return other is effect
    return False


def bonus_to(bearer: Fighter, to: str, tags: tuple[str, ...] = ()) -> int:
    """The sum of the bearer's modifiers, where nobody will ask for the working."""
    if not is_modified(bearer, to):
        return 0
    tally = Tally()
    tally.gather(bearer, to, tags)
    return tally.total


def is_modified(bearer: Fighter, to: str) -> bool:
    """Might any of its effects or weapons bear on that?"""
    for effect in bearer.effects:
        for modifier in effect.condition.modifiers:
            if modifier.to == to:
                return True
    return any(len(weapon.modifiers) > 0 for weapon in bearer.held)
