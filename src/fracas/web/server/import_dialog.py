"""The dialogs after sheets are uploaded or read anew: their warnings, and which party to join."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from urllib.parse import quote

from nicegui import ui

from fracas.campaign import PARTY, Party, list_saves
from fracas.files.encounters.encounter import Encounter
from fracas.library.adding import Delivery
from fracas.web.server.pages import Visit, edition_choice, html_element, tile


@contextmanager
def _dialog(title: str, warnings: Sequence[str], visit: Visit) -> Iterator[ui.dialog]:
    with ui.dialog(value=True) as dialog, ui.card().classes("panel imported"):
        html_element("h3", title)
        if warnings:
            html_element("small", visit.words("import.warnings"))
            with ui.element("ul").props("tabindex=0"):
                _list_by_hero(warnings, visit.words("import.warning", who="", what=""))
        yield dialog
    dialog.on("hide", dialog.delete)


def _list_by_hero(warnings: Sequence[str], colon: str) -> None:
    """Warnings that begin with the same name stand under it."""
    for name, group in groupby(warnings, lambda warning: warning.partition(colon)[0]):
        lines = list(group)
        if len(lines) == 1 or name == lines[0]:
            html_element("li", lines[0])
            continue
        with ui.element("li"):
            html_element("b", name)
            with ui.element("ul"):
                for line in lines:
                    html_element("li", line.removeprefix(name + colon))


def show_warnings(
    visit: Visit,
    warnings: Sequence[str],
    then: Callable[[], object] = lambda: None,
    title: str = "import.done",
) -> None:
    """`then` is called once they have been read, and at once if there are none."""
    if not warnings:
        then()
        return
    with _dialog(visit.words(title), warnings, visit) as dialog:
        dialog.props("persistent")
        html_element("button", visit.words("import.go_on"), "primary").on("click", dialog.close).on(
            "click", then
        )


def show_edition_notes(
    visit: Visit, notes: Sequence[str], then: Callable[[], object] = lambda: None
) -> None:
    """What became of the heroes' sheets under another edition."""
    show_warnings(visit, notes, then, "edition.dialog")


def offer_parties(visit: Visit, heroes: Encounter) -> None:
    """Heroes with no fight to go to join a party, or form one."""
    words, fight = visit.words, heroes.fight

    def go_to(party: Party) -> None:
        assert party.path is not None
        visit.go(f"campaign?party={quote(party.path.stem)}")

    def join(id: str) -> None:
        with visit.reporting():
            party = Party.open(id, language=visit.language)
            party.recruit(heroes)
            kept = [each for each in party.warnings if each not in warnings]
            show_warnings(visit, kept, partial(go_to, party))

    def form() -> None:
        with visit.reporting():
            go_to(
                Party.form(name.value or "", heroes, language=visit.language, edition=chosen.value)
            )

    def keep() -> None:
        with visit.reporting():
            Delivery(rosters=[heroes]).keep(visit.language)
            visit.go("library")

    warnings = heroes.warnings
    with _dialog(", ".join(hero.name for hero in fight.fighters), warnings, visit) as dialog:
        for save in list_saves(PARTY):
            if save.system == fight.game.id and not save.problem:
                title = words("import.home.join", name=save.name)
                tile(title, words("import.home.join_pitch"), "groups").on(
                    "click", partial(join, save.id)
                )
        name = ui.input(words("import.home.party_name"), value=words("import.home.usual_name"))
        name.props("outlined dense maxlength=80").on("keydown.enter", form)
        chosen = edition_choice(fight.game, visit.language)
        with ui.element("footer"):
            html_element("button", words("web.close"), "quiet").on("click", dialog.close)
            html_element("button", words("builder.keep")).on("click", keep)
            html_element("button", words("import.home.form"), "primary").on("click", form)
