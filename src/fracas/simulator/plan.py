"""A run as plain data, which is all that a worker is given."""

import json
import secrets
import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from os import PathLike
from time import perf_counter
from typing import TYPE_CHECKING, Protocol, TypeAlias, runtime_checkable

from fracas.core.codec import Codec, Json
from fracas.core.fight import CAMP, Fight
from fracas.core.fighter import Fighter
from fracas.errors import InputError
from fracas.locales import Message, Term, Vocabulary, fold
from fracas.simulator.day import NO_REST, RESTS, Day, who_is
from fracas.simulator.totals import Totals, Who
from fracas.systems import find_game

if TYPE_CHECKING:
    from fracas.files.encounter import Encounter


class _Live(Protocol):
    @property
    def fight(self) -> Fight: ...

    @property
    def question(self) -> Json | None: ...


@runtime_checkable
class AtTable(Protocol):
    """A `Table`, which lies above the simulator and so cannot be named here."""

    @property
    def live(self) -> _Live: ...


One: TypeAlias = "Encounter | AtTable | Fight | str | PathLike[str]"
Subject: TypeAlias = "One | Sequence[One]"

MAX_ROUNDS = 10_000
MAX_ENCOUNTERS = 100
# Tactics and maps keep caches. Threads would gain nothing by sharing them at the same time.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Plan:
    encoded: tuple[str, ...]  # each fight, in JSON
    seed: int
    max_rounds: int
    rests: tuple[str, ...]  # one between each fight and the next
    party_at: tuple[tuple[int, ...], ...]  # the squares that each file keeps for heroes who come
    pictures: tuple[str, ...] = ()  # the maps' own, kept aside for a replay: they are heavy

    @property
    def fights(self) -> list[Fight]:
        return _decoded(self.encoded)

    def day(self) -> Day:
        return Day(self.fights, self.seed, self.max_rounds, list(self.rests), self.lead_in)

    def lead_in(self, stage: int, party: list[Fighter]) -> Fight:
        from fracas.files.carrying import with_heroes  # slow to import, and only a day needs it

        last, fight = self.fights[stage - 1 : stage + 1]
        squares = self.party_at[stage]
        return with_heroes(fight, party, squares=squares, square_metres=last.square_metres)

    def cast(self) -> list[tuple[Who, Fighter]]:
        """The heroes of the first encounter, who replace those of the others, and every foe."""
        return [
            (who_is(fighter, stage), fighter)
            for stage, fight in enumerate(self.fights)
            for fighter in fight.fighters
            if not (stage and fighter.hero)
        ]

    def opening_of(self, number: int) -> tuple[Fight, int, int, int]:
        """The last encounter of that day as it began, the dice, its index, and its turns."""
        with _ONE_AT_A_TIME:
            day = self.day()
            openings: list[tuple[Fight, int]] = []
            day.openings = openings
            day.play(number)
        return (*openings[-1], day.bouts[-1].stage, day.bouts[-1].turns)


@lru_cache(maxsize=4)
def _decoded(encoded: tuple[str, ...]) -> list[Fight]:
    documents = [json.loads(text) for text in encoded]
    return [Codec(find_game(each["system"])).decode(each) for each in documents]


@dataclass
class Batch:
    """The same fight numbers, played under one plan or under two that are compared."""

    totals: list[Totals]
    patterns: Counter[tuple[bool, ...]] = field(default_factory=Counter)  # who won under each plan
    seconds: float = 0.0

    @property
    def fights(self) -> int:
        return self.totals[0].fights

    def add(self, other: "Batch") -> None:
        for mine, theirs in zip(self.totals, other.totals, strict=True):
            mine.add(theirs)
        self.patterns.update(other.patterns)


def play_batch(plans: tuple[Plan, ...], first: int, count: int) -> Batch:
    with _ONE_AT_A_TIME:
        days = [plan.day() for plan in plans]
        start = perf_counter()
        totals, won = zip(*(day.run(first, count) for day in days), strict=True)
        return Batch(list(totals), Counter(zip(*won, strict=True)), perf_counter() - start)


