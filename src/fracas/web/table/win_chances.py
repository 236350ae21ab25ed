"""Each side's chance to win from here, by simulating the rest of the fight in another process."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from time import monotonic

from typing_extensions import TypedDict

from fracas.compiled_build import use_in_new_processes
from fracas.core.codec import Codec, Json
from fracas.core.state.fight import Fight
from fracas.locales import Words
from fracas.systems import game_named_in

_FIGHTS = 2000
_PATIENCE = 4.0  # seconds


class OutcomeChance(TypedDict):
    """How often the fights ended that way, from 0 to 1, and the confidence interval in words."""

    label: str
    rate: float
    interval: str


class WinChancesReply(TypedDict):
    fights: int
    chances: list[OutcomeChance]
    rounds: str
    assumptions: list[str]


async def win_chances(fight: Fight, language: str) -> WinChancesReply:
    """A thread would share the grid's caches with the table, and hold it up."""
    await asyncio.to_thread(use_in_new_processes)
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    try:
        encoded = Codec(fight.game).encode(fight)
        return await asyncio.wrap_future(pool.submit(_play_out, encoded, language))
    finally:
        pool.shutdown(wait=False)


def _play_out(encoded: Json, language: str) -> WinChancesReply:
    from fracas.simulator import simulate
    from fracas.simulator.reports import text_report
    from fracas.simulator.reports.assumptions import assumptions

    game = game_named_in(encoded)
    words, deadline = Words(language, game.catalogues), monotonic() + _PATIENCE
    result = simulate(
        Codec(game).decode(encoded),
        fights=_FIGHTS,
        stop=lambda: monotonic() > deadline,
        language=language,
    )
    return {
        "fights": result.fights,
        "chances": [
            {"label": label, "rate": each.rate, "interval": text_report.span(words, each.interval)}
            for label, each in text_report.chances(result)
        ],
        "rounds": text_report.rounds_line(result),
        "assumptions": assumptions(result, ids=False),
    }
