"""What every page shares: its token, its language, the theme, and the way to start a fight."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse
from nicegui import app, ui

from fracas.core.editions import edition_names
from fracas.core.play.game import Game
from fracas.errors import FracasError
from fracas.files.encounters.encounter import Encounter, from_the_page
from fracas.locales import Words
from fracas.systems import find_game, game_ids
from fracas.web.server.access import same_token
from fracas.web.server.cookies import remember
from fracas.web.server.language import COOKIE, language_of, other_language
from fracas.web.server.room import Room

STATIC = Path(__file__).parents[1] / "table" / "static"
_COLOURS = {
    "primary": "#e0b25c",
    "secondary": "#6cc0b4",
    "negative": "#ee8a76",
    "positive": "#8fc98a",
    "warning": "#e0b25c",
    "dark": "#1d2127",
    "dark_page": "#14171b",
}


@dataclass(frozen=True)
class HomeCard:
    """A card on the home page: a Material icon, and two keys of the catalogues."""

    icon: str
    title: str
    pitch: str


HOME_CARDS: dict[str, HomeCard] = {}


@dataclass(frozen=True)
class Visit:
    """One browser on one page. `base` is its own address, to which a page's slug is added."""

    room: Room
    request: Request
    words: Words
    base: str

    @property
    def language(self) -> str:
        return self.words.language

    def go(self, slug: str = "") -> None:
        """To another page of the same visitor: "home", or with no slug, the table."""
        ui.navigate.to(f"{self.base}/{slug}".rstrip("/"))

    def start(self, encounter: Encounter) -> None:
        """Begin the fight on every screen, and go to the table."""
        with self.reporting():
            self.room.start(from_the_page(encounter))
            self.go()

    def watch(self, watcher: Callable[[], object]) -> None:
        """Call it whenever the fight or the seats change, for as long as this page is open."""
        client = ui.context.client
        guarded = partial(client.safe_invoke, watcher)  # one page's fault must not stop the rest
        self.room.watch(guarded)
        client.on_delete(lambda: self.room.watchers.remove(guarded))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Shows a `FracasError` raised inside, in the visitor's language."""
        try:
            yield
        except FracasError as error:
            with ui.dialog(value=True) as dialog, ui.card().classes("panel problem"):
                ui.label(error.say(self.language)).classes("verbatim").props("role=alert")
                ui.button(self.words("web.close"), on_click=dialog.close).props("flat")
            dialog.on("hide", dialog.delete)

    @contextmanager
    def layout(self, title: str, wide: bool = False) -> Iterator[None]:
        """What surrounds an ordinary page: the top bar, a title, and a centred column."""
        ui.page_title(f"{title} · Fracas")
        home = f"{self.base}/home" if self.base.startswith("/gm/") else self.base
        with ui.element("header").classes("bar"):
            ui.link("Fracas", home).classes("brand")
            ui.space()
            other = other_language(self.language)
            switch = (  # the page's script may have changed its address since
                "() => { const url = new URL(location);"
                f" url.searchParams.set('lang', '{other}'); location.replace(url); }}"
            )
            html_element("button", Words(other)("web.language"), "quiet").on(
                "click", js_handler=switch
            )
        with ui.element("main").classes("sheet wide" if wide else "sheet"):
            html_element("h1", title)
            yield


def html_element(tag: str, text: str = "", classes: str = "") -> ui.element:
    """A plain HTML element, whose text stays text."""
    element = ui.element(tag).classes(classes)
    element._text = text or None  # NiceGUI has no public way to give any tag a text
    return element


def icon(name: str) -> None:
    html_element("span", name, "icon").props("aria-hidden=true")


def tile(title: str, detail: str, symbol: str) -> ui.element:
    with html_element("button", classes="tile") as button:
        icon(symbol)
        with ui.element("span"):
            html_element("strong", title)
            html_element("small", detail)
    return button


def edition_choice(game: Game, language: str) -> ui.toggle:
    """Its value is an edition's id. For a game that has only one, it is empty and unseen."""
    names = dict(edition_names(game, language)) or {"": ""}
    toggle = ui.toggle(names, value=game.edition).classes("editions")
    toggle.props("dense no-caps unelevated toggle-text-color=dark")
    toggle.set_visibility(bool(game.edition))
    return toggle


def installed_games() -> dict[str, Game]:
    """A plug-in that is broken does not take the page down with it."""
    games = {}
    for id in game_ids():
        with suppress(ImportError, AttributeError):
            games[id] = find_game(id)
    return games


def the_room() -> Room:
    room: Room = app.state.room
    return room


def begin_visit(request: Request, base: str) -> Visit:
    """Applies the theme and the language to the page that is being built."""
    words = Words(language_of(request))
    if request.query_params.get("lang") == words.language:
        remember(request, the_room().addresses, COOKIE, words.language)
    ui.colors(**_COLOURS)
    ui.add_head_html(
        '<link rel="stylesheet" href="/static/theme.css">'
        f'<script>document.documentElement.lang = "{words.language}"</script>'
    )
    ui.add_body_html(
        '<script type="module">import { watchConnection } from "/static/connection.js";'
        f"watchConnection({json.dumps(words('web.error.no_answer'))});</script>"
    )
    return Visit(the_room(), request, words, base)


def forbidden(request: Request) -> Response:
    return PlainTextResponse(Words(language_of(request))("web.error.token"), 403)


Build = Callable[[Visit], None]


def gm_page(slug: str, card: HomeCard | None = None) -> Callable[[Build], Build]:
    """Serve a page at `/gm/<token>/<slug>`, to the GM alone."""

    def register(build: Build) -> Build:
        def page(token: str, request: Request) -> Response | None:
            if not same_token(token, the_room().access.gm):
                return forbidden(request)
            build(begin_visit(request, f"/gm/{token}"))
            return None

        ui.page(f"/gm/{{token}}/{slug}".rstrip("/"), response_model=None)(page)
        if card is not None:
            HOME_CARDS[slug] = card
        return build

    return register
