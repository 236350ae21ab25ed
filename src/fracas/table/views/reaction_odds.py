"""The odds of the HP lost after each answer to a pending reaction, as a seat may know them."""

from functools import lru_cache, partial
from typing import NamedTuple

from fracas.core.branching import Observer, OddsCount
from fracas.core.play.ability_use import Use
from fracas.core.play.questions import NO
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.dice import Roll
from fracas.errors import RefusedError
from fracas.table.commands.answers import possible_answers
from fracas.table.history.journal import Journal
from fracas.table.history.records import PendingQuestion
from fracas.table.history.tape import DivergedError
from fracas.table.seats import Seat
from fracas.table.views.answer_replay import AnswerReplay, ReplayStart, replay_starts
from fracas.table.views.known_fight import strip_defences
from fracas.table.views.preview_odds import LossOdds, loss_odds


class AnswerOdds(LossOdds):
    """What the question's target stands to lose after the answer that `line` gives.

    `instead` is the same for whoever answers, if that draws harm onto them.
    """

    line: str
    instead: LossOdds | None


class _AtRisk(NamedTuple):
    watched: tuple[int, ...]  # the target, then whoever might take its place
    secret: bool  # the target's defences are left out


class _WatchedReplay(AnswerReplay):
    """From the answer on, its rolls are those of a branch."""

    def __init__(self, start: ReplayStart, twin: Fight, at_risk: _AtRisk, watch: Observer) -> None:
        super().__init__(start, twin)
        self.at_risk, self.watch = at_risk, watch

    def answered(self) -> None:
        watched = [self.fight.fighters[id] for id in self.at_risk.watched]
        if self.at_risk.secret:
            strip_defences(watched[0])
        self.watch.start(watched)

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        if self.asked_at is None:
            return super().roll(roll, who, purpose)
        return self.watch.roll(roll, purpose)

    def pick(self, count: int) -> int:
        return super().pick(count) if self.asked_at is None else self.watch.pick(count)

    def mark(self) -> int:
        return self.watch.chance.passed

    def checkpoint(
        self, mark: int, use: Use, stage: str, done: int, creatures: list[Fighter]
    ) -> None:
        self.watch.checkpoint(self, mark, use, stage, done, creatures)

    def hear(self, kind: str, who: Fighter, whom: Fighter, amount: int, what: str) -> None:
        self.watch.hear(self, kind, who, whom, amount)


def _replay(start: ReplayStart, at_risk: _AtRisk, twin: Fight, watch: Observer) -> None:
    watch.work += len(start.tape)
    _WatchedReplay(start, twin, at_risk, watch).play()


def answer_counts(fight: Fight, journal: Journal, seat: Seat) -> dict[tuple[int, str], OddsCount]:
    """By creature and answer, if the seat has a choice to make about a creature that it knows."""
    question = journal.question
    if not question or question["form"] != "choice" or question["target"] < 0:
        return {}
    target = fight.fighter(question["target"])
    if not seat.knows(fight, target):
        return {}
    counts = _shared_counts(fight, journal, not seat.sees_numbers(target))
    own = [
        (possible.who.id, possible.answer) for possible in possible_answers(fight, question, seat)
    ]
    return {answer: counts[answer] for answer in own if answer in counts}


@lru_cache(maxsize=2)
def _shared_counts(
    fight: Fight, journal: Journal, secret: bool
) -> dict[tuple[int, str], OddsCount]:
    """Each command makes a new `Fight`, so seats can share the counts."""
    question, counts = journal.question, {}
    assert question is not None
    for (who, answer), start in replay_starts(fight, journal).items():
        target = question["target"]
        watched = (target, who) if _steps_in(question, who, answer) else (target,)
        trial = partial(_replay, start, _AtRisk(watched, secret))
        count = counts[who, answer] = OddsCount(start.fight, trial, shares_time=True)
        try:
            count.work(0)  # a tape that no longer plays fails in every branch
        except (DivergedError, RefusedError):
            return {}
    return counts


def _steps_in(question: PendingQuestion, who: int, answer: str) -> bool:
    """Whoever strikes at a creature that gave an opening does not stand in for it."""
    target = question["target"]
    return target != question["whom"] and answer != NO and who not in (target, NOBODY.id)


def choice_odds(fight: Fight, journal: Journal, seat: Seat) -> list[AnswerOdds]:
    """For each of the seat's answers. The list is empty if nobody is at risk."""
    counts, question = answer_counts(fight, journal, seat), journal.question
    if question is None or not counts:
        return []
    odds: list[AnswerOdds] = []
    for possible in possible_answers(fight, question, seat):
        who, target = possible.who, fight.fighter(question["target"])
        count, instead = counts[who.id, possible.answer], None
        if _steps_in(question, who.id, possible.answer) and (drawn := count.forecast(who.id)).hit:
            instead = loss_odds(drawn, who, seat)
        own = loss_odds(count.forecast(target.id), target, seat)
        odds.append({**own, "line": possible.line, "instead": instead})
    return odds if any(each["mean"] or each["instead"] for each in odds) else []
