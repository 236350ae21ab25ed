"""The campaign's page, and what its browser can ask of the server."""

import asyncio

from babel.dates import format_datetime
from typing_extensions import TypedDict

from fracas.campaign import (
    FIGHT,
    PARTY,
    Party,
    SaveFile,
    delete_save,
    export_save,
    find_save,
    import_save,
    list_saves,
    log_as_markdown,
    rename_save,
)
from fracas.campaign.calibration import forget_calibration
from fracas.campaign.outings import outings_of
from fracas.core.editions import full_title, game_keys
from fracas.core.play.game import Game
from fracas.core.schema.reading import Tree
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.encounters.editions import EditionChoice
from fracas.files.encounters.encounter import Encounter, example, read_encounter
from fracas.files.encounters.file_kinds import FileKind
from fracas.files.encounters.uploads import read_upload
from fracas.files.formats import Document
from fracas.files.formats.errors import MEGABYTE
from fracas.library import drafts
from fracas.library.adding import kinds_among
from fracas.library.draft_party import with_party
from fracas.library.encounters import open_draft
from fracas.library.kept_content import with_kept_copies
from fracas.library.library import Library
from fracas.locales import Message
from fracas.storage.data_folder import SUFFIX
from fracas.storage.records import ENCOUNTER
from fracas.systems import find_game
from fracas.table.table import Table
from fracas.web.builder import sending_out
from fracas.web.builder.background_jobs import BackgroundJob
from fracas.web.builder.checking import DraftCheck
from fracas.web.builder.dropped_files import read_creatures, take_files
from fracas.web.builder.listing import ListedRecord, listed
from fracas.web.builder.page_with_forms import GameExamples, PageWithForms, games_with_examples
from fracas.web.builder.remote_calls import add_assets, remote_call
from fracas.web.builder.simulations import calibrated
from fracas.web.campaign import hero_forms
from fracas.web.campaign.party_view import PartyView, party_view
from fracas.web.server.downloads import download
from fracas.web.server.import_dialog import show_edition_notes, show_warnings
from fracas.web.server.pages import HomeCard, Visit, gm_page
from fracas.web.server.request_guard import MAX_UPLOAD_BYTES

_SHEETS = (".yaml", ".xlsx", ".csv")
_PREPARED = 6  # encounters listed at once

add_assets("campaign", __file__)


class ListedSave(TypedDict):
    id: str
    kind: str
    name: str
    system: str
    game: str  # its title, with its edition
    updated: str
    actions: int
    problem: str | None
    at_the_table: bool
    out: list[str]  # of a party, the fights that it has not come back from
    party: str  # of a fight, the id of the party that entered it


class CampaignOpening(TypedDict):
    saves: list[ListedSave]
    games: list[GameExamples]
    not_on_the_form: list[str]
    megabytes: int


@gm_page("campaign", HomeCard("groups", "campaign.title", "campaign.pitch"))
def campaign(visit: Visit) -> None:
    with visit.layout(visit.words("campaign.title")):
        CampaignPage(visit)


