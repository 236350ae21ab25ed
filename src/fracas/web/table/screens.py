"""The pages that show the fight to the GM, a player or a TV, and the one to pick a hero."""

from contextlib import suppress
from typing import NotRequired
from urllib.parse import quote

import segno
from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from nicegui import events, ui
from typing_extensions import TypedDict

from fracas.errors import StorageError
from fracas.locales import Words
from fracas.storage import records
from fracas.table.seats import ONLOOKER, Seat
from fracas.web.server.access import same_token
from fracas.web.server.language import other_language
from fracas.web.server.pages import Visit, begin_visit, forbidden, html_element, the_room
from fracas.web.table.between_fights import CampScreen, camp_frame
from fracas.web.table.frame_types import Frame
from fracas.web.table.frames import LOG_PAGE, FrameBuilder, frame_patch
from fracas.web.table.phrases import page_phrases
from fracas.web.table.seat_picker import SeatPicker, remember_seat
from fracas.web.table.way_back import party_out_in, way_back


class Invitation(TypedDict):
    origin: str
    players: str
    qr: str


class Links(TypedDict):
    home: str
    # For the GM
    party: NotRequired[str]
    invitations: NotRequired[list[Invitation]]
    shared: NotRequired[bool]  # another machine can open them
    kept: NotRequired[list[str]]  # the library's creatures, for reinforcements
    # For a player
    hero: NotRequired[str | None]
    # For a screen that only looks on
    tv: NotRequired[bool]


class LanguageSwitch(TypedDict):
    language: str
    label: str


class TableSetup(TypedDict):
    """What `screen.js` starts with."""

    frame: Frame
    token: str
    links: Links
    language: str
    other: LanguageSwitch
    words: dict[str, object]


class TableScreen(ui.element, component="static/screen.js"):
    """Sends its browser one frame, then only differences: nothing, if its seat saw nothing."""

    def __init__(self, visit: Visit, token: str, links: Links) -> None:
        super().__init__()
        self._visit, self._token = visit, token
        self._frames = FrameBuilder(visit.room, visit.language)
        self._frame = self._frames.frame(visit.room.seat(token) or ONLOOKER)
        other = other_language(visit.language)
        setup: TableSetup = {
            "frame": self._frame,
            "token": token,
            "links": links,
            "language": visit.language,
            "other": {"language": other, "label": Words(other)("web.language")},
            "words": page_phrases(visit.room.words(visit.language)),
        }
        self._props["setup"] = setup
        self.on("focus_on", self._focus_on)
        self.on("more_log", self._more_log)
        self.on("bring_back", self._bring_back)
        self.on("eyes", self._change_eyes)
        ui.add_head_html('<link rel="stylesheet" href="/static/table.css">')
        ui.page_title(f"{self._frame['name']} · Fracas")
        visit.watch(self._show_changes)
        visit.room.pings.append(self._show_ping)
        self.client.on_delete(lambda: visit.room.pings.remove(self._show_ping))

    def _show_changes(self) -> None:
        room = self._visit.room
        seat = room.seat(self._token)
        shown = seat and room.shows_fight_to(seat) and not camp_frame(room, seat, "en")
        frame = self._frames.frame(seat) if seat and shown else None
        if frame is None or frame["fight"] != self._frame["fight"]:
            ui.navigate.reload()
        elif frame != self._frame:
            self.run_method("receive", frame_patch(self._frame, frame))
            self._frame = frame

    def _show_ping(self, square: str, seat: Seat) -> None:
        room, words = self._visit.room, self._visit.words
        own = room.seat(self._token)
        if own is not None and room.shows_fight_to(own):
            hero = room.playing().live.fight.fighter(seat.hero).name
            who = words("web.map.gm") if seat.gm else hero or words("web.map.someone")
            self.run_method("showPing", square, words("web.map.pinged", who=who, square=square))

    def _change_eyes(self) -> None:
        self._frames.eyes = not self._frames.eyes
        self._show_changes()

    def _focus_on(self, event: events.GenericEventArguments) -> None:
        self._frames.focus = str(event.args)[:200]
        self._show_changes()

    def _bring_back(self) -> None:
        """Only if it still does what the screen says. Otherwise the party's page takes over."""
        visit, shown = self._visit, self._frame.get("way_back")
        if shown is None or visit.room.table is None:
            return
        with visit.reporting():
            party = party_out_in(visit.room.table, visit.language)
            if (
                party is None
                or not party.path
                or way_back(visit.room.table, visit.language) != shown
            ):
                visit.go("campaign?back=table")
            else:
                party.welcome(visit.room.table)
                visit.room.follow_party()
                visit.go(f"campaign?party={quote(party.path.stem)}")

    def _more_log(self) -> None:
        self._frames.entries += LOG_PAGE
        self._show_changes()


