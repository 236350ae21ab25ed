"""Exact odds: the real rule, run once for each way that its rolls can fall."""

from fractions import Fraction
from typing import Final

from fracas.core.actions import Order
from fracas.core.context import Context
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, UP, Fighter
from fracas.core.modifiers import ATTACK, DAMAGE, REACTION, SAVE
from fracas.core.questions import Choice, Question
from fracas.dice import Outcomes, Roll

MAX_BRANCHES: Final = 400_000


class TooManyBranchesError(Exception):
    pass


class Fork:
    """One roll on the way to a branch, and which of its outcomes the branch takes."""

    def __init__(self, outcomes: Outcomes) -> None:
        self.values = list(outcomes.weights)
        self.weights = list(outcomes.weights.values())
        self.denominator = outcomes.denominator
        self.taken = 0


def turn_over(forks: list[Fork]) -> bool:
    """Set the forks for the next branch. False once all have been followed."""
    while forks and forks[-1].taken == len(forks[-1].values) - 1:
        forks.pop()
    if forks:
        forks[-1].taken += 1
    return bool(forks)


class Copier:
    """Gives each branch the fight as it stood, copying only the creatures that the last changed."""

    def __init__(self, fight: Fight) -> None:
        self._originals = fight.fighters
        self._shell = fight.copy()
        self._used = self._shell.fighters
        self._shell.fighters = []

    def fresh(self) -> Fight:
        fight, used = self._shell.copy(), self._used
        fight.fighters = self._used = [
            used[each.id] if _untouched(used[each.id], each) else each.copy()
            for each in self._originals
        ]
        return fight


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


class Branch(Context):
    """Follows `forks`, and adds to them at each new roll that bears on the target's HP."""

    def __init__(
        self, fight: Fight, forks: list[Fork], actor: int, target: int, reaction: str
    ) -> None:
        super().__init__(fight)
        self.forks = forks
        self.passed = 0
        self.actor = actor
        self.target = target
        self.reaction = reaction
        self.reacted = False
        self.hit = False
        self.critical = False
        self.total: int | None = None

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        if purpose in (ATTACK, DAMAGE):
            bears = who.id == self.actor
        else:
            bears = purpose in (REACTION, SAVE) and who.id == self.target
        if not bears or (self.fight.fighters[self.target].hp == 0 and self.hit):
            return next(iter(roll.outcomes().weights))
        if self.passed == len(self.forks):
            self.forks.append(Fork(roll.outcomes()))
        return self.follow()

    def follow(self) -> int:
        fork = self.forks[self.passed]
        self.passed += 1
        return fork.values[fork.taken]

    def pick(self, count: int) -> int:
        return 0

    def react(self, question: Question) -> Choice | None:
        for choice in question.choices:
            if choice.who.id == self.target and choice.option == self.reaction:
                self.reacted = True
                question.dismiss(choice.who)
                return choice
        return None

    def emit(
        self,
        kind: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        if who.id == self.actor and whom.id == self.target:
            self.critical = self.critical or kind == "critical"
            self.hit = self.hit or kind in ("hit", "critical", "damage")
            if self.total is None and kind in ("hit", "critical", "miss"):
                self.total = amount


class Forecast:
    """The exact chances of what one order does to one target."""

    def __init__(self) -> None:
        self.losses: dict[int, Fraction] = {}  # by HP lost
        self.totals: dict[int, Fraction] = {}  # of the attack roll, which the page shows players
        self.hit = Fraction(0)
        self.critical = Fraction(0)
        self.drop = Fraction(0)
        self.reacted = False  # was the reaction ever on offer?

    @property
    def mean(self) -> Fraction:
        return sum([loss * chance for loss, chance in self.losses.items()], Fraction(0))


def transplant(order: Order, fight: Fight) -> Order:
    """The same order, in a copy of its fight."""
    actor, target = fight.fighter(order.actor.id), fight.fighter(order.target.id)
    twin = Order(order.action, actor, target, order.weapon, order.ability, order.square)
    twin.other = fight.fighter(order.other.id)
    twin.targets = tuple([fight.fighters[each.id] for each in order.targets])
    twin.words = order.words
    twin.numbers = order.numbers
    return twin


def forecast(fight: Fight, order: Order, target: Fighter, reaction: str = "") -> Forecast:
    """The order is performed unpaid and unchecked; the target takes `reaction` if it is offered."""
    result = Forecast()
    # Weights are summed as integers under each denominator: fractions are slow.
    sums: dict[tuple[int, bool, bool, bool, int], int] = {}
    totals: dict[tuple[int, int], int] = {}
    forks: list[Fork] = []
    copier = Copier(fight)
    for _ in range(MAX_BRANCHES):
        branch = Branch(copier.fresh(), forks, order.actor.id, target.id, reaction)
        order.action.perform(branch, transplant(order, branch.fight))
        after = branch.fight.fighters[target.id]
        weight = denominator = 1
        for fork in forks:
            weight *= fork.weights[fork.taken]
            denominator *= fork.denominator
        dropped = target.status == UP and after.status != UP
        key = (max(0, target.hp - after.hp), branch.hit, branch.critical, dropped, denominator)
        sums[key] = sums.get(key, 0) + weight
        if branch.total is not None:
            totals[branch.total, denominator] = totals.get((branch.total, denominator), 0) + weight
        result.reacted = result.reacted or branch.reacted
        if not turn_over(forks):
            break
    else:
        raise TooManyBranchesError
    for (loss, hit, critical, dropped, denominator), weight in sorted(sums.items()):
        chance = Fraction(weight, denominator)
        result.losses[loss] = result.losses.get(loss, Fraction(0)) + chance
        result.hit += chance * hit
        result.critical += chance * critical
        result.drop += chance * dropped
    for (total, denominator), weight in sorted(totals.items()):
        result.totals[total] = result.totals.get(total, Fraction(0)) + Fraction(weight, denominator)
    return result
