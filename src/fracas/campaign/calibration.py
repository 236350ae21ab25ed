"""`calibrate`: how often a table's players pass over what skilled tactics would do.

Each hero's first attack or ability of a round is set against the tactics' own, from the same state.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from os import PathLike
from typing import Any

from fracas.campaign.party import Party
from fracas.campaign.saves import FIGHT, list_saves
from fracas.core.codec import Codec, Json
from fracas.core.play.actions import Action, Order
from fracas.core.play.context import Context
from fracas.core.play.questions import Choice, Question
from fracas.core.state.conditions import CONTROLLED, SUMMONED
from fracas.core.state.fight import CAMP, Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.choosing.mistakes import LUCK
from fracas.dice import Generator, Roll
from fracas.errors import InputError
from fracas.locales import Message, Words
from fracas.simulator.confidence_intervals import Proportion
from fracas.simulator.playing.fight_loop import choice_for, order_for
from fracas.simulator.reports.text_report import span
from fracas.table.history.journal import Journal
from fracas.table.history.patches import patched
from fracas.table.history.records import RecordedEvent
from fracas.table.table import Table

MISTAKES = "mistakes"  # in a party's `Fight.campaign`
_CHOICES = ("attack", "uses", "uses_on")  # the events that tell of one
_TRIALS = 6  # of a sure mistake, to learn how often one would have shown
_ENOUGH_CHOICES = 20
Deed = tuple[str, int, str]  # an event's kind, its target and its weapon or ability


@dataclass(frozen=True)
class Calibration:
    """`choices` counts those in which a mistake could have shown."""

    mistakes: float
    interval: tuple[float, float]
    choices: int
    fights: int

    def as_dict(self) -> dict[str, Any]:
        """What `fracas calibrate --json` prints."""
        return asdict(self) | {"interval": list(self.interval)}

    def say(self, language: str | None = None) -> str:
        words = Words(language)
        figures = {"share": words.percent(self.mistakes), "span": span(words, self.interval)}
        found = words("calibrate.found", choices=self.choices, fights=self.fights, **figures)
        return f"{found} {words('calibrate.few')}" if self.choices < _ENOUGH_CHOICES else found

    def __str__(self) -> str:
        return self.say()


def calibrate(*saves: Table | str | PathLike[str]) -> Calibration:
    """The players' `mistakes` in saved fights. A party stands for all of its own, and remembers it.

    It has been checked against simulated players, and not against real tables.

    >>> import fracas
    >>> played = fracas.simulate(fracas.example("aubaine"), fights=1, seed=1)
    >>> calibrate(fracas.replay(played, 1)).mistakes
    0.0
    """
    tables = [each if isinstance(each, Table) else Table.resume(each) for each in saves]
    camps = [table for table in tables if table.live.fight.phase == CAMP]
    fights = [table for table in tables if table not in camps]
    fights += [Table.resume(path) for camp in camps for path in _fights_of(camp)]
    distinct = {table.live.journal.identity: table for table in fights}.values()
    judged = [each for table in distinct for each in _judged(table)]
    if not judged:
        raise InputError(Message("calibrate.no_choices"))
    differing = Proportion(sum(differs for differs, _ in judged), len(judged))
    showing = sum(shows for _, shows in judged) / len(judged)
    rate, low, high = (min(1.0, share / showing) for share in (differing.rate, *differing.interval))
    result = Calibration(rate, (low, high), len(judged), len(distinct))
    for camp in camps:
        _remember(camp, result)
    return result


def calibration_of(party: Party) -> Calibration | None:
    kept = party.live.fight.campaign.get(MISTAKES)
    return kept and Calibration(**kept | {"interval": tuple(kept["interval"])})


def forget_calibration(party: Party) -> None:
    _remember(party, None)


def _fights_of(camp: Table) -> Sequence[PathLike[str]]:
    own = camp.live.journal.identity
    return [save.path for save in list_saves(FIGHT) if save.party == own and not save.problem]


def _remember(camp: Table, result: Calibration | None) -> None:
    fight = camp.live.fight.copy()
    fight.campaign = fight.campaign | {MISTAKES: result.as_dict() if result else None}
    camp.live.record("note calibrate", [], fight)


def _judged(table: Table) -> Iterator[tuple[bool, float]]:
    """For each choice: was it another than the best, and how often a mistake there would show."""
    codec, met = Codec(table.live.fight.game), set[tuple[int, int]]()
    for before, events in _history(table.live.journal):
        chosen = [event for event in events if event["kind"] in _CHOICES]
        if not chosen or before["pending"]:
            continue
        fight = codec.decode(before["fight"])
        # An ally that it orders to strike, or a foe that reacts, has made no choice of its turn.
        actor = next((event["who"] for event in events if event["who"] in fight.actors), -1)
        first = next((event for event in chosen if event["who"] == actor >= 0), None)
        if first is None or (fight.round, first["who"]) in met:
            continue
        met.add((fight.round, first["who"]))
        hero, dice = fight.fighters[first["who"]], before["generator"]
        if hero.hero and not hero.has(SUMMONED) and hero.flagged(CONTROLLED) is None:
            best = _first_deed(fight, hero, dice, 0.0, 0)
            slips = [_first_deed(fight, hero, dice, 1.0, luck) for luck in range(_TRIALS)]
            if best is not None and (shows := sum(slip not in (best, None) for slip in slips)):
                yield (first["kind"], first["whom"], first["what"]) != best, shows / _TRIALS


def _history(journal: Journal) -> Iterator[tuple[Json, list[RecordedEvent]]]:
    """Each action, with the state before it. A replay not yet stepped through counts whole."""
    document = journal.before(journal.done - 1)
    for entry in journal.entries[1 : journal.done if journal.done > 1 else None]:
        yield document, entry.events
        document = patched(document, entry.forward)


def _first_deed(fight: Fight, hero: Fighter, dice: int, mistakes: float, luck: int) -> Deed | None:
    trial = fight.copy()
    trial.counters[LUCK] = luck
    actor = trial.fighters[hero.id]
    actor.sheet = replace(actor.sheet, tactics="skilled", mistakes=mistakes)
    ctx = _UntilFirstDeed(trial, actor, dice)
    with suppress(_DoneError):
        trial.game.tactics["skilled"].play(ctx, actor)
    return ctx.deed


class _DoneError(Exception):
    """The turn has shown its first choice."""


class _UntilFirstDeed(Context):
    def __init__(self, fight: Fight, actor: Fighter, dice: int) -> None:
        super().__init__(fight)
        self.deed: Deed | None = None
        self._actor, self._dice = actor, Generator(0)
        self._dice.state = dice

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        return roll.sample(self._dice)

    def pick(self, count: int) -> int:
        return self._dice.face(count) - 1

    def emit(
        self,
        kind: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        if kind in _CHOICES and who is self._actor:
            self.deed = (kind, whom.id, what)
            raise _DoneError

    def decide(self, question: Question) -> Choice:
        return choice_for(self.fight, question) or super().decide(question)

    def command(
        self, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        return order_for(self.fight, who, question, actions)
