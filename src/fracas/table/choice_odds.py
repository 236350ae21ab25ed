"""The exact odds of each answer to a pending reaction, as a seat may know them."""

from collections.abc import Generator
from contextlib import suppress
from functools import lru_cache
from time import process_time

from fracas.core.branching import Forecast
from fracas.core.codec import Json
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY
from fracas.core.questions import NO
from fracas.errors import RefusedError
from fracas.table.answers import options
from fracas.table.driver import DivergedError
from fracas.table.fates import Stakes, forecasts
from fracas.table.journal import Journal
from fracas.table.previews import outlook
from fracas.table.seats import Seat
from fracas.table.sequels import Start, starts

_PATIENCE = 3.0  # seconds of work


class Count:
    """The odds of every answer, by creature and answer. It can be worked at a little at a time."""

    def __init__(self, question: Json, answers: dict[tuple[int, str], Start], secret: bool) -> None:
        self.results: dict[tuple[int, str], list[Forecast]] = {}
        self._steps = self._each_branch(question, answers, secret)
        self._time_left = _PATIENCE

    def work(self, seconds: float) -> bool:
        """True once there is no more to do. A count that is given up has no results."""
        began, done = process_time(), True
        with suppress(DivergedError, RefusedError):
            for _ in self._steps:
                if process_time() - began > min(seconds, self._time_left):
                    done = False
                    break
        self._time_left -= process_time() - began
        if self._time_left <= 0:
            self._steps.close()
        return done

    def _each_branch(
        self, question: Json, answers: dict[tuple[int, str], Start], secret: bool
    ) -> Generator[None, None, None]:
        target, results = question["target"], {}
        # Whoever strikes at a creature that gave an opening does not stand in for it.
        shields = target != question["whom"]
        for (who, answer), start in answers.items():
            steps_in = shields and answer != NO and who not in (target, NOBODY.id)
            stakes = Stakes((target, who) if steps_in else (target,), secret)
            results[who, answer] = yield from forecasts(start, stakes)
        self.results = results


def count_for(fight: Fight, journal: Journal, seat: Seat) -> Count | None:
    """None unless the seat has a choice to make about a creature that it knows."""
    question = journal.document["question"]
    if not question or question["form"] != "choice" or question["target"] < 0:
        return None
    target = fight.fighter(question["target"])
    if not seat.knows(fight, target) or not options(fight, question, seat):
        return None
    return _shared(fight, journal, not seat.reads(target))


@lru_cache(maxsize=2)
def _shared(fight: Fight, journal: Journal, secret: bool) -> Count:
    """Each command makes a new `Fight`, so seats can share the count."""
    return Count(journal.document["question"], starts(fight, journal), secret)


def choice_odds(fight: Fight, journal: Journal, seat: Seat) -> list[Json]:
    """For each of the seat's answers, what the question's target stands to lose.

    `instead` is the same for whoever answers, if that draws harm onto them. The list is empty if
    nobody is at risk, or if the branches are too many to count.
    """
    count = count_for(fight, journal, seat)
    if count is None or not (count.work(_PATIENCE) and count.results):
        return []
    question, outlooks = journal.document["question"], []
    target = fight.fighter(question["target"])
    for option in options(fight, question, seat):
        first, *others = count.results[option.who.id, option.answer]
        instead = next((outlook(each, option.who, seat) for each in others if each.hit), None)
        outlooks.append(outlook(first, target, seat) | {"line": option.line, "instead": instead})
    return outlooks if any(each["mean"] or each["instead"] for each in outlooks) else []
