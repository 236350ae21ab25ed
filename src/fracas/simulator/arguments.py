"""Checks the arguments of `simulate`, `compare` and `balance`, and makes a scenario of them."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from typing import Protocol, TypeAlias, runtime_checkable

from fracas.core.codec import Codec, Json
from fracas.core.editions import edition_term
from fracas.core.play.game import Game
from fracas.core.rules.joining import heroes_of
from fracas.core.schema.creature import PORTRAIT_START
from fracas.core.state.fight import CAMP, Fight
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.creatures.portraits import source_with
from fracas.files.encounters.editions import EditionChoice
from fracas.files.encounters.encounter import Encounter, inheriting, load_under
from fracas.limits import MAX_ROUNDS
from fracas.locales import Message, Term, Vocabulary, fold
from fracas.simulator.playing.adventuring_day import NO_REST, RESTS
from fracas.simulator.playing.scenario import PartyPlaces, Scenario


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


Playable: TypeAlias = "Encounter | AtTable | Fight | str | PathLike[str]"
Playables: TypeAlias = "Playable | Sequence[Playable]"

MAX_ENCOUNTERS = 100


def checked_integer(setting: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        name, shown = Message(f"simulate.setting.{setting}"), str(value)[:40]
        raise InputError(Message("simulate.not_whole", name=name, word=shown, low=low, high=high))
    return value


def fresh_seed(seed: int | None) -> int:
    return (
        secrets.randbelow(10**9)
        if seed is None
        else checked_integer("seed", seed, -(2**128), 2**128)
    )


def scenario_for(
    playable: Playables,
    seed: int,
    max_rounds: int,
    rest: str | Sequence[str] = NO_REST,
    tactics: str | None = None,
    language: str | None = None,
    mistakes: float | None = None,
) -> Scenario:
    several = isinstance(playable, Sequence) and not isinstance(playable, str)
    listed = list(playable) if several else [playable]  # type: ignore[arg-type]
    checked_integer("encounters", len(listed), 1, MAX_ENCOUNTERS)
    opened = [_opened(listed[0], None, language)]
    opened += [_opened(each, opened[0][0].game, language) for each in listed[1:]]
    fights = [fight for fight, _ in opened]
    _check_day(fights)
    encoded = [Codec(fight.game).encode(fight) for fight in fights]
    for each in encoded:
        each.pop("campaign", None)  # no party is out in a simulated fight
        each.pop("vision", None)  # tactics do not explore
    if tactics is not None:
        chosen = checked_choice(tactics, "tactics", list(fights[0].game.tactics), fights[0])
        for fighter in (each for fight in encoded for each in fight["fighters"].values()):
            fighter["sheet"]["tactics"] = chosen
    pictures = [(fight["layout"] or {}).pop("picture", "") for fight in encoded]
    portraits = _take_portraits(encoded)
    scenario = Scenario(
        tuple(map(json.dumps, encoded)),
        seed,
        checked_integer("max_rounds", max_rounds, 1, MAX_ROUNDS),
        _rests(rest, fights),
        tuple(places for _, places in opened),
        tuple(pictures),
        tuple(portraits.items()),
        any(fight.vision is not None for fight in fights),
    )
    if mistakes is not None:
        scenario = with_mistakes(scenario, mistakes)
    for stage in range(1, len(fights)):  # refuses now a map that has no room for them
        scenario.next_encounter(stage, heroes_of(fights[0]))
    return scenario


def with_mistakes(scenario: Scenario, mistakes: float) -> Scenario:
    """For the heroes, in place of their own."""
    if (
        isinstance(mistakes, bool)
        or not isinstance(mistakes, int | float)
        or not 0 <= mistakes <= 1
    ):
        raise InputError(Message("simulate.bad_mistakes"))
    encoded = [json.loads(each) for each in scenario.encoded]
    for fighter in (each for fight in encoded for each in fight["fighters"].values()):
        if fighter["side"] == HEROES:
            fighter["sheet"]["mistakes"] = float(mistakes)
    return replace(scenario, encoded=tuple(map(json.dumps, encoded)))


def _take_portraits(encoded: list[Json]) -> dict[str, str]:
    """Takes them out of the sheets. Gives each source that had one, by what is left of it."""
    taken: dict[str, str] = {}
    for sheet in (each["sheet"] for fight in encoded for each in fight["fighters"].values()):
        if PORTRAIT_START in (source := sheet.get("source", "")):
            sheet["source"] = source_with(source, "")
            taken.setdefault(sheet["source"], source)
    return taken


def require_heroes(fight: Fight) -> None:
    if not any(fighter.hero for fighter in fight.fighters):
        raise InputError(Message("simulate.needs_heroes", name=fight.name))


def _opened(playable: object, day: Game | None, language: str | None) -> tuple[Fight, PartyPlaces]:
    """A later encounter that names no edition takes that of its `day`."""
    if isinstance(playable, str | PathLike):
        playable = load_under(EditionChoice(inherited=day), playable, language)
    if isinstance(playable, Encounter):
        encounter = playable if day is None else inheriting(playable, day, language)
        return encounter.fight, (encounter.party_at, encounter.party_starts)
    if isinstance(playable, AtTable) and playable.live.fight.phase != CAMP:
        if playable.live.question:
            raise InputError(Message("simulate.answer_first", name=playable.live.fight.name))
        playable = playable.live.fight
    if isinstance(playable, Fight) and playable.phase != CAMP:
        return playable, ((), ())
    raise InputError(Message("simulate.not_an_encounter", word=type(playable).__name__))


def _check_day(fights: list[Fight]) -> None:
    first = fights[0]
    if len({fighter.side for fighter in first.fighters}) < 2:
        raise InputError(Message("simulate.one_side", name=first.name))
    for fight in fights[1:]:
        require_heroes(first)
        if fight.game.id != first.game.id:
            raise InputError(Message("simulate.two_games", name=fight.name, first=first.name))
        if fight.game is not first.game:
            editions = {"own": edition_term(first.game), "other": edition_term(fight.game)}
            problem = Message("edition.same_day", name=fight.name, first=first.name, **editions)
            raise InputError(problem, first.game.catalogues)
        if all(fighter.hero for fighter in fight.fighters):
            raise InputError(Message("simulate.one_side", name=fight.name))
        if fight.round:
            raise InputError(Message("simulate.under_way", name=fight.name))


def _rests(rest: str | Sequence[str], fights: list[Fight]) -> tuple[str, ...]:
    gaps = len(fights) - 1
    typed = [rest] if isinstance(rest, str) else list(rest)
    rests = [checked_choice(word, "rest", RESTS, fights[0]) for word in typed]
    if len(rests) not in (1, gaps):
        raise InputError(Message("simulate.rest_count", given=len(rests), count=gaps))
    return tuple(rests * gaps if len(rests) == 1 else rests)


def checked_choice(typed: str, group: str, ids: Sequence[str], fight: Fight) -> str:
    vocabulary = Vocabulary(fight.game.catalogues)
    for id in ids:
        if fold(typed) in vocabulary.forms(group, id):
            return id
    choices = [Term(id, group) for id in ids]
    name = Message(f"simulate.setting.{group}")
    problem = Message("simulate.not_a_choice", name=name, word=typed[:40], choices=choices)
    raise InputError(problem, fight.game.catalogues)
