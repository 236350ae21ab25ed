"""The verdict beside a draft: rough at once, then tighter, and begun again at each edit."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from typing_extensions import TypedDict

from fracas import compiled_build
from fracas.errors import FracasError
from fracas.library.drafts import Draft
from fracas.locales import Words
from fracas.simulator.arguments import scenario_for
from fracas.simulator.playing.scenario import play_batch
from fracas.simulator.playing.totals import Totals
from fracas.simulator.reports import text_report
from fracas.simulator.reports.difficulty import difficulty, verdict_line
from fracas.simulator.reports.results import Results
from fracas.simulator.simulation import DEFAULT_ROUNDS
from fracas.web.builder.background_jobs import BackgroundJob, JobChannel
from fracas.web.builder.simulations import as_simulated, party_mistakes

_SEED = 1  # the same dice after each edit, so that a change in the verdict comes from the edit
_FEWEST, _SETTLED, _ENOUGH = 3, 100, 1000  # fights
_EVERY, _PATIENCE = 0.5, 30.0  # seconds


class Verdict(TypedDict):
    id: str
    line: str
    details: list[str]


class LiveVerdict:
    def __init__(self, show: Callable[[int, Verdict | None], object]) -> None:
        self._show = show
        self._job: BackgroundJob | None = None

    def stop(self) -> None:
        if self._job is not None:
            self._job.stop()

    async def follow(self, draft: Draft, language: str, edit: int) -> None:
        """`edit` comes back with each verdict, for the page to drop those of an older draft."""
        self.stop()
        self._job = BackgroundJob(lambda verdict: self._show(edit, verdict))
        with suppress(FracasError):  # simulating by hand says why
            await self._job.run(_tighten, draft, language)
            return
        self._show(edit, None)


def _tighten(channel: JobChannel, draft: Draft, language: str) -> None:
    if channel.stop():
        return
    mistakes, words = party_mistakes(draft), Words(language)
    scenario = scenario_for(as_simulated(draft, language), _SEED, DEFAULT_ROUNDS, mistakes=mistakes)
    notes = [words(f"simulate.build.{compiled_build.in_use()}")]
    if mistakes is not None:
        notes.insert(0, words("builder.trial.calibrated", share=words.percent(mistakes)))
    totals, start, told = Totals(), monotonic(), 0.0
    while not channel.stop():
        totals.add(play_batch((scenario,), totals.fights + 1, 1).totals[0])
        last = totals.fights == _ENOUGH or monotonic() - start > _PATIENCE
        if last or (totals.fights >= _FEWEST and monotonic() - told > _EVERY):
            channel.tell(_verdict(Results(scenario, totals, 0.0, False, language), notes))
            told = monotonic()
        if last:
            return


def _verdict(result: Results, notes: list[str]) -> Verdict:
    words = result.words
    label, chance = text_report.chances(result)[0]
    rate, span = words.percent(chance.rate), text_report.span(words, chance.interval)
    wins = words("builder.trial.chance", what=label, rate=rate, span=span)
    hp, resources = (words.percent(result.measure(each).rate) for each in ("hp", "resources"))
    cost = words("builder.trial.cost", hp=hp, resources=resources)
    played = "so_far" if result.fights >= _SETTLED else "too_few"
    so_far = words(f"builder.trial.{played}", count=result.fights)
    return {
        "id": difficulty(result)[0],
        "line": verdict_line(result),
        "details": [wins, cost, *text_report.stall_lines(result)[:1], so_far, *notes],
    }