def whole(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        shown = str(value)[:40]
        raise InputError(Message("simulate.not_whole", name=name, word=shown, low=low, high=high))
    return value


def fresh_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else whole("seed", seed, -(2**128), 2**128)


def plan_for(
    subject: Subject,
    seed: int,
    max_rounds: int,
    rest: str | Sequence[str] = NO_REST,
    tactics: str | None = None,
    language: str | None = None,
) -> Plan:
    several = isinstance(subject, Sequence) and not isinstance(subject, str)
    listed = list(subject) if several else [subject]  # type: ignore[arg-type]
    whole("encounters", len(listed), 1, MAX_ENCOUNTERS)
    opened = [_opened(each, language) for each in listed]
    fights = [fight for fight, _ in opened]
    _check_day(fights)
    encoded = [Codec(fight.game).encode(fight) for fight in fights]
    if tactics is not None:
        chosen = one_of(tactics, "tactics", list(fights[0].game.tactics), fights[0])
        for fighter in (each for fight in encoded for each in fight["fighters"].values()):
            fighter["sheet"]["tactics"] = chosen
    pictures = [(fight["layout"] or {}).pop("picture", "") for fight in encoded]
    plan = Plan(
        tuple(map(json.dumps, encoded)),
        seed,
        whole("max_rounds", max_rounds, 1, MAX_ROUNDS),
        _rests(rest, fights),
        tuple(squares for _, squares in opened),
        tuple(pictures),
    )
    for stage in range(1, len(fights)):  # refuses now a map that has no room for them
        plan.lead_in(stage, [fighter for fighter in fights[0].fighters if fighter.hero])
    return plan


def require_heroes(fight: Fight) -> None:
    if not any(fighter.hero for fighter in fight.fighters):
        raise InputError(Message("simulate.needs_heroes", name=fight.name))


def _opened(subject: object, language: str | None) -> tuple[Fight, tuple[int, ...]]:
    from fracas.files.encounter import Encounter, load  # workers never read a file

    if isinstance(subject, str | PathLike):
        subject = load(subject, language)
    if isinstance(subject, Encounter):
        return subject.fight, subject.party_at
    if isinstance(subject, AtTable) and subject.live.fight.phase != CAMP:
        if subject.live.question:
            raise InputError(Message("simulate.answer_first", name=subject.live.fight.name))
        subject = subject.live.fight
    if isinstance(subject, Fight) and subject.phase != CAMP:
        return subject, ()
    raise InputError(Message("simulate.not_an_encounter", word=type(subject).__name__))


def _check_day(fights: list[Fight]) -> None:
    first = fights[0]
    if len({fighter.side for fighter in first.fighters}) < 2:
        raise InputError(Message("simulate.one_side", name=first.name))
    for fight in fights[1:]:
        require_heroes(first)
        if fight.game is not first.game:
            raise InputError(Message("simulate.two_games", name=fight.name, first=first.name))
        if all(fighter.hero for fighter in fight.fighters):
            raise InputError(Message("simulate.one_side", name=fight.name))
        if fight.round:
            raise InputError(Message("simulate.under_way", name=fight.name))


def _rests(rest: str | Sequence[str], fights: list[Fight]) -> tuple[str, ...]:
    gaps = len(fights) - 1
    typed = [rest] if isinstance(rest, str) else list(rest)
    rests = [one_of(word, "rest", RESTS, fights[0]) for word in typed]
    if len(rests) not in (1, gaps):
        raise InputError(Message("simulate.rest_count", given=len(rests), count=gaps))
    return tuple(rests * gaps if len(rests) == 1 else rests)


def one_of(typed: str, group: str, ids: Sequence[str], fight: Fight) -> str:
    vocabulary = Vocabulary(fight.game.catalogues)
    for id in ids:
        if fold(typed) in vocabulary.forms(group, id):
            return id
    choices = [Term(id, group) for id in ids]
    problem = Message("simulate.not_a_choice", name=group, word=typed[:40], choices=choices)
    raise InputError(problem, fight.game.catalogues)
