"""What to simulate, as plain data that can be sent to a worker, and the batch that comes back."""

import json
import threading
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from time import perf_counter
from typing import TYPE_CHECKING

from fracas.core.codec import Codec
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.simulator.playing.adventuring_day import Day, creature_key
from fracas.simulator.playing.totals import CreatureKey, Totals
from fracas.systems import game_named_in

if TYPE_CHECKING:
    from fracas.files.creatures.party_places import Start

PartyPlaces = tuple[tuple[int, ...], tuple["Start", ...]]  # their squares, and how they start

# Tactics and maps keep caches. Threads would gain nothing by sharing them at the same time.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Scenario:
    encoded: tuple[str, ...]  # each fight, in JSON
    seed: int
    max_rounds: int
    rests: tuple[str, ...]  # one between each fight and the next
    party_at: tuple[PartyPlaces, ...]  # what each file keeps for heroes who come
    pictures: tuple[str, ...] = ()  # the maps' own, kept aside for a replay: they are heavy
    portraits: tuple[tuple[str, str], ...] = ()  # likewise: sheets' sources, without and with
    had_vision: bool = False

    @property
    def fights(self) -> list[Fight]:
        return _decoded(self.encoded)

    def day(self) -> Day:
        return Day(self.fights, self.seed, self.max_rounds, list(self.rests), self.next_encounter)

    def next_encounter(self, stage: int, party: list[Fighter]) -> Fight:
        from fracas.files.creatures.between_fights import with_heroes

        last, fight = self.fights[stage - 1 : stage + 1]
        squares, starts = self.party_at[stage]
        return with_heroes(
            fight, party, squares=squares, starts=starts, square_metres=last.square_metres
        )

    def creatures(self) -> list[tuple[CreatureKey, Fighter]]:
        """The heroes of the first encounter, who replace those of the others, and every foe."""
        return [
            (creature_key(fighter, stage), fighter)
            for stage, fight in enumerate(self.fights)
            for fighter in fight.fighters
            if fighter.wave or not (stage and fighter.hero)
        ]

    def opening_of(self, number: int) -> tuple[Fight, int, int, int]:
        """The last encounter of that day as it began, the dice, its index, and its turns."""
        with _ONE_AT_A_TIME:
            day = self.day()
            openings: list[tuple[Fight, int]] = []
            day.openings = openings
            day.play(number)
        return (*openings[-1], day.played[-1].stage, day.played[-1].turns)


@lru_cache(maxsize=128)  # as many as `weigh` plays in turn
def _decoded(encoded: tuple[str, ...]) -> list[Fight]:
    documents = [json.loads(text) for text in encoded]
    return [Codec(game_named_in(each)).decode(each) for each in documents]


@dataclass
class Batch:
    """The same fight numbers, played under one scenario or under two that are compared."""

    totals: list[Totals]
    patterns: Counter[tuple[bool, ...]] = field(
        default_factory=Counter
    )  # who won under each scenario
    seconds: float = 0.0

    @property
    def fights(self) -> int:
        return self.totals[0].fights

    def add(self, other: "Batch") -> None:
        for mine, theirs in zip(self.totals, other.totals, strict=True):
            mine.add(theirs)
        self.patterns.update(other.patterns)


def play_batch(scenarios: tuple[Scenario, ...], first: int, count: int) -> Batch:
    with _ONE_AT_A_TIME:
        days = [scenario.day() for scenario in scenarios]
        start = perf_counter()
        totals, won = zip(*(day.run(first, count) for day in days), strict=True)
        return Batch(list(totals), Counter(zip(*won, strict=True)), perf_counter() - start)
