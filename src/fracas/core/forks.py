"""Going through every way that a rule's rolls can fall, depth first."""

from collections.abc import Iterator
from typing import final

from fracas.core.fight import Fight
from fracas.core.fighter import Fighter
from fracas.dice import Outcomes, Roll


@final
class Fork:
    """One roll on the way to a branch, and which of its outcomes the branch takes."""

    def __init__(self, outcomes: Outcomes) -> None:
        self.values = list(outcomes.weights)
        self.weights = list(outcomes.weights.values())
        self.denominator = outcomes.denominator
        self.taken = 0


@final
class Forks:
    """Run the rule on each fight that `branches` gives, and take its rolls from `roll`."""

    def __init__(self) -> None:
        self.path: list[Fork] = []
        self.passed = 0  # how many of them the current branch has rolled

    def branches(self, fight: Fight) -> Iterator[Fight]:
        """The fight as it stands, afresh for each branch. Only changed creatures are copied."""
        shell = fight.copy()
        used, shell.fighters = shell.fighters, []
        while True:
            twin = shell.copy()
            twin.fighters = used = [
                used[each.id] if _untouched(used[each.id], each) else each.copy()
                for each in fight.fighters
            ]
            self.passed = 0
            yield twin
            if not self._turn_over():
                return

    def roll(self, roll: Roll) -> int:
        if self.passed == len(self.path):
            self.path.append(Fork(roll.outcomes()))
        fork = self.path[self.passed]
        self.passed += 1
        return fork.values[fork.taken]

    def chance(self) -> tuple[int, int]:
        """The current branch's weight, and its denominator."""
        weight = denominator = 1
        for fork in self.path:
            weight *= fork.weights[fork.taken]
            denominator *= fork.denominator
        return weight, denominator

    def _turn_over(self) -> bool:
        path = self.path
        while path and path[-1].taken == len(path[-1].values) - 1:
            path.pop()
        if path:
            path[-1].taken += 1
        return bool(path)


def _untouched(twin: Fighter, original: Fighter) -> bool:
    return (
        twin.hp == original.hp
        and twin.counters == original.counters
        and twin.effects == original.effects
        and twin.stock == original.stock
        and twin.status == original.status
        and twin.square == original.square
        and twin.facing == original.facing
        and twin.held == original.held
        and twin.cards == original.cards
        and twin.hidden == original.hidden
        and twin.disclosed == original.disclosed
        and twin.surprised == original.surprised
        and twin.initiative == original.initiative
        and twin.precedence == original.precedence
        and twin.clock == original.clock
        and twin.standing is original.standing
        and twin.sheet is original.sheet
        and twin.side == original.side
    )