class CampaignPage(PageWithForms):
    """Saves are named by id, never by path. Each call opens its party afresh."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        opening: CampaignOpening = {
            "saves": self.saves(),
            "games": games_with_examples(visit.language),
            "not_on_the_form": hero_forms.NOT_ON_THE_FORM,
            "megabytes": MAX_UPLOAD_BYTES // MEGABYTE,
        }
        super().__init__(visit, "campaign", opening)

    # Saves

    @remote_call
    def saves(self) -> list[ListedSave]:
        language, saves = self.visit.language, list_saves()
        parties = {save.identity: save.id for save in reversed(saves) if save.kind == PARTY}
        return [
            {
                "id": save.id,
                "kind": save.kind,
                "name": save.name,
                "system": save.system,
                "game": full_title(game, language) if (game := save.game) else "",
                "updated": format_datetime(save.updated, "d MMM y, HH:mm", locale=language),
                "actions": save.actions,
                "problem": save.problem.say(language) if save.problem else None,
                "at_the_table": self._at_the_table(save),
                "out": [fight.id for fight in outings_of(save, saves)],
                "party": parties.get(save.party, ""),
            }
            for save in saves
        ]

    def _at_the_table(self, save: SaveFile) -> bool:
        table = self.visit.room.table
        return table is not None and table.path == save.path

    def _table(self, save: SaveFile) -> Table:
        return self.visit.room.opened(save.path)

    @remote_call
    def resume(self, id: str) -> None:
        if not self._at_the_table(save := find_save(id, FIGHT)):
            self.visit.room.resume(save.path)
        self.visit.go()

    @remote_call
    def rename(self, id: str, name: str) -> None:
        if self._at_the_table(save := rename_save(find_save(id), name)):
            self.visit.room.resume(save.path)

    @remote_call
    def discard(self, id: str) -> str:
        if self._at_the_table(save := find_save(id)):
            self.visit.room.clear()
        file = delete_save(save)
        self.visit.room.follow_party()
        return self.visit.words("saves.deleted", name=save.name, file=str(file))

    @remote_call
    async def export(self, id: str) -> None:
        save = find_save(id)
        download(self.visit, save.file_name(SUFFIX), await asyncio.to_thread(export_save, save))

    @remote_call
    async def bring_in(self) -> str:
        """Any other file than one save goes where it belongs."""
        files = self.uploaded()
        (name, data), *others = files.items()
        if others or not name.lower().endswith(SUFFIX):
            await take_files(self, files)
            return ""
        return self.visit.words("campaign.saves.imported", name=import_save(data, name).name)

    @remote_call
    def download_log(self, id: str, players: bool) -> None:
        save = find_save(id)
        log = log_as_markdown(self._table(save), self.visit.language, players=players)
        download(self.visit, save.file_name(".md"), log)

    # Parties

    def _party(self, id: str) -> Party:
        return Party.open(id, language=self.visit.language)

    def _shown(self, party: Party) -> PartyView:
        self.visit.room.follow_party()
        return party_view(party, self.visit.language)

    @remote_call
    def camp(self, id: str) -> PartyView:
        return self._shown(self._party(id))

    @remote_call
    async def form_party(self, name: str, source: str, detail: str, edition: str = "") -> PartyView:
        """`detail` is the id of a fight, or else of a game. `edition` is for heroes with none."""
        heroes: Table | Encounter
        if source == FIGHT:
            heroes = self._table(find_save(detail, FIGHT))
        else:
            heroes = await self._heroes_from(source, find_game(detail, edition))
        party = Party.form(name, heroes, language=self.visit.language)
        show_warnings(self.visit, party.warnings)
        return self._shown(party)

    async def _heroes_from(self, source: str, game: Game) -> Encounter:
        words, system = self.visit.words, game.id
        if source == "upload":
            return await read_creatures(self, self.uploaded(), game, any_game=True)
        if source == "draft":
            latest = Library().search(kind=ENCOUNTER)[:1]
            found = open_draft(latest[0].id) if latest else None
            if found is None or not found[1].creatures:
                raise InputError(Message("campaign.error.no_draft"))
            unmapped = found[1].model_copy(update={"mapped": False})
            return drafts.read_draft(unmapped, words("builder.untitled"), words.language)
        starters = self.forms(system, game.edition)["starters"]
        heroes = [{"base": each["name"]} for each in starters if each["side"] == HEROES]
        tree: Tree = {**game_keys(game), "combatants": heroes}
        encounter = read_encounter(Document(system, tree), language=words.language)
        if source == "nobody":
            encounter.fight.fighters.clear()  # a file must have someone in it; a party need not
        return encounter

    @remote_call
    async def welcome(self, id: str, fight: str) -> PartyView:
        table = self._table(find_save(fight, FIGHT))
        party = await sending_out.bring_back(self, id, table)
        if table.live.fight.game is not party.live.fight.game:
            show_edition_notes(self.visit, party.warnings)
        return self._shown(party)

    @remote_call
    def change_edition(self, id: str, edition: str) -> PartyView:
        party = self._party(id)
        party.change_edition(edition)
        show_edition_notes(self.visit, party.warnings)
        return self._shown(party)

    @remote_call
    async def calibrate(self, id: str) -> PartyView:
        await BackgroundJob(lambda *_: None).run(calibrated, id, self.visit.language)
        return self._shown(self._party(id))

    @remote_call
    def forget_mistakes(self, id: str) -> PartyView:
        party = self._party(id)
        forget_calibration(party)
        return self._shown(party)

    @remote_call
    def do(self, id: str, line: str) -> PartyView:
        party = self._party(id)
        party.do(line)
        return self._shown(party)

    @remote_call
    async def recruit_upload(self, id: str) -> PartyView:
        party = self._party(id)
        party.recruit(await self._heroes_from("upload", party.live.fight.game))
        show_warnings(self.visit, party.warnings)
        return self._shown(party)

    @remote_call
    async def take_dropped(self, id: str) -> None:
        """Creatures join the party that is open, if one is. The rest goes where it belongs."""
        files = self.uploaded()
        if not id or not {FileKind.CREATURES, FileKind.CHARACTERS} & set(
            kinds_among(files).values()
        ):
            await take_files(self, files)
            return
        party = self._party(id)
        party.recruit(await read_creatures(self, files, party.live.fight.game, any_game=True))
        show_warnings(self.visit, party.warnings)

    @remote_call
    def sheet(self, id: str, hero: str) -> Tree:
        return hero_forms.hero_form(self._party(id), hero)

    @remote_call
    def check_sheet(self, id: str, form: Tree, learnt: list[Tree]) -> DraftCheck:
        return hero_forms.check_hero(self._party(id), form, self.visit.language, learnt)

    @remote_call
    def save_sheet(self, id: str, hero: str, form: Tree, learnt: list[Tree]) -> PartyView:
        """With no `hero`, it is a newcomer's. `learnt` are conditions from the library."""
        party = self._party(id)
        if hero:
            hero_forms.edit_hero(party, hero, form, learnt)
        else:
            hero_forms.add_hero(party, form, self.visit.language, learnt)
        return self._shown(party)

    @remote_call
    def download_heroes(self, id: str, suffix: str) -> None:
        if suffix in _SHEETS:
            name = find_save(id, PARTY).file_name(suffix)
            download(self.visit, name, self._party(id).export(suffix))

    @remote_call
    def prepared(self, system: str, text: str) -> list[ListedRecord]:
        return listed(
            Library().search(text, kind=ENCOUNTER, system=system)[:_PREPARED], self.visit.words
        )

    @remote_call
    async def enter_prepared(self, id: str, encounter: str, beside: bool) -> None:
        """The encounter itself stays as it was prepared."""
        if (found := open_draft(encounter)) is None:
            raise InputError(Message("library.error.encounter_gone"))
        draft = found[1]
        if draft.party != id or not draft.places:
            draft = with_party(draft, self._party(id), beside=beside)
        await sending_out.play(self, draft, encounter)

    @remote_call
    async def enter(self, id: str, name: str, beside: bool) -> None:
        """An example by its name, or with none, the encounter that was uploaded."""
        language = self.visit.language
        if name:
            encounter = example(name, language)
        else:
            choice = EditionChoice(inherited=self._party(id).live.fight.game)
            encounter = read_upload(with_kept_copies(self.uploaded()), None, language, choice)
        party = await sending_out.back_at_camp(self, id)
        sending_out.start_with(self, party, party.enter(encounter, beside=beside))
