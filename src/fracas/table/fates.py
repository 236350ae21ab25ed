"""What an answer leaves creatures to lose: its sequel, run once for each way its rolls can fall."""

from collections import defaultdict
from collections.abc import Generator
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from fracas.core.branching import Census, Forecast
from fracas.core.fight import Fight
from fracas.core.fighter import UP, Fighter
from fracas.core.forks import Forks
from fracas.core.modifiers import ATTACK, CHECK, DAMAGE, REACTION, SAVE
from fracas.dice import Outcomes, Roll
from fracas.table.knowledge import strip_defences
from fracas.table.sequels import Sequel, SettledError, Start

_VERDICTS = ("succeeds", "fails", "prevails")


class _Fate:
    """What befalls one creature after the answer."""

    def __init__(self, who: Fighter) -> None:
        self.who, self.hp, self.was_up = who, who.hp, who.status == UP
        self.hit = self.critical = False
        self.total: int | None = None

    def hear(self, kind: str, amount: int) -> None:
        self.hit |= kind in ("hit", "critical", "damage")
        self.critical |= kind == "critical"
        if self.total is None and kind in ("hit", "critical", "miss"):
            self.total = amount

    def report(self, census: Census, forks: Forks) -> None:
        loss, dropped = max(0, self.hp - self.who.hp), self.was_up and self.who.status != UP
        census.add(forks, loss, self.hit, self.critical, dropped, self.total)


class Stakes(NamedTuple):
    watched: tuple[int, ...]  # the target, then whoever might take its place
    secret: bool  # the target's defences are left out


class _Branch(Sequel):
    """Takes each roll that bears on the watched from `checks`, and then from `forks`."""

    def __init__(
        self, start: Start, twin: Fight, forks: Forks, stakes: Stakes, checks: list[int]
    ) -> None:
        super().__init__(start, twin)
        self.forks, self.stakes, self.checks = forks, stakes, checks
        self.fates: list[_Fate] = []

    def answered(self) -> None:
        watched = [self.fight.fighters[id] for id in self.stakes.watched]
        if self.stakes.secret:
            strip_defences(watched[0])
        self.fates = [_Fate(each) for each in watched]

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        fates = self.fates
        if not fates:
            return super().roll(roll, who, purpose)
        blow = purpose in (ATTACK, DAMAGE) and any(who is not fate.who for fate in fates)
        # Until the blow lands, a check can still turn it aside.
        averts = purpose in (REACTION, SAVE) or (purpose == CHECK and not any(f.hit for f in fates))
        if not (blow or averts) or all(fate.hp and not fate.who.hp for fate in fates):
            return next(iter(roll.outcomes().weights))
        return self.follow(roll, purpose)

    def follow(self, roll: Roll, purpose: str) -> int:
        return self.checks.pop(0) if self.checks else self.forks.roll(roll)

    def hear(self, kind: str, who: Fighter, whom: Fighter, amount: int, what: str) -> None:
        for fate in self.fates:
            if whom is fate.who:
                fate.hear(kind, amount)


class _Prelude(_Branch):
    """Only as far as the checks that come before the blow, and what was said of them."""

    def __init__(self, start: Start, twin: Fight, forks: Forks, stakes: Stakes) -> None:
        super().__init__(start, twin, forks, stakes, [])
        self.said: list[tuple[str, int, int, int, str]] = []

    def follow(self, roll: Roll, purpose: str) -> int:
        if purpose != CHECK:
            raise SettledError
        self.checks.append(self.forks.roll(roll))
        return self.checks[-1]

    def hear(self, kind: str, who: Fighter, whom: Fighter, amount: int, what: str) -> None:
        super().hear(kind, who, whom, amount, what)
        self.said.append((kind, who.id, whom.id, 0 if kind == "total" else amount, what))

    def upshot(self) -> tuple[object, ...]:
        """Once a check has been judged, its total no longer matters."""
        judged = any(kind in _VERDICTS for kind, *_ in self.said)
        return (*self.said, *(() if judged else self.checks))


class _Upshots(Roll):
    """Which of several ways the checks went, as one roll."""

    def __init__(self, chances: list[Fraction]) -> None:
        common = lcm(*(chance.denominator for chance in chances))
        self._outcomes = Outcomes(dict(enumerate(int(p * common) for p in chances)), common)

    def outcomes(self) -> Outcomes:
        return self._outcomes


def forecasts(start: Start, stakes: Stakes) -> Generator[None, None, list[Forecast]]:
    """One for each of the watched. It yields after each branch, so that the table can go on.

    A contest of two d20 has 400 results but two upshots, and the blow is followed once for each.
    """
    forks, examples, chances = Forks(), {}, defaultdict[object, Fraction](Fraction)
    for twin in forks.branches(start.fight):
        prelude = _Prelude(start, twin, forks, stakes)
        prelude.play()
        examples[prelude.upshot()] = prelude.checks
        chances[prelude.upshot()] += Fraction(*forks.chance())
        yield
    upshots, checks = _Upshots(list(chances.values())), list(examples.values())
    forks, censuses = Forks(), [Census() for _ in stakes.watched]
    for twin in forks.branches(start.fight):
        branch = _Branch(start, twin, forks, stakes, checks[forks.roll(upshots)].copy())
        branch.play()
        for fate, census in zip(branch.fates, censuses, strict=True):
            fate.report(census, forks)
        yield
    return [census.forecast() for census in censuses]
