"""Replays the pending action with each possible answer, to see what would follow from it."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Unpack

from fracas.core.branching import copy_order
from fracas.core.codec import Codec
from fracas.core.play.actions import Order, carry_out
from fracas.core.play.questions import NO, Question
from fracas.core.play.tally import Tally
from fracas.core.rules.turns import advance
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.simple import Tactics
from fracas.dice import Generator
from fracas.errors import RefusedError
from fracas.locales import Words
from fracas.table.commands.answers import answer_entry, possible_answers
from fracas.table.commands.running import OPENING, Attempt, order_in
from fracas.table.history.journal import Journal
from fracas.table.history.records import QuestionDetails, TapeEntry
from fracas.table.history.tape import DivergedError, Driver, WaitingError
from fracas.table.seats import GM


class ReplayDoneError(Exception):
    """Ends a replay early, once what it was run for is known."""


@dataclass(frozen=True)
class ReplayStart:
    """Where a replay begins: an order, the fight just before it, and the tape from there on."""

    fight: Fight
    order: Order
    tape: list[TapeEntry]
    autopilot: dict[int, Tactics] = field(default_factory=dict)


class AnswerReplay(Driver):
    """Follows the tape to the end of the order that asked. Anyone asked after that declines."""

    def __init__(self, start: ReplayStart, twin: Fight) -> None:
        super().__init__(twin, start.tape, Generator(0), [])
        self.autopilot = dict(start.autopilot)
        self.asked_at: int | None = None  # the depth of that order, once the tape has run out
        self._order = start.order

    def play(self) -> None:
        with suppress(ReplayDoneError):
            _play(self, self._order)
        if self.asked_at is None:
            raise DivergedError

    def answered(self) -> None:
        """The tape has just given its last answer."""

    def hear(self, kind: str, who: Fighter, whom: Fighter, amount: int, what: str) -> None:
        """Something has happened since."""

    def emit(
        self,
        kind: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        if self.asked_at is not None:
            self.hear(kind, who, whom, amount, what)

    def answer(
        self, question: Question, form: str, **details: Unpack[QuestionDetails]
    ) -> TapeEntry:
        if self.asked_at is not None:
            who, first = next(iter(details["choices"]), (NOBODY.id, NO))
            return {"who": who, "answer": NO if question.optional else first}
        entry = super().answer(question, form, **details)
        if entry is self.tape[-1]:
            self.asked_at = self.depth
            self.answered()
        return entry

    def tally(self, owner: Fighter, purpose: str) -> Tally:
        return Tally(None, self)

    def finish(self, outer: int) -> None:
        super().finish(outer)
        if self.asked_at is not None and self.depth < self.asked_at:
            raise ReplayDoneError


class _OrderFinder(Driver):
    """Replays the whole action once, to find the innermost order that asks the question."""

    def __init__(self, start: ReplayStart) -> None:
        super().__init__(start.fight.copy(), start.tape, Generator(0), [])
        self.starts = [(-1, start)]

    def takes(self, order: Order) -> None:
        super().takes(order)
        start = ReplayStart(self.fight.copy(), order, self.unplayed, dict(self.autopilot))
        self.starts.append((self.depth, start))

    def finish(self, outer: int) -> None:
        super().finish(outer)
        if self.starts[-1][0] == self.depth:
            self.starts.pop()


@lru_cache(maxsize=1)
def replay_starts(fight: Fight, journal: Journal) -> dict[tuple[int, str], ReplayStart]:
    """By creature and answer. Each command makes a new `Fight`, so seats can share them."""
    question = journal.question
    if not question or question["form"] != "choice":
        return {}
    attempt = Attempt(**journal.document["pending"])
    if attempt.line == OPENING:
        return {}
    base = Codec(fight.game).decode(journal.before(1 + attempt.back)["fight"])
    try:
        order = order_in(base, attempt.line, Words("en", fight.game.catalogues))
        finder = _OrderFinder(ReplayStart(base, order, attempt.tape))
        with suppress(WaitingError):
            _play(finder, order)
    except (DivergedError, RefusedError):
        return {}
    start, found = finder.starts[-1][1], {}
    for possible in possible_answers(fight, question, GM):
        answer = answer_entry(question, possible.who, possible.answer)
        found[possible.who.id, possible.answer] = replace(start, tape=[*start.tape, answer])
    return found


def _play(driver: Driver, order: Order) -> None:
    fight = driver.fight
    english = Words("en", fight.game.catalogues)
    driver.take_aside = lambda line: carry_out(driver, order_in(fight, line, english))
    twin = copy_order(order, fight)
    twin.via, twin.path = order.via, order.path
    carry_out(driver, twin)
    advance(driver)
