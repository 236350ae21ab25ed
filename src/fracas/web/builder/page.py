"""The builder's page, and what its browser can ask of the server."""

import asyncio
from collections.abc import Callable
from typing import Any

from nicegui import ui
from typing_extensions import TypedDict

from fracas.campaign import PARTY, Party, list_saves
from fracas.core.editions import edition_names
from fracas.core.play.game import Game
from fracas.core.schema.reading import Tree
from fracas.dice import COMPILED
from fracas.errors import FracasError, InputError
from fracas.files.bundled_content import examples, in_language, read_bundled
from fracas.files.content import MAX_CONTENT_BYTES, content_game
from fracas.files.content.sources import MAX_CONTENT_FILES
from fracas.files.creatures.building import creature_model, usual_reading
from fracas.files.creatures.key_types import key_types
from fracas.files.creatures.portraits import shrunk
from fracas.files.encounters.editions import EditionChoice
from fracas.files.encounters.encounter import Encounter, example, inheriting, quick_by_default
from fracas.files.encounters.maps import MAX_PICTURE_BYTES, MAX_SIDE
from fracas.files.encounters.templates import template_spreadsheet
from fracas.files.encounters.uploads import only_character_sheets, read_upload
from fracas.files.formats import MAX_MAP_BYTES, read_bytes, write_yaml
from fracas.files.formats.disk import file_name
from fracas.files.formats.errors import MEGABYTE
from fracas.locales import Message, Words
from fracas.simulator.balancing.scaling_foes import LEVERS
from fracas.systems import find_game
from fracas.web.builder import drafts, kept_content, simulations, uploaded_maps
from fracas.web.builder.adding_creatures import with_creatures
from fracas.web.builder.background_jobs import BackgroundJob
from fracas.web.builder.checking import DraftCheck, check
from fracas.web.builder.content_listing import Listing, ReadPick, listing_of, read_pick
from fracas.web.builder.drafts import Draft, DraftMap
from fracas.web.builder.form_entries import form_entry
from fracas.web.builder.form_types import GameForms
from fracas.web.builder.forms import forms_of, game_title, label
from fracas.web.builder.from_encounter import draft_of
from fracas.web.builder.newer_content import replace_copy, with_copy
from fracas.web.builder.remote_calls import RemotePage, remote_call
from fracas.web.builder.simulations import RunSummary
from fracas.web.builder.uploaded_maps import MapSketch
from fracas.web.server.import_dialog import show_warnings
from fracas.web.server.pages import HomeCard, Visit, gm_page, installed_games
from fracas.web.server.request_guard import MAX_UPLOAD_BYTES


class ExampleName(TypedDict):
    id: str
    name: str


class GameExamples(TypedDict):
    id: str
    title: str
    editions: list[tuple[str, str]]  # ids and names, the default first; none if it has only one
    examples: list[ExampleName]


class PartyName(TypedDict):
    id: str
    name: str
    system: str
    edition: str


class MapLimits(TypedDict):
    vtt: int
    picture: int


class KeptCopy(TypedDict):
    listing: Listing | None
    limits: str  # of an upload
    problem: str


class DraftWithCopy(TypedDict):
    draft: Tree
    changes: list[str]


class BuilderOpening(TypedDict):
    draft: Tree  # a `Draft`, dumped
    forms: GameForms
    problem: str  # why the last draft could not be opened
    games: list[GameExamples]
    parties: list[PartyName]
    levers: list[tuple[str, str]]
    slow: str
    max_side: int
    megabytes: MapLimits


@gm_page("builder", HomeCard("construction", "builder.title", "builder.pitch"))
def builder(visit: Visit) -> None:
    with visit.layout(visit.words("builder.title"), wide=True):
        BuilderPage(visit)


def games_with_examples(language: str) -> list[GameExamples]:
    return [
        {
            "id": game.id,
            "title": game_title(game, language),
            "editions": edition_names(game, language),
            "examples": [
                {"id": f"{game.id}/{id}", "name": in_language(read_bundled(path), language)["name"]}
                for id, path in examples(game).items()
            ],
        }
        for game in installed_games().values()
    ]


