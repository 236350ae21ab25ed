"""A player's screen between two fights of a party: their hero's sheet, and the party's story."""

from nicegui import ui
from typing_extensions import TypedDict

from fracas.campaign.lasting_ids import member_id
from fracas.campaign.outings import AtCamp
from fracas.core.rules.joining import heroes_of
from fracas.core.state.fighter import Fighter
from fracas.files.creatures.building import BELONGINGS
from fracas.locales import Words
from fracas.table.seats import ONLOOKER, Seat
from fracas.table.views.view import ViewParts
from fracas.table.wording import camp_story
from fracas.web.server.pages import Visit
from fracas.web.server.plain_messages import page_words
from fracas.web.server.room import Room
from fracas.web.table import sheet_wording, view_wording
from fracas.web.table.bundled_names import translation
from fracas.web.table.frame_types import Gauge, WordedCreature
from fracas.web.table.frames import frame_patch
from fracas.web.table.phrases import capitalised, page_phrases

_ACTIONS_TOLD = 10


class CampFrame(TypedDict):
    creatures: list[WordedCreature]  # the hero alone
    sheet: sheet_wording.SheetReply
    story: list[list[str]]  # the latest action first


def camp_frame(room: Room, seat: Seat, language: str) -> CampFrame | None:
    """None unless the seat's hero is with its party."""
    if room.camp is None or (hero := _member(room.camp, seat)) is None:
        return None
    camp = room.camp.party.live
    words = page_words(language, camp.fight.game.catalogues)
    parts = ViewParts(scene=True, sheet=hero.name, language=language)
    seen = camp.view(Seat(hero=hero.id), _ACTIONS_TOLD, parts)
    shown = view_wording.creature(hero.name, None, seen["combatants"][hero.name], words)
    resources = [each for each in shown["resources"] if each["id"] not in BELONGINGS]
    resources += _belongings(hero, words)
    shown = {**shown, "yours": False, "movement": None, "budget": [], "resources": resources}
    frame: CampFrame = {
        "creatures": [shown],
        "sheet": sheet_wording.sheet(seen["sheet"], camp.fight, words),
        "story": camp_story(seen["log"], words),
    }
    return translation(room, False, language).shown(frame)


def _member(camp: AtCamp, seat: Seat) -> Fighter | None:
    fight, id = camp.party.live.fight, camp.members.get(seat.hero)
    return next((hero for hero in heroes_of(fight) if member_id(fight, hero) == id), None)


def _belongings(hero: Fighter, words: Words) -> list[Gauge]:
    return [
        {"id": id, "label": capitalised(words.term(id, "counter")), "amount": amount, "most": 0}
        for id in BELONGINGS
        if (amount := hero.count(id))
    ]


class CampScreen(ui.element, component="static/camp.js"):
    """It only shows: between fights, all is the GM's to do."""

    def __init__(self, visit: Visit, token: str, frame: CampFrame) -> None:
        super().__init__()
        self._visit, self._token, self._frame = visit, token, frame
        self._props["setup"] = {
            "frame": frame,
            "token": token,
            "language": visit.language,
            "words": page_phrases(visit.room.words(visit.language)),
        }
        ui.add_head_html('<link rel="stylesheet" href="/static/table.css">')
        visit.watch(self._show_changes)

    def _show_changes(self) -> None:
        room = self._visit.room
        frame = camp_frame(room, room.seat(self._token) or ONLOOKER, self._visit.language)
        if frame is None:
            ui.navigate.reload()
        elif frame != self._frame:
            self.run_method("receive", frame_patch(self._frame, frame))
            self._frame = frame