def gm_table(visit: Visit) -> None:
    room = visit.room
    origins = room.addresses.shared or [room.addresses.local]
    links: Links = {
        "home": f"{visit.base}/home",
        "party": f"{visit.base}/campaign?back=table",
        "invitations": [_invitation(origin, room.access.players) for origin in origins],
        "shared": bool(room.addresses.shared),
    }
    with suppress(StorageError), records.reading() as library:  # the home page says why
        kept = library.search(kind=records.CREATURE, system=room.playing().live.fight.game.id)
        links["kept"] = [each.name for each in kept]
    TableScreen(visit, room.access.gm, links)


def _invitation(origin: str, token: str) -> Invitation:
    link = f"{origin}/play/{token}"
    qr = segno.make(link, error="m").svg_data_uri(border=3, light="white", omitsize=True)
    return {"origin": origin, "players": link, "qr": qr}


def _admitted(token: str, request: Request) -> Visit | None:
    """None unless the token is that of the players' link."""
    return (
        begin_visit(request, f"/play/{token}")
        if same_token(token, the_room().access.players)
        else None
    )


@ui.page("/play/{token}", response_model=None)
def join(token: str, request: Request) -> Response | None:
    if (visit := _admitted(token, request)) is None:
        return forbidden(request)
    with visit.layout(visit.words("web.join.title")):
        SeatPicker(visit)
    return None


@ui.page("/play/{token}/seat/{own}", response_model=None)
def player_table(token: str, own: str, request: Request) -> Response | None:
    if (visit := _admitted(token, request)) is None:
        return forbidden(request)
    room = visit.room
    if room.access.hero_of(own) not in room.heroes():
        return RedirectResponse(visit.base)
    remember_seat(visit, own)
    if room.camp and (frame := camp_frame(room, room.seat(own) or ONLOOKER, visit.language)):
        with visit.layout(room.camp.party.live.fight.name):
            CampScreen(visit, own, frame)
    else:
        _screen_or_wait(visit, own, {"home": visit.base, "hero": room.access.hero_of(own)})
    return None


@ui.page("/play/{token}/tv", response_model=None)
def tv_table(token: str, request: Request) -> Response | None:
    if (visit := _admitted(token, request)) is None:
        return forbidden(request)
    _screen_or_wait(visit, token, {"home": visit.base, "tv": True})
    return None


def _screen_or_wait(visit: Visit, token: str, links: Links) -> None:
    room = visit.room
    if room.shows_fight_to(ONLOOKER):
        TableScreen(visit, token, links)
        return

    empty = room.table is None

    def reload_once_shown() -> None:
        if room.shows_fight_to(ONLOOKER) or (room.table is None) != empty:
            ui.navigate.reload()

    with visit.layout(visit.words("web.error.withheld" if room.table else "web.error.no_fight")):
        if hero := links.get("hero"):
            html_element("p", visit.words("web.join.seated", who=hero), "soft")
        visit.watch(reload_once_shown)
