"""Where a run of the odds gets its rolls, and the simplest such source: seeded dice."""

from typing import final

from fracas.core.branching.weights import Observation, Shares, certain
from fracas.dice import Generator, Pool, Roll


class RollSource:
    def __init__(self) -> None:
        self.passed = 0  # the forks that this run has gone through

    def roll(self, roll: Roll, purpose: str) -> int:
        raise NotImplementedError

    def pick(self, count: int) -> int:
        return self.roll(Pool(1, count), "") - 1 if count > 1 else 0

    def note(self, fact: Observation) -> None:
        """A fact that is known in mid-run, and need not keep two branches apart."""

    def may_merge(self, since: int) -> bool:
        """Could another branch have come this way, having parted after `since` forks?"""
        return False

    def merge(self, since: int, state: object) -> None:
        """Ends the run, if such a branch has already gone on from an equal state."""


@final
class Sampler(RollSource):
    """Its seed is fixed, so that one question always gets one answer."""

    def __init__(self) -> None:
        super().__init__()
        self.runs = 0
        self._source = Generator(0)
        self._times: dict[Observation, int] = {}

    def roll(self, roll: Roll, purpose: str) -> int:
        return roll.sample(self._source)

    def note(self, fact: Observation) -> None:
        self._times[fact] = self._times.get(fact, 0) + 1

    def end_run(self, facts: list[Observation]) -> None:
        self.runs += 1
        for fact in certain(facts).weights:
            self.note(fact)

    def shares(self) -> Shares:
        return Shares(self._times.copy(), self.runs)
