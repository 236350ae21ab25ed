"""Where a player takes a free hero, goes back to their own, or asks for one that is held."""

from functools import partial

from nicegui import ui

from fracas.web.server.cookies import remember
from fracas.web.server.pages import Visit, html_element, tile

_COOKIE = "fracas_seats"


def remember_seat(visit: Visit, token: str) -> None:
    held = ".".join(dict.fromkeys([*_remembered(visit), token]))
    remember(visit.request, visit.room.addresses, _COOKIE, held, path="/play")


def _remembered(visit: Visit) -> list[str]:
    """The tokens of the seats that this browser holds."""
    tokens = visit.request.cookies.get(_COOKIE, "").split(".")
    return [token for token in tokens if visit.room.access.hero_of(token)]


class SeatPicker:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._client = visit, ui.context.client
        self._tiles = ui.element("div").classes("cards")
        self._asked: dict[str, str] = {}  # this page's own requests, as in `Room.asked`
        self._shown: object = None
        self._refresh()
        visit.watch(self._refresh)
        self._client.on_delete(self._withdraw)

    def _refresh(self) -> None:
        room, words = self._visit.room, self._visit.words
        now = (room.table is None, list(room.heroes()), room.access.seats, {**room.asked})
        if (now, self._asked) == self._shown:
            return
        self._shown = (now, {**self._asked})
        for token in filter(room.access.hero_of, self._asked.values()):
            self._visit.go(f"seat/{token}")
        with self._tiles.clear():
            if room.table is None:
                html_element("p", words("web.error.no_fight"), "soft")
                return
            for hero in room.heroes():
                self._tile(hero)
            watch = tile(words("web.join.watch"), words("web.join.watch_pitch"), "tv")
            watch.on("click", partial(self._visit.go, "tv"))

    def _tile(self, hero: str) -> None:
        visit, words = self._visit, self._visit.words
        token, asked = visit.room.access.seats.get(hero), visit.room.asked.get(hero)
        if token is None:
            tile(hero, words("web.join.free"), "person").on("click", partial(self._sit, hero))
        elif token in (*_remembered(visit), self._asked.get(hero)):
            back = partial(visit.go, f"seat/{token}")
            tile(hero, words("web.join.yours"), "how_to_reg").on("click", back)
        elif asked is None:
            detail = words("web.join.refused" if hero in self._asked else "web.join.taken")
            tile(hero, detail, "lock").on("click", partial(self._ask, hero))
        else:
            key = "web.join.asking" if asked == self._asked.get(hero) else "web.join.asked"
            tile(hero, words(key), "hourglass_empty").props("disabled")

    def _sit(self, hero: str) -> None:
        with self._client.content, self._visit.reporting():
            self._visit.go(f"seat/{self._visit.room.claim(hero)}")

    def _ask(self, hero: str) -> None:
        with self._client.content, self._visit.reporting():
            self._asked[hero] = self._visit.room.ask_for(hero)
            self._refresh()

    def _withdraw(self) -> None:
        """A seat granted to a page that has closed would be nobody's."""
        room = self._visit.room
        for hero, token in self._asked.items():
            if room.asked.get(hero) == token:
                room.answer(hero, granted=False)
