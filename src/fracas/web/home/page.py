"""The GM's home page: the fight under way, the parties, what is prepared, then the examples."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from fracas.campaign import FIGHT, PARTY, SaveFile, find_save, list_saves
from fracas.campaign.outings import outings_of
from fracas.core.editions import full_title
from fracas.errors import FracasError
from fracas.files.encounters.encounter import example
from fracas.library.library import Library
from fracas.storage.records import ENCOUNTER
from fracas.web.builder import sending_out
from fracas.web.builder.dropped_files import take_files
from fracas.web.builder.listing import ListedRecord, listed, when
from fracas.web.builder.page_with_forms import GameExamples, games_with_examples
from fracas.web.builder.remote_calls import RemotePage, add_assets, remote_call
from fracas.web.server.pages import HOME_CARDS, Visit, gm_page
from fracas.web.table.screens import gm_table

_PARTIES = 4
_FIGHTS = 60
_PREPARED = 6

add_assets("home", __file__)


class SaveTile(TypedDict):
    id: str
    name: str
    detail: str
    out: str  # of a party, the fight that it is out in


class PageTile(TypedDict):
    slug: str
    icon: str
    title: str
    pitch: str


class HomeOpening(TypedDict):
    under_way: SaveTile | None
    over: bool  # a side has won it
    fights: list[SaveTile]
    parties: list[SaveTile]
    prepared: list[ListedRecord]
    more_prepared: int
    games: list[GameExamples]
    pages: list[PageTile]
    problem: str


@gm_page("")
def table_or_home(visit: Visit) -> None:
    if visit.room.table is None:
        home(visit)
    else:
        gm_table(visit)


@gm_page("home")
def home(visit: Visit) -> None:
    with visit.layout(visit.words("home.title")):
        HomePage(visit)


class HomePage(RemotePage):
    def __init__(self, visit: Visit) -> None:
        self.visit, words = visit, visit.words
        library, saves = Library(words.language), list_saves()
        try:
            prepared, problems = library.search(kind=ENCOUNTER), library.warnings
        except FracasError as error:
            prepared, problems = [], (error.say(words.language),)
        fights = [save for save in saves if save.kind == FIGHT]
        live = next((save for save in fights if str(save.path) == visit.room.access.fight), None)
        parties = [save for save in saves if save.kind == PARTY and not save.problem]
        table = visit.room.table
        opening: HomeOpening = {
            "under_way": self._tile(live, saves) if live else None,
            "over": table is not None and table.live.fight.winner() is not None,
            "fights": [self._tile(save, saves) for save in fights[:_FIGHTS] if save is not live],
            "parties": [self._tile(save, saves) for save in parties[:_PARTIES]],
            "prepared": listed(prepared[:_PREPARED], words),
            "more_prepared": len(prepared[_PREPARED:]),
            "games": games_with_examples(words.language),
            "pages": [
                {
                    "slug": f"{slug}?new" if slug == "builder" else slug,
                    "icon": card.icon,
                    "title": words(card.title),
                    "pitch": words(card.pitch),
                }
                for slug, card in HOME_CARDS.items()
            ],
            "problem": "\n".join(problems),
        }
        super().__init__(visit, "home", opening)

    def _tile(self, save: SaveFile, saves: Sequence[SaveFile]) -> SaveTile:
        words, game = self.visit.words, save.game
        detail = words("home.unreadable")
        if game is not None:
            detail = f"{full_title(game, words.language)} · {when(save.updated, words)}"
        out = ", ".join(fight.name for fight in outings_of(save, saves))
        return {"id": save.id, "name": save.name, "detail": detail, "out": out}

    @remote_call
    def resume(self, id: str) -> None:
        self.visit.room.resume(find_save(id, FIGHT).path)
        self.visit.go()

    @remote_call
    def start(self, name: str, edition: str) -> None:
        self.visit.start(example(name, self.visit.language, edition=edition))

    @remote_call
    async def play(self, id: str) -> None:
        await sending_out.play_saved(self, id)

    @remote_call
    async def take_dropped(self) -> None:
        await take_files(self, self.uploaded())
