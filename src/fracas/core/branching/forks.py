"""Going through every way that a rule's rolls can fall, depth first."""

from collections.abc import Iterator
from typing import final

from fracas.core.branching.roll_sources import RollSource
from fracas.core.branching.state_keys import StartingState
from fracas.core.branching.weights import Observation, Shares
from fracas.core.state.fight import Fight
from fracas.dice import Outcomes, Roll


@final
class Fork:
    """One roll on the way to a branch, and which of its outcomes the branch takes."""

    def __init__(self, outcomes: Outcomes) -> None:
        self.values = list(outcomes.weights)
        self.weights = list(outcomes.weights.values())
        self.denominator = outcomes.denominator
        self.taken = 0
        # The rest is for `Tree`.
        self.found: list[Shares] = []  # what came of each outcome so far
        self.ends_first = False  # its lowest outcome comes first, and its highest second
        self.met: dict[object, Shares] = {}  # what came of each state that was reached below it
        self.meeting: tuple[int, object] | None = None  # whose `met` is to learn of this, and how
        self.noted: list[
            Observation
        ] = []  # since the outcome that is taken, and before the next fork


class Forks(RollSource):
    """Run the rule on each fight that `branches` gives, and take its rolls from `roll`."""

    def __init__(self) -> None:
        super().__init__()
        self.path: list[Fork] = []

    def branches(self, fight: Fight) -> Iterator[Fight]:
        origin = StartingState(fight)
        yield origin.twin()
        while self._turn_over():
            yield origin.twin()

    def roll(self, roll: Roll, purpose: str) -> int:
        if self.passed == len(self.path):
            self.path.append(self.fork(roll, purpose))
        fork = self.path[self.passed]
        self.passed += 1
        return fork.values[fork.taken]

    def fork(self, roll: Roll, purpose: str) -> Fork:
        return Fork(roll.outcomes())

    def likelihood(self) -> float:
        """Of the current branch."""
        weight = denominator = 1
        for fork in self.path:
            weight *= fork.weights[fork.taken]
            denominator *= fork.denominator
        return weight / denominator

    def _turn_over(self) -> bool:
        path, self.passed = self.path, 0
        while path and path[-1].taken == len(path[-1].values) - 1:
            path.pop()
        if path:
            path[-1].taken += 1
        return bool(path)
