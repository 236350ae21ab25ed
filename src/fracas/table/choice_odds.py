"""The exact odds of each answer to a pending reaction.

The action is replayed from its tape with the answer added; then it branches on each later roll.
"""

from contextlib import suppress
from fractions import Fraction
from math import prod
from time import monotonic
from typing import Any

from fracas.core.actions import Order, carry_out
from fracas.core.branching import (
    Copier,
    Forecast,
    Fork,
    TooManyBranchesError,
    transplant,
    turn_over,
)
from fracas.core.codec import Codec, Json
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, UP, Fighter
from fracas.core.modifiers import ATTACK, DAMAGE, REACTION, SAVE
from fracas.core.questions import NO, Question
from fracas.core.tally import Tally
from fracas.core.turns import advance
from fracas.dice import Generator, Roll
from fracas.errors import RefusedError
from fracas.locales import Words
from fracas.table.answers import options
from fracas.table.driver import DivergedError, Driver
from fracas.table.journal import Journal
from fracas.table.knowledge import strip_defences
from fracas.table.previews import outlook
from fracas.table.running import OPENING, Attempt, order_in
from fracas.table.seats import Seat

_PATIENCE = 0.5  # seconds: the table waits while this counts


class _SettledError(Exception):
    """The deed that asked the question is over."""


class _Sequel(Driver):
    """Follows the tape, then `forks`. Whoever is asked after that declines."""

    def __init__(
        self, fight: Fight, tape: list[Json], forks: list[Fork], target: int, secret: bool
    ) -> None:
        super().__init__(fight, tape, Generator(0), [])
        self.forks, self.passed = forks, 0
        self.target, self.secret = fight.fighters[target], secret
        self.asked_at: int | None = None  # the depth of the deed, once the tape has run out
        self.hp, self.was_up = 0, False
        self.hit = self.critical = False
        self.total: int | None = None

    def answer(self, question: Question, form: str, **details: Any) -> Json:
        if self.asked_at is not None:
            who, first = next(iter(details["choices"]), (NOBODY.id, NO))
            return {"who": who, "answer": NO if question.optional else first}
        entry = super().answer(question, form, **details)
        if entry is self.tape[-1]:
            if self.secret:
                strip_defences(self.target)
            self.asked_at, self.hp = self.depth, self.target.hp
            self.was_up = self.target.status == UP
        return entry

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        if self.asked_at is None:
            return super().roll(roll, who, purpose)
        blow = purpose in (ATTACK, DAMAGE) and who is not self.target
        if not (blow or purpose in (REACTION, SAVE)) or (self.hp and not self.target.hp):
            return next(iter(roll.outcomes().weights))
        if self.passed == len(self.forks):
            self.forks.append(Fork(roll.outcomes()))
        self.passed += 1
        fork = self.forks[self.passed - 1]
        return fork.values[fork.taken]

    def pick(self, count: int) -> int:
        return super().pick(count) if self.asked_at is None else 0

    def tally(self, owner: Fighter, purpose: str) -> Tally:
        return Tally()

    def emit(
        self,
        kind: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        if self.asked_at is not None and whom is self.target:
            self.hit |= kind in ("hit", "critical", "damage")
            self.critical |= kind == "critical"
            if self.total is None and kind in ("hit", "critical", "miss"):
                self.total = amount

    def finish(self, outer: int) -> None:
        super().finish(outer)
        if self.asked_at is not None and self.depth < self.asked_at:
            raise _SettledError


def choice_odds(fight: Fight, journal: Journal, seat: Seat) -> list[Json]:
    """For each of the seat's answers, what the question's target stands to lose.

    Empty if no answer changes that, or if the branches are too many to count at once.
    """
    question = journal.document["question"]
    if not question or question["form"] != "choice" or question["target"] < 0:
        return []
    attempt, target = Attempt(**journal.document["pending"]), fight.fighter(question["target"])
    base = Codec(fight.game).decode(journal.before(1 + attempt.earlier)["fight"])
    if attempt.line == OPENING or target.id >= len(base.fighters) or not seat.knows(fight, target):
        return []
    order = order_in(base, attempt.line, Words("en", fight.game.catalogues))
    deadline, outlooks = monotonic() + _PATIENCE, {}
    try:
        for option in options(fight, question, seat):
            answer = {"asked": question["kind"], "who": option.who.id, "answer": option.answer}
            tape = [*attempt.tape, answer]
            result = _count(base, order, tape, target.id, not seat.reads(target), deadline)
            outlooks[option.line] = outlook(result, target, seat)
    except (TooManyBranchesError, DivergedError, RefusedError):
        return []
    if not any(each["mean"] for each in outlooks.values()):
        return []
    return [each | {"line": line} for line, each in outlooks.items()]


def _count(
    base: Fight, order: Order, tape: list[Json], target: int, secret: bool, deadline: float
) -> Forecast:
    result, copier = Forecast(), Copier(base)
    forks: list[Fork] = []
    while monotonic() < deadline:
        branch = _Sequel(copier.fresh(), tape, forks, target, secret)
        _play(branch, order)
        weight = prod(fork.weights[fork.taken] for fork in forks)
        _add(result, branch, Fraction(weight, prod(fork.denominator for fork in forks)))
        if not turn_over(forks):
            return result
    raise TooManyBranchesError


def _play(branch: _Sequel, order: Order) -> None:
    fight = branch.fight
    english = Words("en", fight.game.catalogues)
    branch.take_aside = lambda line: carry_out(branch, order_in(fight, line, english))
    twin = transplant(order, fight)
    twin.via = order.via
    with suppress(_SettledError):
        carry_out(branch, twin)
        if branch.asked_at is None:
            advance(branch)
    if branch.asked_at is None:
        raise DivergedError


def _add(result: Forecast, branch: _Sequel, chance: Fraction) -> None:
    loss = max(0, branch.hp - branch.target.hp)
    result.losses[loss] = result.losses.get(loss, 0) + chance
    if branch.total is not None:
        result.totals[branch.total] = result.totals.get(branch.total, 0) + chance
    result.hit += chance * branch.hit
    result.critical += chance * branch.critical
    result.drop += chance * (branch.was_up and branch.target.status != UP)
