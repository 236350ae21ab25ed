"""Computes odds in short slices on the event loop, so that no other request waits."""

import asyncio
from collections.abc import Callable
from time import monotonic

from fracas.core.branching import OddsCount
from fracas.table.seats import Seat
from fracas.web.server.room import Room

# In seconds.
_SLICE = 0.002
_EXACT_PREVIEW = 0.11
_EXACT_ANSWERS = 3.0
_SAMPLING = 0.06


async def for_line(room: Room, token: str, seat: Seat, line: str, wait: bool) -> None:
    """Afterwards, a view has the line's odds at once."""
    counts = room.previewed[token] = room.counts(seat, line)
    patience = float("inf") if wait else _EXACT_PREVIEW
    await _count(room, counts, patience, lambda: room.previewed[token] == counts)
    _ensure_sampled(room.counts(seat, line))


async def for_answers(room: Room, seat: Seat) -> None:
    await _count(room, room.counts(seat), _EXACT_ANSWERS, lambda: True)
    _ensure_sampled(room.counts(seat))


async def _count(
    room: Room, counts: list[OddsCount], patience: float, wanted: Callable[[], bool]
) -> None:
    """Exactly for so long; then whatever is unfinished is sampled."""
    fight = room.playing().live.fight
    for step, seconds in ((OddsCount.work, patience), (OddsCount.sample, _SAMPLING)):
        deadline = monotonic() + seconds
        while unfinished := [count for count in counts if not count.done]:
            if monotonic() > deadline or not wanted() or room.playing().live.fight is not fight:
                break
            for count in unfinished:
                step(count, _SLICE / len(unfinished))
            await asyncio.sleep(0)


def _ensure_sampled(counts: list[OddsCount]) -> None:
    """The fight may have moved on meanwhile, and a view would finish a count with no sample."""
    for count in counts:
        count.sample(_SLICE)
