"""From a caller's arguments to a plan: all that is checked before a fight is played."""

import json
import secrets
from collections.abc import Sequence
from os import PathLike
from typing import Protocol, TypeAlias, runtime_checkable

from fracas.core.codec import Codec, Json
from fracas.core.state.fight import CAMP, Fight
from fracas.errors import InputError
from fracas.files.encounters.encounter import Encounter, load
from fracas.locales import Message, Term, Vocabulary, fold
from fracas.simulator.day import NO_REST, RESTS
from fracas.simulator.plan import Plan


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


def within(setting: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        name, shown = Message(f"simulate.setting.{setting}"), str(value)[:40]
        raise InputError(Message("simulate.not_whole", name=name, word=shown, low=low, high=high))
    return value


def fresh_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else within("seed", seed, -(2**128), 2**128)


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
    within("encounters", len(listed), 1, MAX_ENCOUNTERS)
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
        within("max_rounds", max_rounds, 1, MAX_ROUNDS),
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
    name = Message(f"simulate.setting.{group}")
    problem = Message("simulate.not_a_choice", name=name, word=typed[:40], choices=choices)
    raise InputError(problem, fight.game.catalogues)
