"""Exact odds: the real rule, run once for each way that its rolls can fall."""

from fractions import Fraction
from typing import Final

from fracas.core.actions import Order
from fracas.core.context import Context
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, UP, Fighter
from fracas.core.forks import Forks
from fracas.core.modifiers import ATTACK, DAMAGE, REACTION, SAVE
from fracas.core.questions import Choice, Question
from fracas.dice import Roll

MAX_BRANCHES: Final = 400_000


class TooManyBranchesError(Exception):
    pass


class Branch(Context):
    """Forks at each roll that bears on the target's HP."""

    def __init__(self, fight: Fight, forks: Forks, actor: int, target: int, reaction: str) -> None:
        super().__init__(fight)
        self.forks = forks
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
        return self.forks.roll(roll)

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


class Census:
    """How the branches ended. Weights are summed under each denominator: fractions are slow."""

    def __init__(self) -> None:
        self._endings: dict[tuple[int, bool, bool, bool, int], int] = {}
        self._totals: dict[tuple[int, int], int] = {}

    def add(
        self, forks: Forks, loss: int, hit: bool, critical: bool, dropped: bool, total: int | None
    ) -> None:
        weight, denominator = forks.chance()
        key = (loss, hit, critical, dropped, denominator)
        self._endings[key] = self._endings.get(key, 0) + weight
        if total is not None:
            self._totals[total, denominator] = self._totals.get((total, denominator), 0) + weight

    def forecast(self) -> Forecast:
        result = Forecast()
        for (loss, hit, critical, dropped, denominator), weight in sorted(self._endings.items()):
            chance = Fraction(weight, denominator)
            result.losses[loss] = result.losses.get(loss, Fraction(0)) + chance
            result.hit += chance * hit
            result.critical += chance * critical
            result.drop += chance * dropped
        for (total, denominator), weight in sorted(self._totals.items()):
            chance = Fraction(weight, denominator)
            result.totals[total] = result.totals.get(total, Fraction(0)) + chance
        return result


def transplant(order: Order, fight: Fight) -> Order:
    """The same order, in a copy of its fight."""
    actor, target = fight.fighter(order.actor.id), fight.fighter(order.target.id)
    twin = Order(order.action, actor, target, order.weapon, order.ability, order.square)
    twin.other = fight.fighter(order.other.id)
    twin.targets = tuple([fight.fighters[each.id] for each in order.targets])
    twin.via, twin.path = order.via, order.path
    twin.words = order.words
    twin.numbers = order.numbers
    return twin


def forecast(fight: Fight, order: Order, target: Fighter, reaction: str = "") -> Forecast:
    """The order is performed unpaid and unchecked; the target takes `reaction` if it is offered."""
    forks, census, reacted = Forks(), Census(), False
    for followed, twin in enumerate(forks.branches(fight)):
        if followed == MAX_BRANCHES:
            raise TooManyBranchesError
        branch = Branch(twin, forks, order.actor.id, target.id, reaction)
        order.action.perform(branch, transplant(order, twin))
        after = twin.fighters[target.id]
        loss, dropped = max(0, target.hp - after.hp), target.status == UP and after.status != UP
        census.add(forks, loss, branch.hit, branch.critical, dropped, branch.total)
        reacted = reacted or branch.reacted
    result = census.forecast()
    result.reacted = reacted
    return result
