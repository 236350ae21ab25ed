"""The GM's home page: continue a fight, go to a party, start from an example, or upload a file."""

import json
from functools import partial
from pathlib import Path
from urllib.parse import quote

from babel.dates import format_datetime
from nicegui import events, ui

from fracas.campaign import FIGHT, PARTY, SaveFile, list_saves
from fracas.core.editions import full_title
from fracas.core.play.game import Game
from fracas.files.bundled_content import examples, in_language, read_bundled
from fracas.files.encounters.encounter import example
from fracas.files.encounters.uploads import only_character_sheets, read_upload
from fracas.web.builder.forms import game_title
from fracas.web.builder.kept_content import with_kept_copies
from fracas.web.server.import_dialog import offer_parties, show_warnings
from fracas.web.server.pages import (
    HOME_CARDS,
    Visit,
    edition_choice,
    gm_page,
    html_element,
    icon,
    installed_games,
    tile,
)
from fracas.web.server.request_guard import MAX_UPLOAD_BYTES
from fracas.web.table.screens import gm_table

_SAVES_IN_SIGHT = 4
_SAVES_LISTED = 60


@gm_page("")
def table_or_home(visit: Visit) -> None:
    if visit.room.table is None:
        home(visit)
    else:
        gm_table(visit)


@gm_page("home")
def home(visit: Visit) -> None:
    words = visit.words
    with visit.layout(words("web.home.title")):
        _saves(visit)
        _parties(visit)
        html_element("h2", words("web.home.examples"))
        with ui.element("div").classes("cards"):
            for game in installed_games().values():
                _examples(visit, game)
        html_element("h2", words("web.home.your_own"))
        with ui.element("div").classes("cards"):
            _upload(visit)
            for slug, card in HOME_CARDS.items():
                go = partial(visit.go, slug)
                tile(words(card.title), words(card.pitch), card.icon).on("click", go)


def _detail(visit: Visit, save: SaveFile) -> str:
    if (game := save.game) is None:
        return visit.words("web.home.unreadable")
    when = format_datetime(save.updated, "d MMM, HH:mm", locale=visit.language)
    return f"{full_title(game, visit.language)} · {when}"


def _parties(visit: Visit) -> None:
    if parties := [save for save in list_saves(PARTY) if not save.problem][:_SAVES_IN_SIGHT]:
        html_element("h2", visit.words("campaign.your_parties"))
        with ui.element("div").classes("cards"):
            for save in parties:
                to_camp = partial(visit.go, f"campaign?party={quote(save.id)}")
                tile(save.name, _detail(visit, save), "groups").on("click", to_camp)


def _saves(visit: Visit) -> None:
    def resume(path: Path) -> None:
        with visit.reporting():
            visit.room.resume(path)
            visit.go()

    def tiles(saves: list[SaveFile]) -> None:
        with ui.element("div").classes("cards"):
            for save in saves:
                detail = _detail(visit, save)
                symbol = "play_circle" if str(save.path) == visit.room.access.fight else "history"
                tile(save.name, detail, symbol).on("click", partial(resume, save.path))

    if saves := list_saves(FIGHT)[:_SAVES_LISTED]:
        html_element("h2", visit.words("web.home.continue"))
        tiles(saves[:_SAVES_IN_SIGHT])
    if older := saves[_SAVES_IN_SIGHT:]:
        with ui.element("details"):
            html_element("summary", visit.words("web.home.older"))
            tiles(older)


def _examples(visit: Visit, game: Game) -> None:
    def start(id: str) -> None:
        with visit.reporting():
            visit.start(example(f"{game.id}/{id}", visit.language, edition=chosen.value))

    with ui.element("section").classes("panel shelf").props(f"data-game={game.id}"):
        html_element("h3", game_title(game, visit.language))
        for id, path in examples(game).items():
            tree = in_language(read_bundled(path), visit.language)
            with html_element("button", classes="row-button").on("click", partial(start, id)):
                html_element("span", tree.get("name", id))
                icon("arrow_forward")
        chosen = edition_choice(game, visit.language)


def _upload(visit: Visit) -> None:
    async def received(event: events.MultiUploadEventArguments) -> None:
        files = {file.name: await file.read() for file in event.files}
        upload.reset()
        with place, visit.reporting():
            encounter = read_upload(with_kept_copies(files), language=visit.language)
            if only_character_sheets(files):
                offer_parties(visit, encounter)
            else:
                show_warnings(visit, encounter.warnings, partial(visit.start, encounter))

    words, place = visit.words, ui.context.client.content
    upload = ui.upload(
        multiple=True,
        auto_upload=True,
        max_total_size=MAX_UPLOAD_BYTES,
        on_multi_upload=received,
        on_rejected=lambda: ui.notify(words("web.error.too_large"), type="negative"),
    ).classes("hidden")
    ui.add_body_html(
        '<script type="module">import { onDrop } from "/static/drop.js";'
        f"onDrop({json.dumps(words('builder.drop'))},"
        f' (files) => runMethod({upload.id}, "addFiles", [files]));</script>'
    )
    tile(words("web.home.upload"), words("web.home.upload_pitch"), "upload_file").on(
        "click", js_handler=f"() => runMethod({upload.id}, 'pickFiles', [])"
    )
