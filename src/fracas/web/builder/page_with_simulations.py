"""What the builder asks of the simulator about its draft."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from fracas import compiled_build
from fracas.campaign.calibration import calibration_of
from fracas.errors import InputError
from fracas.files.formats.disk import file_name
from fracas.library.draft_party import party_of
from fracas.library.drafts import Draft
from fracas.locales import Message, Words
from fracas.web.builder import simulations
from fracas.web.builder.background_jobs import BackgroundJob
from fracas.web.builder.forms import label
from fracas.web.builder.live_verdict import LiveVerdict
from fracas.web.builder.page_with_forms import PageWithForms
from fracas.web.builder.remote_calls import remote_call
from fracas.web.builder.simulations import RunSummary
from fracas.web.server.downloads import download
from fracas.web.server.pages import Visit


class PageWithSimulations(PageWithForms):
    _draft: Draft

    def __init__(self, visit: Visit, page: str, opening: Mapping[str, object]) -> None:
        super().__init__(visit, page, opening)
        self._job: BackgroundJob | None = None
        self._last_run: simulations.FinishedRun | None = None
        self._verdict = LiveVerdict(lambda edit, verdict: self.tell("verdict", [edit, verdict]))
        self.client.on_delete(self.stop)

    @remote_call
    def tactics(self) -> list[tuple[str, str]]:
        words = Words(self.visit.language, self._draft.game.catalogues)
        return [(id, label(words, id, "tactics")) for id in self._draft.game.tactics]

    @remote_call
    async def simulate(self, fights: int, tactics: str, mistakes: float | None) -> RunSummary:
        return await self._simulate_in_job(simulations.simulated, fights, tactics, mistakes)

    @remote_call
    async def weigh(self, fights: int, tactics: str, mistakes: float | None) -> RunSummary:
        return await self._simulate_in_job(simulations.weighed, fights, tactics, mistakes)

    @remote_call
    async def balance(self, *settings: object) -> RunSummary:
        """They are those of `simulations.balanced`, from the target on."""
        return await self._simulate_in_job(simulations.balanced, *settings)

    @remote_call
    async def calibrate(self) -> str:
        party, language = self._draft.party, self.visit.language
        told: str = await self._run_job(simulations.calibrated, party, language)
        return told

    @remote_call
    async def trial_notes(self) -> list[str]:
        """Which build is in use, and the party's own mistakes."""
        words, party = self.visit.words, party_of(self._draft)
        calibration = party and calibration_of(party)
        build = words(f"simulate.build.{await asyncio.to_thread(compiled_build.in_use)}")
        return [build, calibration.say(words.language) if calibration else ""]

    @remote_call
    async def verdict(self, edit: int) -> None:
        await self._verdict.follow(self._draft, self.visit.language, edit)

    @remote_call
    def stop(self) -> None:
        self._verdict.stop()
        if self._job is not None:
            self._job.stop()

    @remote_call
    def download_report(self) -> None:
        if self._last_run is not None:
            name = file_name(self._draft.name, self._draft.system, ".html")
            download(self.visit, name, self._last_run.report.encode())

    @remote_call
    async def replay(self, fight: str) -> None:
        path = await self._run_job(simulations.replayed, self._last_run, self.visit.language, fight)
        self.visit.room.resume(path)
        self.visit.go()

    async def _simulate_in_job(
        self, job: Callable[..., simulations.FinishedRun], *settings: object
    ) -> RunSummary:
        run: simulations.FinishedRun = await self._run_job(
            job, self._draft, self.visit.language, *settings
        )
        self._last_run = run
        return run.shown

    async def _run_job(self, work: Callable[..., Any], *arguments: object) -> Any:
        if self._job is not None:
            raise InputError(Message("builder.error.busy"))
        self._verdict.stop()
        self._job = BackgroundJob(lambda done, total: self.tell("progress", [done, total]))
        try:
            return await self._job.run(work, *arguments)
        finally:
            self._job = None
