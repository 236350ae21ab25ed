"""The campaign's page, and what its browser can ask of the server."""

import asyncio
from functools import partial

from babel.dates import format_datetime
from nicegui import ui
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
from fracas.core.editions import full_title, game_keys
from fracas.core.play.game import Game
from fracas.core.schema.reading import Tree
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.encounters.editions import EditionChoice
from fracas.files.encounters.encounter import Encounter, example, read_encounter
from fracas.files.encounters.uploads import only_character_sheets, read_upload
from fracas.files.formats import Document
from fracas.files.formats.errors import MEGABYTE
from fracas.locales import Message
from fracas.storage.data_folder import SUFFIX
from fracas.systems import find_game
from fracas.table.table import Table
from fracas.web.builder import drafts
from fracas.web.builder.checking import DraftCheck
from fracas.web.builder.kept_content import with_kept_copies
from fracas.web.builder.page import GameExamples, PageWithForms, games_with_examples
from fracas.web.builder.remote_calls import add_assets, remote_call
from fracas.web.campaign import hero_forms
from fracas.web.campaign.party_view import PartyView, party_view
from fracas.web.server.import_dialog import offer_parties, show_edition_notes, show_warnings
from fracas.web.server.pages import HomeCard, Visit, gm_page
from fracas.web.server.request_guard import MAX_UPLOAD_BYTES

_SHEETS = (".yaml", ".xlsx", ".csv")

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
        language = self.visit.language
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
            }
            for save in list_saves()
        ]

    def _at_the_table(self, save: SaveFile) -> bool:
        table = self.visit.room.table
        return table is not None and table.path == save.path

    def _table(self, save: SaveFile) -> Table:
        return self.visit.room.playing() if self._at_the_table(save) else Table.resume(save.path)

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
        return self.visit.words("saves.deleted", name=save.name, file=str(delete_save(save)))

    @remote_call
    async def export(self, id: str) -> None:
        save = find_save(id)
        ui.download.content(await asyncio.to_thread(export_save, save), save.file_name(SUFFIX))

    @remote_call
    def bring_in(self) -> str:
        name, data = self.one_upload()
        return self.visit.words("campaign.saves.imported", name=import_save(data, name).name)

    @remote_call
    def download_log(self, id: str, players: bool) -> None:
        save = find_save(id)
        log = log_as_markdown(self._table(save), self.visit.language, players=players)
        ui.download.content(log, save.file_name(".md"))

    # Parties

    def _party(self, id: str) -> Party:
        return Party.open(id, language=self.visit.language)

    def _shown(self, party: Party) -> PartyView:
        return party_view(party, self.visit.language)

    @remote_call
    def camp(self, id: str) -> PartyView:
        return self._shown(self._party(id))

    @remote_call
    def form_party(self, name: str, source: str, detail: str, edition: str = "") -> PartyView:
        """`detail` is the id of a fight, or else of a game. `edition` is for heroes with none."""
        heroes: Table | Encounter
        if source == FIGHT:
            heroes = self._table(find_save(detail, FIGHT))
        else:
            heroes = self._heroes_from(source, find_game(detail, edition))
        party = Party.form(name, heroes, language=self.visit.language)
        show_warnings(self.visit, party.warnings)
        return self._shown(party)

    def _heroes_from(self, source: str, game: Game) -> Encounter:
        words, system = self.visit.words, game.id
        if source == "upload":
            files = self.uploaded()
            wanted = None if only_character_sheets(files) else system
            files = with_kept_copies(files)
            return read_upload(files, wanted, words.language, EditionChoice(inherited=game))
        if source == "draft":
            draft = drafts.saved()
            if draft is None or not draft.combatants:
                raise InputError(Message("campaign.error.no_draft"))
            unmapped = draft.model_copy(update={"mapped": False})
            return drafts.encounter_of(unmapped, words("builder.untitled"), words.language)
        starters = self.forms(system, game.edition)["starters"]
        heroes = [{"base": each["name"]} for each in starters if each["side"] == HEROES]
        tree: Tree = {**game_keys(game), "combatants": heroes}
        encounter = read_encounter(Document(system, tree), language=words.language)
        if source == "nobody":
            encounter.fight.fighters.clear()  # a file must have someone in it; a party need not
        return encounter

    @remote_call
    def welcome(self, id: str, fight: str) -> PartyView:
        party = self._party(id)
        party.welcome(self._table(find_save(fight, FIGHT)))
        show_edition_notes(self.visit, party.warnings)
        return self._shown(party)

    @remote_call
    def change_edition(self, id: str, edition: str) -> PartyView:
        party = self._party(id)
        party.change_edition(edition)
        show_edition_notes(self.visit, party.warnings)
        return self._shown(party)

    @remote_call
    def do(self, id: str, line: str) -> PartyView:
        party = self._party(id)
        party.do(line)
        return self._shown(party)

    @remote_call
    def recruit_upload(self, id: str) -> PartyView:
        party = self._party(id)
        party.recruit(self._heroes_from("upload", party.live.fight.game))
        show_warnings(self.visit, party.warnings)
        return self._shown(party)

    @remote_call
    def place_upload(self) -> None:
        """Files dropped on the list of saves, where no party is open."""
        files = self.uploaded()
        if not only_character_sheets(files):
            raise InputError(Message("import.sheets_only"))
        offer_parties(self.visit, read_upload(files, None, self.visit.language))

    @remote_call
    def sheet(self, id: str, hero: str) -> Tree:
        return hero_forms.hero_form(self._party(id), hero)

    @remote_call
    def check_sheet(self, id: str, form: Tree) -> DraftCheck:
        return hero_forms.check_hero(self._party(id), form, self.visit.language)

    @remote_call
    def save_sheet(self, id: str, hero: str, form: Tree) -> PartyView:
        """With no `hero`, it is a newcomer's."""
        party = self._party(id)
        if hero:
            hero_forms.edit_hero(party, hero, form)
        else:
            hero_forms.add_hero(party, form, self.visit.language)
        return self._shown(party)

    @remote_call
    def download_heroes(self, id: str, suffix: str) -> None:
        if suffix in _SHEETS:
            name = find_save(id, PARTY).file_name(suffix)
            ui.download.content(self._party(id).export(suffix), name)

    @remote_call
    def enter(self, id: str, name: str, beside: bool) -> None:
        """An example by its name, or with none, the encounter that was uploaded."""
        party, language = self._party(id), self.visit.language
        if name:
            encounter = example(name, language)
        else:
            choice = EditionChoice(inherited=party.live.fight.game)
            encounter = read_upload(with_kept_copies(self.uploaded()), None, language, choice)
        entered = party.enter(encounter, beside=beside)
        show_edition_notes(self.visit, party.warnings, partial(self.visit.start, entered))
