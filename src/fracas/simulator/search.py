"""Finding the setting of the foes at which the heroes win as often as wanted, in few fights."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from math import sqrt

from fracas.errors import InputError
from fracas.files.encounters.encounter import Encounter
from fracas.simulator.scaling_foes import Change, Foes, Setting
from fracas.simulator.statistics import Chance, fights_for

_FIRST_STRIDE = {"number": 1, "hp": 16, "damage": 1}
_FEWEST = 20  # fights in a trial
_AS_IT_IS = 100  # fights for the encounter unchanged, whose rate is printed
_SHORT = 10  # a setting has had only short trials until it has a tenth of a full measure
_PATIENCE = 4  # full measures' worth of fights, after which no new start is made
_PASSES = 2  # a coarse lever can leave a gap that an earlier, finer one then closes
_PROMISING = 0.7  # standard errors from the target, within which a setting is tried again


class Search:
    """Short trials, each at the most promising setting. A setting's trials add up.

    `measure` plays that many more fights of an encounter, and gives the heroes' chance in them.
    """

    def __init__(
        self,
        foes: Foes,
        target: float,
        tolerance: float,
        measure: Callable[[Encounter, int], Chance],
        stopped: Callable[[], bool],
    ) -> None:
        self.foes = foes
        self.target = target
        self.tolerance = tolerance
        self.measure = measure
        self.stopped = stopped
        self._spread = sqrt(max(target * (1 - target), tolerance))
        self._most = max(_AS_IT_IS, fights_for(target, tolerance))
        self._tried: dict[tuple[Change, ...], tuple[Encounter, Chance]] = {}

    def best(self, levers: list[str]) -> Setting:
        if not self._tried:
            self._try(Setting(), _AS_IT_IS)
        best = self._refined(Setting(), levers)
        for start, order in self._other_starts(best, levers):
            spent = sum(chance.fights for _, chance in self._tried.values())
            if self._done(best) or spent > _PATIENCE * max(self._most, 20 * _FEWEST):
                break
            with suppress(InputError):
                other = self._refined(start, order)
                better = self._gap(other) + self._doubt(other) < self._gap(best) - self.tolerance
                if not self.stopped() and (better or self._done(other)):
                    best = other
        return best

    def chance(self, setting: Setting) -> Chance:
        """The heroes', from all the trials of that setting."""
        if self._key(setting) not in self._tried:
            self._try(setting, _FEWEST)
        return self._tried[self._key(setting)][1]

    def learn(self, setting: Setting, more: Chance) -> None:
        """Take in more fights of a setting that was tried."""
        encounter, so_far = self._tried[key := self._key(setting)]
        self._tried[key] = encounter, Chance(so_far.count + more.count, so_far.fights + more.fights)

    def near(self, setting: Setting) -> bool:
        return self._gap(setting) + self._doubt(setting) <= self.tolerance

    def _other_starts(
        self, best: Setting, levers: list[str]
    ) -> Iterator[tuple[Setting, list[str]]]:
        """For a target that falls between two rungs, or past the end of every lever."""
        first, *others = levers
        low, high = self.foes.limits(first)
        for rung in (getattr(best, first) - 1, getattr(best, first) + 1):
            if others and low <= rung <= high:
                yield replace(best, **{first: rung}), others
        # Levers that do nothing alone may do something together, so push each to its end in turn.
        pushed, harder = Setting(), self._excess(Setting()) > 0
        for lever in levers[:-1]:
            pushed = replace(pushed, **{lever: self.foes.limits(lever)[harder]})
            with suppress(InputError):
                if not self._done(best) and (self._excess(pushed) > 0) == harder:
                    yield pushed, levers[::-1]

    def _refined(self, setting: Setting, levers: list[str]) -> Setting:
        for lever in levers * _PASSES:
            if not self._done(setting):
                setting = self._along(lever, setting)
        return setting

    def _along(self, lever: str, start: Setting) -> Setting:
        """Stride out until the target is passed, and then close in on it."""
        origin, ladder = getattr(start, lever), self._ladder(lever, start)
        while True:
            sides = self._around_target(ladder)
            rung = min(sides, key=lambda rung: self._gap(ladder[rung]))
            nearest = ladder[rung]
            if self._done(nearest):
                break
            fights = max(_FEWEST, sum(self.chance(ladder[r]).fights for r in sides) // 2)
            guess = self._guess(ladder, sides, origin, _FIRST_STRIDE[lever])
            if guess is not None and not self._promising(nearest):
                try:
                    self._try(ladder[guess], fights if len(sides) > 1 else _FEWEST)
                except InputError:  # the file's own limits: a name that is taken, too many HP
                    ladder = {r: ladder[r] for r in ladder if (r - guess) * (origin - guess) > 0}
            elif hopeful := [ladder[r] for r in sides if not self._ruled_out(ladder[r])]:
                self._try(min(hopeful, key=self._gap), fights)
            else:
                break
        in_vain = len(sides) == 1 and self._gap(nearest) >= self._gap(start)
        return start if in_vain and not self._done(nearest) else nearest

    def _ladder(self, lever: str, start: Setting) -> dict[int, Setting]:
        """The lever's rungs, from easy to hard. Of those that give the same foes, one is kept."""
        low, high = self.foes.limits(lever)
        distinct: dict[tuple[Change, ...], int] = {}
        for rung in sorted(range(low, high + 1), key=lambda r: abs(r - getattr(start, lever))):
            distinct.setdefault(self._key(replace(start, **{lever: rung})), rung)
        return {rung: replace(start, **{lever: rung}) for rung in sorted(distinct.values())}

    def _around_target(self, ladder: dict[int, Setting]) -> list[int]:
        """The tried rungs on either side of the target; only one if it has not been passed.

        Luck can put rates out of order, so the cut is where most surplus wins lie on the easy side.
        """
        tried = [rung for rung, setting in ladder.items() if self._key(setting) in self._tried]
        surplus = [self._excess(ladder[r]) * self.chance(ladder[r]).fights for r in tried]
        sums = list(accumulate(surplus, initial=0.0))
        cut = sums.index(max(sums))
        return tried[max(0, cut - 1) : cut + 1]

    def _guess(
        self, ladder: dict[int, Setting], sides: list[int], origin: int, stride: int
    ) -> int | None:
        """The untried rung at which the target is likeliest to be."""
        if len(sides) == 1:
            way = 1 if self._excess(ladder[sides[0]]) > 0 else -1
            untried = [rung for rung in ladder if (rung - sides[0]) * way > 0]
            aim: float = sides[0] + way * (stride + abs(sides[0] - origin))
        else:
            easy, hard = sides
            untried = [rung for rung in ladder if easy < rung < hard]
            above, below = (self._gap(ladder[r]) + self._doubt(ladder[r]) / 2 for r in sides)
            aim = easy + (hard - easy) * above / (above + below)
        untried = [rung for rung in untried if self._key(ladder[rung]) not in self._tried]
        return min(untried, key=lambda rung: abs(rung - aim), default=None)

    def _try(self, setting: Setting, fights: int) -> None:
        if (key := self._key(setting)) not in self._tried:
            self._tried[key] = self.foes.rewritten(setting), Chance(0, 0)
        encounter, so_far = self._tried[key]
        self.learn(setting, self.measure(encounter, min(fights, self._most - so_far.fights)))

    def _key(self, setting: Setting) -> tuple[Change, ...]:
        return tuple(self.foes.changes(setting))

    def _excess(self, setting: Setting) -> float:
        return self.chance(setting).rate - self.target

    def _gap(self, setting: Setting) -> float:
        return abs(self._excess(setting))

    def _doubt(self, setting: Setting) -> float:
        """One standard error, since later trials mend a wrong call; none after a full measure."""
        fights = self.chance(setting).fights
        return self._spread / sqrt(fights) if fights < self._most else 0.0

    def _promising(self, setting: Setting) -> bool:
        return self._gap(setting) <= max(self.tolerance / 2, _PROMISING * self._doubt(setting))

    def _ruled_out(self, setting: Setting) -> bool:
        """Of many short trials one will be far off by luck, so those must be further off."""
        errors = 1 if _SHORT * self.chance(setting).fights >= self._most else 3
        return self._gap(setting) - errors * self._doubt(setting) > self.tolerance

    def _done(self, setting: Setting) -> bool:
        return self.stopped() or self.near(setting)
