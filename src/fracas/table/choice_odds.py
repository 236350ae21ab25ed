"""The exact odds of each answer to a pending reaction.

The action is replayed from its tape with the answer added; then it branches on each later roll.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from time import process_time
from typing import Any

from fracas.core.actions import Order, carry_out
from fracas.core.branching import Census, Forecast, TooManyBranchesError, transplant
from fracas.core.codec import Codec, Json
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, UP, Fighter
from fracas.core.forks import Forks
from fracas.core.modifiers import ATTACK, CHECK, DAMAGE, REACTION, SAVE
from fracas.core.questions import NO, Question
from fracas.core.tactics import Tactics
from fracas.core.tally import Tally
from fracas.core.turns import advance
from fracas.dice import Generator, Roll
from fracas.errors import RefusedError
from fracas.locales import Words
from fracas.table.answers import options
from fracas.table.driver import DivergedError, Driver, WaitingError
from fracas.table.journal import Journal
from fracas.table.knowledge import strip_defences
from fracas.table.previews import outlook
from fracas.table.running import OPENING, Attempt, order_in
from fracas.table.seats import GM, Seat

_PATIENCE = 1.0  # seconds of work: the table waits while this counts


class _SettledError(Exception):
    """The deed that asked the question is over."""


class _Sequel(Driver):
    """Follows the tape, then `forks`. Whoever is asked after that declines."""

    def __init__(
        self, fight: Fight, tape: list[Json], forks: Forks, target: int, secret: bool
    ) -> None:
        super().__init__(fight, tape, Generator(0), [])
        self.forks = forks
        self.target, self.secret = NOBODY, secret
        self._target_id = target  # it may not have joined the fight yet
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
            self.target = self.fight.fighters[self._target_id]
            if self.secret:
                strip_defences(self.target)
            self.asked_at, self.hp = self.depth, self.target.hp
            self.was_up = self.target.status == UP
        return entry

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        if self.asked_at is None:
            return super().roll(roll, who, purpose)
        blow = purpose in (ATTACK, DAMAGE) and who is not self.target
        # Until the blow lands, a check can still turn it aside.
        averts = purpose in (REACTION, SAVE) or (purpose == CHECK and self.target.hp == self.hp)
        if not (blow or averts) or (self.hp and not self.target.hp):
            return next(iter(roll.outcomes().weights))
        return self.forks.roll(roll)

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

    def report(self, census: Census) -> None:
        if self.asked_at is None:
            raise DivergedError
        loss, dropped = max(0, self.hp - self.target.hp), self.was_up and self.target.status != UP
        census.add(self.forks, loss, self.hit, self.critical, dropped, self.total)


@dataclass(frozen=True)
class _Start:
    """Where a replay begins: an order, the fight just before it, and the tape used up by then."""

    fight: Fight
    order: Order
    played: int = 0
    autopilot: dict[int, Tactics] = field(default_factory=dict)


class _Scout(Driver):
    """Replays the whole action once, to find the innermost order that asks the question."""

    def __init__(self, start: _Start, tape: list[Json]) -> None:
        super().__init__(start.fight.copy(), tape, Generator(0), [])
        self.starts = [(-1, start)]

    def takes(self, order: Order) -> None:
        start = _Start(self.fight.copy(), order, self._played, dict(self.autopilot))
        self.starts.append((self.depth, start))

    def finish(self, outer: int) -> None:
        super().finish(outer)
        if self.starts[-1][0] == self.depth:
            self.starts.pop()


def choice_odds(fight: Fight, journal: Journal, seat: Seat) -> list[Json]:
    """For each of the seat's answers, what the question's target stands to lose.

    Empty if no answer changes that, or if the branches are too many to count at once.
    """
    question = journal.document["question"]
    if not question or question["form"] != "choice" or question["target"] < 0:
        return []
    target = fight.fighter(question["target"])
    results = _counted(fight, journal, not seat.reads(target)) if seat.knows(fight, target) else {}
    outlooks = [
        outlook(results[option.who.id, option.answer], target, seat) | {"line": option.line}
        for option in options(fight, question, seat)
        if results
    ]
    return outlooks if any(each["mean"] for each in outlooks) else []


@lru_cache(maxsize=2)
def _counted(fight: Fight, journal: Journal, secret: bool) -> dict[tuple[int, str], Forecast]:
    """By creature and answer. Each command makes a new `Fight`, so seats can share the count."""
    question, attempt = journal.document["question"], Attempt(**journal.document["pending"])
    if attempt.line == OPENING:
        return {}
    base = Codec(fight.game).decode(journal.before(1 + attempt.earlier)["fight"])
    deadline, results = process_time() + _PATIENCE, {}
    try:
        start = _Start(base, order_in(base, attempt.line, Words("en", fight.game.catalogues)))
        scout = _Scout(start, attempt.tape)
        with suppress(WaitingError):
            _play(scout, start.order)
        start = scout.starts[-1][1]
        for option in options(fight, question, GM):
            answer = {"asked": question["kind"], "who": option.who.id, "answer": option.answer}
            tape = [*attempt.tape[start.played :], answer]
            counted = _count(start, tape, question["target"], secret, deadline)
            results[option.who.id, option.answer] = counted
    except (TooManyBranchesError, DivergedError, RefusedError):
        return {}
    return results


def _play(driver: Driver, order: Order) -> None:
    fight = driver.fight
    english = Words("en", fight.game.catalogues)
    driver.take_aside = lambda line: carry_out(driver, order_in(fight, line, english))
    twin = transplant(order, fight)
    twin.via, twin.path = order.via, order.path
    carry_out(driver, twin)
    advance(driver)


def _count(start: _Start, tape: list[Json], target: int, secret: bool, deadline: float) -> Forecast:
    forks, census = Forks(), Census()
    for twin in forks.branches(start.fight):
        if process_time() > deadline:
            raise TooManyBranchesError
        branch = _Sequel(twin, tape, forks, target, secret)
        branch.autopilot = dict(start.autopilot)
        with suppress(_SettledError):
            _play(branch, start.order)
        branch.report(census)
    return census.forecast()
