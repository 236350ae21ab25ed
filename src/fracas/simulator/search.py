"""Finding the setting of the foes at which the heroes win as often as wanted."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import ceil, sqrt

from fracas.errors import InputError
from fracas.files.encounter import Encounter
from fracas.simulator.foes import Change, Foes, Setting
from fracas.simulator.statistics import Chance, Z

_FIRST_STRIDE = {"number": 1, "hp": 16, "damage": 1}
_FEWEST = 100  # fights in a trial
_CLEARLY = 3.5  # standard errors from the target, at which a trial is cut short
_PASSES = 2  # a coarse lever can leave a gap that an earlier, finer one then closes


class Search:
    """Every trial is played on the same seeds, so that two settings differ less by luck."""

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
        self._most = max(_FEWEST, ceil((Z * self._spread / tolerance) ** 2))
        self._tried: dict[tuple[Change, ...], Chance] = {}

    def best(self, levers: list[str]) -> Setting:
        best = self._refined(Setting(), levers)
        # Levers that do nothing alone may do something together, so push each to its end in turn.
        pushed, harder = Setting(), self._excess(Setting()) > 0
        for lever in levers[:-1]:
            pushed = replace(pushed, **{lever: self.foes.limits(lever)[harder]})
            with suppress(InputError):
                if not self._done(best) and (self._excess(pushed) > 0) == harder:
                    other = self._refined(pushed, levers[::-1])
                    if self._gap(other) < self._gap(best) - self.tolerance or self._near(other):
                        best = best if self.stopped() else other
        return best

    def _refined(self, setting: Setting, levers: list[str]) -> Setting:
        for lever in levers * _PASSES:
            if not self._done(setting):
                setting = self._along(lever, setting)
        return setting

    def _gap(self, setting: Setting) -> float:
        return abs(self._excess(setting))

    def _near(self, setting: Setting) -> bool:
        return self._gap(setting) <= self.tolerance

    def _done(self, setting: Setting) -> bool:
        return self._near(setting) or self.stopped()

    def chance(self, setting: Setting) -> Chance:
        """The heroes'. It is only measured finely when it is near the target."""
        changes = tuple(self.foes.changes(setting))
        if changes not in self._tried:
            encounter = self.foes.rewritten(setting)
            for fights in sorted({max(_FEWEST, self._most // share) for share in (16, 4, 1)}):
                chance = self._tried[changes] = self.measure(encounter, fights)
                far = self.tolerance + _CLEARLY * self._spread / sqrt(fights)
                if abs(chance.rate - self.target) > far or self.stopped():
                    break
        return self._tried[changes]

    def _excess(self, setting: Setting) -> float:
        return self.chance(setting).rate - self.target

    def _along(self, lever: str, start: Setting) -> Setting:
        """Stride out until the target is passed, and then close in on it."""
        way = 1 if self._excess(start) > 0 else -1
        limit = self.foes.limits(lever)[way > 0]
        short = getattr(start, lever)
        past: int | None = None
        stride, best = _FIRST_STRIDE[lever], start
        while short != limit and (past is None or abs(past - short) > 1):
            if past is None:
                rung = short + way * min(stride, abs(limit - short))
                stride *= 2
            else:
                rung = (short + past) // 2
            setting = replace(start, **{lever: rung})
            try:
                excess = self._excess(setting)
            except InputError:  # the file's own limits: a name that is taken, too many HP
                past = rung
                continue
            if self.stopped():
                break
            # Of two settings that do as well, the one nearer to the crossing is the better start.
            gap, least = abs(excess), self._gap(best)
            if gap < least or (gap == least and past is not None and excess * way > 0):
                best = setting
            if gap <= self.tolerance / 2:
                break
            short, past = (rung, past) if excess * way > 0 else (short, rung)
        return best
