"""The builder's page, and what its browser can ask of the server."""

import asyncio
from collections.abc import Mapping

from typing_extensions import TypedDict

from fracas.campaign import PARTY, Party, list_saves
from fracas.core.play.game import Game
from fracas.core.schema.reading import Tree
from fracas.errors import FracasError, InputError
from fracas.files.content import content_game
from fracas.files.encounters.encounter import example, inheriting
from fracas.files.encounters.file_kinds import FileKind
from fracas.files.encounters.maps import MAX_PICTURE_BYTES, MAX_SIDE
from fracas.files.encounters.uploads import read_upload
from fracas.files.formats import MAX_MAP_BYTES
from fracas.files.formats.errors import MEGABYTE
from fracas.library import drafts, kept_content, uploaded_maps
from fracas.library.adding import Delivery, kinds_among
from fracas.library.draft_party import party_of, up_to_date, with_party
from fracas.library.drafts import Draft, DraftMap
from fracas.library.encounters import open_draft, save_draft
from fracas.library.exporting import draft_as_a_file
from fracas.library.from_encounter import draft_of
from fracas.library.library import Library, find
from fracas.library.maps_and_pictures import Upload, keep_map
from fracas.library.uploaded_maps import MapSketch
from fracas.locales import Message, Vocabulary, Words
from fracas.simulator.balancing.balance import MEASURES
from fracas.simulator.balancing.scaling_foes import LEVERS
from fracas.storage import records
from fracas.storage.records import ENCOUNTER, MAP, Record
from fracas.systems import find_game
from fracas.web.builder import sending_out
from fracas.web.builder.adding_creatures import with_creatures
from fracas.web.builder.checking import DraftCheck, check
from fracas.web.builder.dropped_files import read_creatures, take_files
from fracas.web.builder.form_types import GameForms
from fracas.web.builder.forms import forms_of, label
from fracas.web.builder.listing import ListedRecord, listed
from fracas.web.builder.map_geometry import MapGeometry, geometry_of
from fracas.web.builder.newer_content import with_copy
from fracas.web.builder.page_with_forms import GameExamples, games_with_examples
from fracas.web.builder.page_with_simulations import PageWithSimulations
from fracas.web.builder.remote_calls import remote_call
from fracas.web.server.downloads import download
from fracas.web.server.import_dialog import show_warnings
from fracas.web.server.pages import HomeCard, Visit, gm_page, installed_games

_PREPARED = 8  # encounters listed at once


class PartyName(TypedDict):
    id: str
    name: str
    system: str
    edition: str


class MapLimits(TypedDict):
    vtt: int
    picture: int


class DraftWithCopy(TypedDict):
    draft: Tree
    changes: list[str]


class OpenDraft(TypedDict):
    id: str
    revision: int  # 0 until it is first saved
    draft: Tree  # a `Draft`, dumped


class StoredDraft(DraftCheck):
    """Its `id` is a new one if another tab had saved the encounter meanwhile."""

    id: str
    revision: int
    name: str


class BuilderOpening(OpenDraft):
    forms: GameForms
    problem: str  # why the encounter could not be opened
    games: list[GameExamples]
    parties: list[PartyName]
    sides: dict[str, str]  # by each folded spelling
    levers: list[tuple[str, str]]
    measures: list[tuple[str, str]]
    max_side: int
    megabytes: MapLimits


@gm_page("builder", HomeCard("construction", "builder.title", "builder.pitch"))
def builder(visit: Visit) -> None:
    with visit.layout(visit.words("builder.title"), wide=True):
        BuilderPage(visit)


