"""The exact odds of each answer to a pending reaction: its sequel branches on each later roll."""

from functools import lru_cache
from time import process_time

from fracas.core.branching import Census, Forecast, TooManyBranchesError
from fracas.core.codec import Json
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, UP, Fighter
from fracas.core.forks import Forks
from fracas.core.modifiers import ATTACK, CHECK, DAMAGE, REACTION, SAVE
from fracas.core.questions import NO
from fracas.dice import Roll
from fracas.errors import RefusedError
from fracas.table.answers import options
from fracas.table.driver import DivergedError
from fracas.table.journal import Journal
from fracas.table.knowledge import strip_defences
from fracas.table.previews import outlook
from fracas.table.seats import Seat
from fracas.table.sequels import Sequel, Start, starts

_PATIENCE = 1.0  # seconds of work: the table waits while this counts


class _Fate:
    """What befalls one creature after the answer."""

    def __init__(self, who: Fighter) -> None:
        self.who, self.hp, self.was_up = who, who.hp, who.status == UP
        self.hit = self.critical = False
        self.total: int | None = None

    def hear(self, kind: str, amount: int) -> None:
        self.hit |= kind in ("hit", "critical", "damage")
        self.critical |= kind == "critical"
        if self.total is None and kind in ("hit", "critical", "miss"):
            self.total = amount

    def report(self, census: Census, forks: Forks) -> None:
        loss, dropped = max(0, self.hp - self.who.hp), self.was_up and self.who.status != UP
        census.add(forks, loss, self.hit, self.critical, dropped, self.total)


class _Branch(Sequel):
    """Takes from `forks` each roll that bears on the watched, of whom the target is the first."""

    def __init__(
        self, start: Start, twin: Fight, forks: Forks, watched: list[int], secret: bool
    ) -> None:
        super().__init__(start, twin)
        self.forks, self.watched, self.secret = forks, watched, secret
        self.fates: list[_Fate] = []

    def answered(self) -> None:
        if self.secret:
            strip_defences(self.fight.fighters[self.watched[0]])
        self.fates = [_Fate(self.fight.fighters[id]) for id in self.watched]

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        fates = self.fates
        if not fates:
            return super().roll(roll, who, purpose)
        blow = purpose in (ATTACK, DAMAGE) and any(who is not fate.who for fate in fates)
        # Until the blow lands, a check can still turn it aside.
        averts = purpose in (REACTION, SAVE) or (
            purpose == CHECK and all(fate.who.hp == fate.hp for fate in fates)
        )
        if not (blow or averts) or all(fate.hp and not fate.who.hp for fate in fates):
            return next(iter(roll.outcomes().weights))
        return self.forks.roll(roll)

    def emit(
        self,
        kind: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        for fate in self.fates:
            if whom is fate.who:
                fate.hear(kind, amount)


def choice_odds(fight: Fight, journal: Journal, seat: Seat) -> list[Json]:
    """For each of the seat's answers, what the question's target stands to lose.

    `instead` is the same for whoever answers, if that draws harm onto them. The list is empty if
    nobody is at risk, or if the branches are too many to count at once.
    """
    question = journal.document["question"]
    if not question or question["form"] != "choice" or question["target"] < 0:
        return []
    target = fight.fighter(question["target"])
    results = _counted(fight, journal, not seat.reads(target)) if seat.knows(fight, target) else {}
    outlooks = []
    for option in options(fight, question, seat) if results else ():
        first, *others = results[option.who.id, option.answer]
        instead = next((outlook(each, option.who, seat) for each in others if each.hit), None)
        outlooks.append(outlook(first, target, seat) | {"line": option.line, "instead": instead})
    return outlooks if any(each["mean"] or each["instead"] for each in outlooks) else []


@lru_cache(maxsize=2)
def _counted(fight: Fight, journal: Journal, secret: bool) -> dict[tuple[int, str], list[Forecast]]:
    """By creature and answer. Each command makes a new `Fight`, so seats can share the count."""
    question, deadline = journal.document["question"], process_time() + _PATIENCE
    target, results = question["target"], {}
    # Whoever strikes at a creature that gave an opening does not stand in for it.
    shields = target != question["whom"]
    try:
        for (who, answer), start in starts(fight, journal).items():
            steps_in = shields and answer != NO and who not in (target, NOBODY.id)
            watched = [target, who] if steps_in else [target]
            results[who, answer] = _count(start, watched, secret, deadline)
    except (TooManyBranchesError, DivergedError, RefusedError):
        return {}
    return results


def _count(start: Start, watched: list[int], secret: bool, deadline: float) -> list[Forecast]:
    forks, censuses = Forks(), [Census() for _ in watched]
    for twin in forks.branches(start.fight):
        if process_time() > deadline:
            raise TooManyBranchesError
        branch = _Branch(start, twin, forks, watched, secret)
        branch.play()
        for fate, census in zip(branch.fates, censuses, strict=True):
            fate.report(census, forks)
    return [census.forecast() for census in censuses]