class PageWithForms(RemotePage):
    """What any page with a creature's form needs."""

    @remote_call
    def forms(self, system: str, edition: str = "") -> GameForms:
        return forms_of(find_game(system, edition), self.visit.language)

    @remote_call
    def unfold(self, system: str, block: object, key: str = "", edition: str = "") -> Any:
        """A creature, or with `key`, one of its weapons, abilities or items."""
        game = find_game(system, edition)
        creature = creature_model(game)
        model = key_types(creature)[key].entry if key else creature
        return form_entry(model or creature, block, usual_reading(game, self.visit.language))

    @remote_call
    async def kept_copy(self, system: str, edition: str) -> KeptCopy:
        game, listing, problem = find_game(system, edition), None, ""
        try:
            if kept_content.is_kept(game.id):
                listing = await listing_of(kept_content.content_of(game), self.visit.language)
        except FracasError as error:
            problem = error.say(self.visit.language)
        limits = {"size": MAX_UPLOAD_BYTES // MEGABYTE, "files": MAX_CONTENT_FILES}
        told = self.visit.words("builder.content.limits", **limits)
        return {"listing": listing, "limits": told, "problem": problem}

    @remote_call
    def keep_copy(self, system: str, edition: str) -> list[str]:
        """Gives what has changed."""
        game = find_game(system, edition)
        return replace_copy(*self.one_upload(), game, [], self.visit.language)[1]

    @remote_call
    def read_pick(self, system: str, edition: str, under: str, pick: Tree) -> ReadPick | None:
        content = kept_content.content_of(find_game(system, edition))
        return read_pick(content, under, pick, self.visit.language)

    @remote_call
    async def uploaded_picture(self) -> str:
        name, data = self.one_upload()
        return await asyncio.to_thread(shrunk, data, name)

    @remote_call
    def download_template(self, system: str, edition: str = "") -> None:
        game = find_game(system, edition)
        ui.download.content(
            template_spreadsheet(game, ".xlsx", self.visit.language), f"{game.id}.xlsx"
        )


class BuilderPage(PageWithForms):
    def __init__(self, visit: Visit) -> None:
        self._job: BackgroundJob | None = None
        self._last_run: simulations.FinishedRun | None = None
        self._draft, problem = self.blank(next(iter(installed_games()))), ""
        try:
            draft = drafts.saved() or self._draft
            # Kept even if its edition refuses what a member of its party has become.
            self._draft = draft.model_copy(update={"edition": draft.game.edition})
            self._draft = drafts.up_to_date(self._draft)
            uploaded_maps.forget_all_but(draft.map)
        except FracasError as error:
            problem = error.say(visit.language)
        opening: BuilderOpening = {
            "draft": self._draft.model_dump(),
            "forms": forms_of(self._game, visit.language),
            "problem": problem,
            "games": games_with_examples(visit.language),
            "parties": [
                {"id": save.id, "name": save.name, "system": game.id, "edition": game.edition}
                for save in list_saves(PARTY)
                if (game := save.game)
            ],
            "levers": [(lever, label(visit.words, lever, "lever")) for lever in LEVERS],
            "slow": "" if COMPILED else visit.words("simulate.uncompiled"),
            "max_side": MAX_SIDE,
            "megabytes": {
                "vtt": MAX_MAP_BYTES // MEGABYTE,
                "picture": MAX_PICTURE_BYTES // MEGABYTE,
            },
        }
        super().__init__(visit, "builder", opening)
        self.client.on_delete(self.stop)

    @property
    def _game(self) -> Game:
        return self._draft.game

    def _encounter(self) -> Encounter:
        words = self.visit.words
        return drafts.encounter_of(self._draft, words("builder.untitled"), words.language)

    def _file_name(self, suffix: str) -> str:
        return file_name(self._draft.name, self._draft.system, suffix)

    @remote_call
    def store(self, draft: object, edited: int = -1) -> DraftCheck:
        """Every other call is about the draft that was last stored. `edited` has its form open."""
        self._draft = drafts.validated(draft)
        drafts.save(self._draft)
        return check(self._draft, self.visit.language, edited)

    @remote_call
    def blank(self, system: str, edition: str = "") -> Draft:
        game = find_game(system, edition)
        return Draft(system=game.id, edition=game.edition)

    @remote_call
    def with_edition(self, edition: str) -> Draft:
        return drafts.with_edition(self._draft, edition)

    @remote_call
    def open_example(self, name: str) -> Draft:
        """One of the draft's game keeps the draft's edition."""
        language = self.visit.language
        return draft_of(inheriting(example(name, language), self._game, language), language)

    @remote_call
    def open_upload(self) -> Draft:
        files, language = self.uploaded(), self.visit.language
        encounter = read_upload(kept_content.with_kept_copies(files), None, language)
        draft = draft_of(encounter, language)
        show_warnings(self.visit, [*self._keep_copy_of(encounter), *encounter.warnings])
        return draft

    def _keep_copy_of(self, encounter: Encounter) -> list[str]:
        if encounter.content is None:
            return []
        name, game = encounter.content.name, encounter.fight.game
        data = encounter.opener(name, MAX_CONTENT_BYTES)
        changes = replace_copy(name, data, game, [], self.visit.language)[1]
        return changes and [self.visit.words("builder.content.now_kept", file=name), *changes]

    @remote_call
    def with_copy(self) -> DraftWithCopy:
        draft, changes = with_copy(self._draft, *self.one_upload(), self.visit.language)
        return {"draft": draft.model_dump(), "changes": changes}

    @remote_call
    def without_copy(self) -> Draft:
        kept_content.forget(self._game.id)
        return self._draft.model_copy(update={"content": False})

    @remote_call
    def download_copy(self) -> None:
        system = self._game.id
        ui.download.content(kept_content.archive_of(system), kept_content.name_of(system))

    @remote_call
    def with_upload(self, hostile: bool) -> Draft:
        """A draft with nobody in it yet takes the game of the character sheets that it is sent."""
        files, draft, language = self.uploaded(), self._draft, self.visit.language
        (name, data), *others = files.items()
        if not others and (owner := content_game(data, name)) and owner.id == draft.system:
            draft, changes = with_copy(draft, name, data, language)
            kept_now = self.visit.words("builder.content.now_kept", file=name)
            show_warnings(self.visit, [kept_now, *changes])
            return draft
        any_game = not draft.combatants and only_character_sheets(files)
        choice = EditionChoice(inherited=self._game)
        files = kept_content.with_kept_copies(files)
        upload = read_upload(files, None if any_game else draft.system, language, choice)
        game = upload.fight.game
        if game.id != draft.system:
            kept = draft.model_dump(include={"name", "notes", "map", "mapped"})
            draft = Draft(system=game.id, edition=game.edition, **kept)
        draft, warnings = with_creatures(draft, upload, hostile, language)
        show_warnings(
            self.visit, [*upload.warnings, *map(Words(language, game.catalogues).say, warnings)]
        )
        return draft

    @remote_call
    def with_party(self, id: str, beside: bool) -> Draft:
        return drafts.with_party(self._draft, Party.open(id), beside=beside)

    @remote_call
    async def uploaded_map(self) -> DraftMap:
        return await asyncio.to_thread(uploaded_maps.store_map, *self.one_upload())

    @remote_call
    def sketch(self, digest: str) -> MapSketch:
        return uploaded_maps.sketch_of(DraftMap(digest=digest))

    @remote_call
    def download(self) -> None:
        text = write_yaml(drafts.tree_of(drafts.up_to_date(self._draft)))
        ui.download.content(text, self._file_name(".yaml"))

    @remote_call
    def download_map(self) -> None:
        map = self._draft.map
        ui.download.content(read_bytes(drafts.folder() / map.digest, MAX_MAP_BYTES), map.file)

    @remote_call
    def play(self) -> None:
        self.visit.room.start(quick_by_default(self._encounter()))
        self.visit.go()

    @remote_call
    def tactics(self) -> list[tuple[str, str]]:
        words = Words(self.visit.language, self._game.catalogues)
        return [(id, label(words, id, "tactics")) for id in self._game.tactics]

    @remote_call
    async def simulate(self, fights: int, tactics: str) -> RunSummary:
        return await self._simulate_in_job(simulations.simulated, fights, tactics)

    @remote_call
    async def balance(
        self, target: float, levers: list[str], fine: bool, tactics: str
    ) -> RunSummary:
        return await self._simulate_in_job(simulations.balanced, target, levers, fine, tactics)

    @remote_call
    def stop(self) -> None:
        if self._job is not None:
            self._job.stop()

    @remote_call
    def download_report(self) -> None:
        if self._last_run is not None:
            ui.download.content(self._last_run.report, self._file_name(".html"))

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
        self._job = BackgroundJob(lambda done, total: self.tell("progress", [done, total]))
        try:
            return await self._job.run(work, *arguments)
        finally:
            self._job = None