class BuilderPage(PageWithSimulations):
    """Its address may name an `encounter`, or ask for a `new` one. Otherwise it opens the latest.

    A new one may be given a `system` and its `edition`, a `party` or a `map`.
    """

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        problem = "\n".join(Library(visit.language).warnings)
        self._switch_to(None, self.blank(next(iter(installed_games()))))
        try:
            self._open_as_asked(visit.request.query_params)
        except FracasError as error:
            problem = error.say(visit.language)
        opening: BuilderOpening = {
            **self._open(),
            "forms": forms_of(self._game, visit.language),
            "problem": problem,
            "games": games_with_examples(visit.language),
            "parties": [
                {"id": save.id, "name": save.name, "system": game.id, "edition": game.edition}
                for save in list_saves(PARTY)
                if (game := save.game)
            ],
            "sides": Vocabulary().spellings("side"),
            "levers": [(lever, label(visit.words, lever, "lever")) for lever in LEVERS],
            "measures": [
                (each, visit.words("result.heroes_win" if each == "win" else f"result.{each}"))
                for each in MEASURES
            ],
            "max_side": MAX_SIDE,
            "megabytes": {
                "vtt": MAX_MAP_BYTES // MEGABYTE,
                "picture": MAX_PICTURE_BYTES // MEGABYTE,
            },
        }
        super().__init__(visit, "builder", opening)

    @property
    def _game(self) -> Game:
        return self._draft.game

    def _open_as_asked(self, asked: Mapping[str, str]) -> None:
        party = Party.open(asked["party"]) if "party" in asked else None
        with records.reading() as library:
            latest = next(iter(library.search(kind=ENCOUNTER)), None)
            map = library.latest(find(library, asked["map"]))["map"] if "map" in asked else None
        if "encounter" in asked:
            self.open_saved(asked["encounter"])
        elif "system" in asked:
            self.open_blank(asked["system"], asked.get("edition", ""))
        elif party is not None:
            self.open_blank(party.live.fight.game.id, party.live.fight.game.edition)
        elif latest is not None and "new" in asked:
            self.open_blank(latest.system, latest.edition)
        elif latest is not None:
            self.open_saved(latest.id)
        if party is not None:
            self._draft = with_party(self._draft, party, beside=False)
        if map is not None:
            self._draft = self._draft.model_copy(update={"map": DraftMap(**map)})

    def _switch_to(self, record: Record | None, draft: Draft) -> OpenDraft:
        """With no record, it is a new encounter. The one that was open stays in the library."""
        self._draft = up_to_date(draft.model_copy(update={"edition": draft.game.edition}))
        self.open_encounter = record.id if record else records.new_id()
        self._revision, self._saved_here = record.revision if record else 0, False
        return self._open()

    def _open(self) -> OpenDraft:
        draft = self._draft.model_dump()
        return {"id": self.open_encounter, "revision": self._revision, "draft": draft}

    @remote_call
    def store(self, draft: object, edited: int, changed: bool) -> StoredDraft:
        """Every other call is about the draft that was last stored. `edited` has its form open."""
        self._draft, name = drafts.validated(draft), ""
        if changed:
            id, revision = self.open_encounter, self._revision
            saved = save_draft(id, revision, self._draft, typing_on=self._saved_here)
            self.open_encounter, self._revision, self._saved_here = saved.id, saved.revision, True
            name = saved.name
        checked = check(self._draft, self.visit.language, edited)
        return {**checked, "id": self.open_encounter, "revision": self._revision, "name": name}

    @remote_call
    def is_behind(self) -> bool:
        """Has the encounter been saved from elsewhere since?"""
        with records.reading() as library:
            record = library.get(self.open_encounter)
        return record is not None and record.revision != self._revision

    @remote_call
    def prepared(self, text: str) -> list[ListedRecord]:
        with records.reading() as library:
            return listed(library.search(text, ENCOUNTER)[:_PREPARED], self.visit.words)

    @remote_call
    def blank(self, system: str, edition: str = "") -> Draft:
        game = find_game(system, edition)
        return Draft(system=game.id, edition=game.edition)

    @remote_call
    def with_edition(self, edition: str) -> Draft:
        return drafts.with_edition(self._draft, edition)

    @remote_call
    def open_blank(self, system: str, edition: str = "") -> OpenDraft:
        return self._switch_to(None, self.blank(system, edition))

    @remote_call
    def open_another(self) -> OpenDraft:
        """For the same game and party."""
        draft, party = self.blank(self._draft.system, self._draft.edition), party_of(self._draft)
        return self._switch_to(None, with_party(draft, party, beside=False) if party else draft)

    @remote_call
    def open_saved(self, id: str) -> OpenDraft:
        if (found := open_draft(id)) is None:
            raise InputError(Message("library.error.encounter_gone"))
        return self._switch_to(*found)

    @remote_call
    def open_example(self, name: str) -> OpenDraft:
        """One of the draft's game keeps the draft's edition."""
        language = self.visit.language
        draft = draft_of(inheriting(example(name, language), self._game, language), language)
        return self._switch_to(save_draft(records.new_id(), 0, draft), draft)

    @remote_call
    def open_upload(self) -> OpenDraft:
        files, language = self.uploaded(), self.visit.language
        encounter = read_upload(kept_content.with_kept_copies(files), None, language)
        added = Delivery(encounters=[encounter]).keep(language)
        show_warnings(self.visit, [*map(self.visit.words.say, added.notes), *encounter.warnings])
        return self.open_saved(added.records[0].id)

    @remote_call
    async def with_dropped(self) -> Draft:
        """Creatures join the draft, and a map becomes its own. The rest goes where it belongs."""
        files = self.uploaded()
        kinds = list(kinds_among(files).values())
        if kinds in ([FileKind.MAP], [FileKind.PICTURE]):
            map = await self._kept_map(*next(iter(files.items())))
            return self._draft.model_copy(update={"map": map, "mapped": True})
        if kinds == [FileKind.CONTENT] or {FileKind.CREATURES, FileKind.CHARACTERS} & set(kinds):
            return await self._with_files(files, hostile=False)
        await take_files(self, files)
        return self._draft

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
        download(self.visit, kept_content.name_of(system), kept_content.archive_of(system))

    @remote_call
    async def with_upload(self, hostile: bool) -> Draft:
        return await self._with_files(self.uploaded(), hostile)

    async def _with_files(self, files: dict[str, bytes], hostile: bool) -> Draft:
        """A draft with nobody in it yet takes the game of the character sheets that it is sent."""
        draft, language = self._draft, self.visit.language
        (name, data), *others = files.items()
        if not others and (owner := content_game(data, name)) and owner.id == draft.system:
            draft, changes = with_copy(draft, name, data, language)
            kept_now = self.visit.words("builder.content.now_kept", file=name)
            show_warnings(self.visit, [kept_now, *changes])
            return draft
        upload = await read_creatures(self, files, self._game, any_game=not draft.combatants)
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
        return with_party(self._draft, Party.open(id), beside=beside)

    @remote_call
    async def uploaded_map(self) -> DraftMap:
        return await self._kept_map(*self.one_upload())

    async def _kept_map(self, name: str, data: bytes) -> DraftMap:
        upload = await asyncio.to_thread(Upload, name, data)
        with records.writing() as library:
            upload.keep(library, MAP)
        return upload.map

    @remote_call
    def keep_map(self) -> None:
        name = self._draft.name.strip() or self.visit.words("builder.map.title")
        with records.writing() as library:
            keep_map(library, name, self._draft.map)

    @remote_call
    def kept_map(self, id: str) -> DraftMap:
        with records.reading() as library:
            return DraftMap(**library.latest(find(library, id))["map"])

    @remote_call
    def sketch(self, digest: str, file: str) -> MapSketch:
        return uploaded_maps.sketch_of(DraftMap(digest=digest, file=file))

    @remote_call
    def geometry(self, map: object) -> MapGeometry:
        draft = drafts.validated({"system": self._draft.system, "map": map})
        return geometry_of(draft.system, draft.map, self.visit.language)

    @remote_call
    def download(self) -> None:
        download(self.visit, *draft_as_a_file(self._draft, self.visit.language))

    @remote_call
    async def play(self) -> None:
        await sending_out.play(self, self._draft)
