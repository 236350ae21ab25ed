"""Searches the foes' number, HP and damage for a target win rate, in as few fights as it can."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from math import sqrt

from fracas.errors import InputError
from fracas.files.encounters.encounter import Encounter
from fracas.simulator.balancing.scaling_foes import Adjustment, FoeChange, FoeScaler
from fracas.simulator.confidence_intervals import Proportion, fights_for

_FIRST_JUMP = {"number": 1, "hp": 16, "damage": 1}
_MIN_FIGHTS = 20  # fights in a trial
_BASELINE_FIGHTS = 100  # fights for the encounter unchanged, whose rate is printed
_SHORT = 10  # an adjustment has had only short trials until it has a tenth of a full measure
_PATIENCE = 4  # full measures' worth of fights, after which no new start is made
_PASSES = 2  # a coarse lever can leave a gap that an earlier, finer one then closes
_PROMISING = 0.7  # standard errors from the target, within which an adjustment is tried again


class Search:
    """Short trials, each at the most promising adjustment. An adjustment's trials add up.

    `measure` plays that many more fights of an encounter, and gives the heroes' chance in them.
    """

    def __init__(
        self,
        foes: FoeScaler,
        target: float,
        tolerance: float,
        measure: Callable[[Encounter, int], Proportion],
        stopped: Callable[[], bool],
    ) -> None:
        self.foes = foes
        self.target = target
        self.tolerance = tolerance
        self.measure = measure
        self.stopped = stopped
        self._spread = sqrt(max(target * (1 - target), tolerance))
        self._most = max(_BASELINE_FIGHTS, fights_for(target, tolerance))
        self._tried: dict[tuple[FoeChange, ...], tuple[Encounter, Proportion]] = {}

    def best(self, levers: list[str]) -> Adjustment:
        if not self._tried:
            self._try(Adjustment(), _BASELINE_FIGHTS)
        best = self._refined(Adjustment(), levers)
        for start, order in self._other_starts(best, levers):
            spent = sum(chance.fights for _, chance in self._tried.values())
            if self._done(best) or spent > _PATIENCE * max(self._most, 20 * _MIN_FIGHTS):
                break
            with suppress(InputError):
                other = self._refined(start, order)
                at_worst = self._gap(other) + self._std_error(other)
                better = at_worst < self._gap(best) - self.tolerance
                if not self.stopped() and (better or self._done(other)):
                    best = other
        return best

    def chance(self, adjustment: Adjustment) -> Proportion:
        """The heroes', from all the trials of that adjustment."""
        if self._key(adjustment) not in self._tried:
            self._try(adjustment, _MIN_FIGHTS)
        return self._tried[self._key(adjustment)][1]

    def learn(self, adjustment: Adjustment, more: Proportion) -> None:
        """Take in more fights of an adjustment that was tried."""
        encounter, so_far = self._tried[key := self._key(adjustment)]
        together = Proportion(so_far.count + more.count, so_far.fights + more.fights)
        self._tried[key] = encounter, together

    def near(self, adjustment: Adjustment) -> bool:
        return self._gap(adjustment) + self._std_error(adjustment) <= self.tolerance

    def _other_starts(
        self, best: Adjustment, levers: list[str]
    ) -> Iterator[tuple[Adjustment, list[str]]]:
        """For a target that falls between two positions, or past the end of every lever."""
        first, *others = levers
        low, high = self.foes.limits(first)
        for p in (getattr(best, first) - 1, getattr(best, first) + 1):
            if others and low <= p <= high:
                yield replace(best, **{first: p}), others
        # Levers that do nothing alone may do something together, so push each to its end in turn.
        pushed, harder = Adjustment(), self._excess(Adjustment()) > 0
        for lever in levers[:-1]:
            pushed = replace(pushed, **{lever: self.foes.limits(lever)[harder]})
            with suppress(InputError):
                if not self._done(best) and (self._excess(pushed) > 0) == harder:
                    yield pushed, levers[::-1]

    def _refined(self, adjustment: Adjustment, levers: list[str]) -> Adjustment:
        for lever in levers * _PASSES:
            if not self._done(adjustment):
                adjustment = self._along(lever, adjustment)
        return adjustment

    def _along(self, lever: str, start: Adjustment) -> Adjustment:
        """Jump further and further until the target is passed, and then close in on it."""
        origin, positions = getattr(start, lever), self._positions(lever, start)
        while True:
            sides = self._around_target(positions)
            p = min(sides, key=lambda p: self._gap(positions[p]))
            nearest = positions[p]
            if self._done(nearest):
                break
            fights = max(_MIN_FIGHTS, sum(self.chance(positions[p]).fights for p in sides) // 2)
            guess = self._guess(positions, sides, origin, _FIRST_JUMP[lever])
            if guess is not None and not self._promising(nearest):
                try:
                    self._try(positions[guess], fights if len(sides) > 1 else _MIN_FIGHTS)
                except InputError:  # the file's own limits: a name that is taken, too many HP
                    positions = {
                        p: positions[p] for p in positions if (p - guess) * (origin - guess) > 0
                    }
            elif viable := [positions[p] for p in sides if not self._ruled_out(positions[p])]:
                self._try(min(viable, key=self._gap), fights)
            else:
                break
        in_vain = len(sides) == 1 and self._gap(nearest) >= self._gap(start)
        return start if in_vain and not self._done(nearest) else nearest

    def _positions(self, lever: str, start: Adjustment) -> dict[int, Adjustment]:
        """A lever's positions, from easy to hard. Of those with the same foes, one is kept."""
        low, high = self.foes.limits(lever)
        distinct: dict[tuple[FoeChange, ...], int] = {}
        for p in sorted(range(low, high + 1), key=lambda p: abs(p - getattr(start, lever))):
            distinct.setdefault(self._key(replace(start, **{lever: p})), p)
        return {p: replace(start, **{lever: p}) for p in sorted(distinct.values())}

    def _around_target(self, positions: dict[int, Adjustment]) -> list[int]:
        """The tried positions on either side of the target; only one if it has not been passed.

        Luck can put rates out of order, so the cut is where most surplus wins lie on the easy side.
        """
        tried = [p for p, adjustment in positions.items() if self._key(adjustment) in self._tried]
        surplus = [self._excess(positions[p]) * self.chance(positions[p]).fights for p in tried]
        sums = list(accumulate(surplus, initial=0.0))
        cut = sums.index(max(sums))
        return tried[max(0, cut - 1) : cut + 1]

    def _guess(
        self, positions: dict[int, Adjustment], sides: list[int], origin: int, jump: int
    ) -> int | None:
        """The untried position at which the target is likeliest to be."""
        if len(sides) == 1:
            way = 1 if self._excess(positions[sides[0]]) > 0 else -1
            untried = [p for p in positions if (p - sides[0]) * way > 0]
            aim: float = sides[0] + way * (jump + abs(sides[0] - origin))
        else:
            easy, hard = sides
            untried = [p for p in positions if easy < p < hard]
            above, below = (
                self._gap(positions[p]) + self._std_error(positions[p]) / 2 for p in sides
            )
            aim = easy + (hard - easy) * above / (above + below)
        untried = [p for p in untried if self._key(positions[p]) not in self._tried]
        return min(untried, key=lambda p: abs(p - aim), default=None)

    def _try(self, adjustment: Adjustment, fights: int) -> None:
        if (key := self._key(adjustment)) not in self._tried:
            self._tried[key] = self.foes.rewritten(adjustment), Proportion(0, 0)
        encounter, so_far = self._tried[key]
        self.learn(adjustment, self.measure(encounter, min(fights, self._most - so_far.fights)))

    def _key(self, adjustment: Adjustment) -> tuple[FoeChange, ...]:
        return tuple(self.foes.changes(adjustment))

    def _excess(self, adjustment: Adjustment) -> float:
        return self.chance(adjustment).rate - self.target

    def _gap(self, adjustment: Adjustment) -> float:
        return abs(self._excess(adjustment))

    def _std_error(self, adjustment: Adjustment) -> float:
        """One standard error, since later trials mend a wrong call; none after a full measure."""
        fights = self.chance(adjustment).fights
        return self._spread / sqrt(fights) if fights < self._most else 0.0

    def _promising(self, adjustment: Adjustment) -> bool:
        close = max(self.tolerance / 2, _PROMISING * self._std_error(adjustment))
        return self._gap(adjustment) <= close

    def _ruled_out(self, adjustment: Adjustment) -> bool:
        """Of many short trials one will be far off by luck, so those must be further off."""
        errors = 1 if _SHORT * self.chance(adjustment).fights >= self._most else 3
        return self._gap(adjustment) - errors * self._std_error(adjustment) > self.tolerance

    def _done(self, adjustment: Adjustment) -> bool:
        return self.stopped() or self.near(adjustment)
