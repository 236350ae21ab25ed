"""Adds up all the branches exactly, and follows only one of those that must end alike.

Two branches merge only if they took the same rolls up to some point of the rule, which makes all
that the callers hold equal, and if all that has been made since is equal too.
"""

from typing import Final, final

from fracas.core.branching.forks import Fork, Forks
from fracas.core.branching.weights import Observation, Shares, mixed
from fracas.core.state.modifiers import CHECK, SAVE
from fracas.dice import Generator, Outcomes, Recorder, Roll
from fracas.errors import InputError

_STRAIGHT_ON: Final = Outcomes({0: 1}, 1)


class MergedError(Exception):
    """What would come of the rest of this run is already known."""

    def __init__(self, shares: Shares) -> None:
        super().__init__()
        self.shares = shares


class TooManyOutcomesError(Exception):
    """A single roll is past what can be listed."""


@final
class Tree(Forks):
    """With `most_sides`, it refuses a roll whose dice have more than so many sides in all."""

    def __init__(self, most_sides: int = 0) -> None:
        super().__init__()
        self._most_sides = most_sides
        self._source = Generator(0)
        self._noted: list[Observation] = []  # before any fork

    def fork(self, roll: Roll, purpose: str) -> Fork:
        if self._most_sides and self._sides_of(roll) > self._most_sides:
            raise TooManyOutcomesError
        try:
            outcomes = roll.outcomes()
        except InputError:
            raise TooManyOutcomesError from None
        if purpose not in (CHECK, SAVE) or len(outcomes.weights) <= 2 or outcomes.unresolved:
            return Fork(outcomes)
        ways = outcomes.weights
        ends = {end: ways[end] for end in (min(ways), max(ways))}
        fork = Fork(Outcomes(ends | ways, outcomes.denominator))
        fork.ends_first = True
        return fork

    def _sides_of(self, roll: Roll) -> int:
        recorder = Recorder(self._source)
        roll.sample(recorder)
        return sum([die.sides for die in recorder.dice])

    def note(self, fact: Observation) -> None:
        if self.passed == len(self.path):  # or else an earlier run has noted it
            (self.path[-1].noted if self.path else self._noted).append(fact)

    def may_merge(self, since: int) -> bool:
        if self.passed == since:
            return False
        if self.passed == len(self.path):
            return True
        self.passed += 1  # an earlier run has been here, and found the state new
        return False

    def merge(self, since: int, state: object) -> None:
        known = self.path[since].met.get(state)
        if known is not None:
            raise MergedError(known)
        self.path.append(Fork(_STRAIGHT_ON))
        self.path[-1].meeting = (since, state)
        self.passed += 1

    def end_run(self, shares: Shares) -> Shares | None:
        """Take in how a branch ended. After the last one, this gives the sum of them all."""
        path, self.passed = self.path, 0
        while path:
            fork = path[-1]
            if fork.noted:
                shares, fork.noted = shares.given(fork.noted), []
            fork.found.append(shares)
            if not _is_idle(fork):
                if len(fork.found) < len(fork.values):
                    fork.taken += 1
                    return None
                shares = self._sum(fork)
            path.pop()
        return shares.given(self._noted)

    def _sum(self, fork: Fork) -> Shares:
        if fork.meeting is not None:
            since, state = fork.meeting
            self.path[since].met[state] = fork.found[0]
            return fork.found[0]
        return mixed(fork.found, fork.weights, fork.denominator)


def _is_idle(fork: Fork) -> bool:
    """A check whose worst and best totals end alike changes nothing with any total between."""
    return fork.ends_first and len(fork.found) == 2 and fork.found[0].equals(fork.found[1])
