"""The library's page, and what its browser can ask of the server."""

import asyncio
from datetime import date
from tempfile import TemporaryFile
from textwrap import shorten

from typing_extensions import TypedDict

from fracas.core.schema.reading import Tree
from fracas.core.state.fighter import FOES
from fracas.errors import InputError
from fracas.library.backup import write_backup
from fracas.library.drafts import MEMBER, validated
from fracas.library.entries import alone, body_of, on_a_form, replace_entry
from fracas.library.library import Library, find
from fracas.library.names import ENTRIES
from fracas.locales import Message
from fracas.storage import records
from fracas.storage.records import ENCOUNTER, KINDS, Record
from fracas.systems import find_game
from fracas.web.builder import sending_out
from fracas.web.builder.checking import DraftCheck, check
from fracas.web.builder.choosing_a_game import ask_game
from fracas.web.builder.dropped_files import take_files
from fracas.web.builder.forms import game_title
from fracas.web.builder.keeping import offer_updates
from fracas.web.builder.listing import ListedRecord, listed, when
from fracas.web.builder.page_with_forms import PageWithForms
from fracas.web.builder.questions import QuestionField
from fracas.web.builder.remote_calls import add_assets, remote_call
from fracas.web.server.downloads import download
from fracas.web.server.import_dialog import show_warnings
from fracas.web.server.pages import HomeCard, Visit, gm_page, installed_games

_VERSIONS_LISTED = 100

add_assets("library", __file__)


class Found(TypedDict):
    records: list[ListedRecord]
    total: int


class OpenEntry(TypedDict):
    """A creature, an ability, an item or a condition on its form. A new one has no `id`."""

    id: str
    revision: int
    kind: str
    form: Tree
    rules: Tree  # as a draft has them


@gm_page("library", HomeCard("local_library", "library.title", "library.pitch"))
def library(visit: Visit) -> None:
    with visit.layout(visit.words("library.title")):
        LibraryPage(visit)


class LibraryPage(PageWithForms):
    def __init__(self, visit: Visit) -> None:
        self._library = Library(visit.language)
        games = [(id, game_title(g, visit.language)) for id, g in installed_games().items()]
        opening = {"kinds": KINDS, "games": games, "problem": "\n".join(self._library.warnings)}
        super().__init__(visit, "library", opening)

    def _record(self, id: str) -> Record:
        with records.reading() as library:
            return find(library, id)

    @remote_call
    def search(self, text: str, kind: str, system: str, trash: bool, limit: int) -> Found:
        found = self._library.search(text, kind=kind, system=system, trash=trash)
        return {"records": listed(found[:limit], self.visit.words), "total": len(found)}

    @remote_call
    async def take_dropped(self) -> None:
        await take_files(self, self.uploaded())

    @remote_call
    async def back_up(self) -> None:
        file = TemporaryFile(prefix="fracas-")  # noqa: SIM115 (the download closes it)
        problems = await asyncio.to_thread(write_backup, file)
        download(self.visit, f"fracas-{date.today()}.zip", file)
        show_warnings(
            self.visit,
            [each.say(self.visit.language) for each in problems],
            title="library.left_out",
        )

    @remote_call
    def export(self, id: str) -> None:
        download(self.visit, *self._library.export(id))

    @remote_call
    async def play(self, id: str) -> None:
        await sending_out.play_saved(self, id)

    @remote_call
    async def rename(self, id: str) -> None:
        record, words = self._record(id), self.visit.words
        fields: list[QuestionField] = [
            {"id": "name", "kind": "text", "label": words("campaign.name"), "value": record.name},
            {
                "id": "tags",
                "kind": "text",
                "label": words("library.tags"),
                "hint": words("library.tags_hint"),
                "value": ", ".join(record.tags),
            },
        ]
        title, save = words("library.rename", name=record.name), [("", words("campaign.save"))]
        typed = (await self.ask({"title": title, "fields": fields, "buttons": save}))["values"]
        self._library.tag(id, [typed["tags"]])
        if typed["name"] != record.name:
            await offer_updates(self, [self._library.rename(id, typed["name"])])

    @remote_call
    def duplicate(self, id: str) -> None:
        self._library.duplicate(id)

    @remote_call
    def discard(self, id: str) -> None:
        self._library.delete(id)

    @remote_call
    def restore(self, id: str) -> None:
        self._library.restore(id)

    @remote_call
    async def empty_trash(self) -> None:
        words, count = self.visit.words, len(self._library.search(trash=True))
        title, text = words("library.empty_trash"), words("library.empty_trash_told", count=count)
        await self.ask({"title": title, "text": text, "buttons": [("", words("library.for_good"))]})
        self._library.empty_trash()

    @remote_call
    async def go_back(self, id: str) -> None:
        record, words = self._record(id), self.visit.words
        with records.reading() as library:
            options = [
                (
                    str(each.revision),
                    f"{when(each.saved, words)} · {_gist(library.body(id, each.revision))}",
                )
                for each in library.versions(id)[1 : _VERSIONS_LISTED + 1]
            ]
        if not options:
            raise InputError(Message("library.error.one_version", name=record.name))
        field: QuestionField = {
            "id": "revision",
            "kind": "radio",
            "label": words("library.versions_told"),
            "options": options,
        }
        answer = await self.ask(
            {
                "title": words("library.versions", name=record.name),
                "fields": [field],
                "buttons": [("", words("library.go_back"))],
            }
        )
        await offer_updates(self, [self._library.revert(id, int(answer["values"]["revision"]))])

    # Forms

    @remote_call
    def open_entry(self, id: str) -> OpenEntry:
        with records.reading() as library:
            record = find(library, id)
            body = library.latest(record)
        game = find_game(record.system, record.edition)
        form, conditions = on_a_form(record, body, game, self.visit.language)
        rules = {"system": game.id, "edition": game.edition, "conditions": conditions}
        return {
            "id": id,
            "revision": record.revision,
            "kind": record.kind,
            "form": form,
            "rules": rules,
        }

    @remote_call
    async def new_entry(self, kind: str, system: str) -> OpenEntry:
        words = self.visit.words
        kinds: QuestionField = {
            "id": "kind",
            "kind": "radio",
            "label": words("library.new_what"),
            "options": [(each, words(f"library.kind.{each}")) for each in (ENCOUNTER, *ENTRIES)],
            "value": kind if kind in ENTRIES else ENCOUNTER,
        }
        game, answer = await ask_game(
            self, words("library.new"), [("", words("import.go_on"))], system, [kinds]
        )
        kind = answer["values"]["kind"]
        rules = {"system": game.id, "edition": game.edition, "conditions": []}
        form: Tree = {"name": ""} | ({"side": FOES} if kind == records.CREATURE else {})
        return {"id": "", "revision": 0, "kind": kind, "form": form, "rules": rules}

    @remote_call
    def check_entry(self, entry: OpenEntry) -> DraftCheck:
        draft = alone(entry["kind"], entry["form"], validated(entry["rules"]))
        return check(draft, self.visit.language, 0)

    @remote_call
    async def save_entry(self, entry: OpenEntry) -> None:
        words, rules = self.visit.words, validated(entry["rules"])
        if not entry["id"]:
            await self.keep(entry["kind"], entry["form"], entry["rules"])
            return
        body = body_of(entry["kind"], entry["form"], rules, words.language)
        with records.reading() as library:
            latest = library.get(entry["id"])
        if latest is not None and latest.revision != entry["revision"]:
            title, text = (
                words("library.replace.newer", name=latest.name),
                words("library.replace.told"),
            )
            await self.ask(
                {"title": title, "text": text, "buttons": [("", words("library.replace.go"))]}
            )
        with records.writing() as library:
            record = replace_entry(library, entry["id"], entry["kind"], rules.game, body)
        await offer_updates(self, [record])


def _gist(body: Tree | None) -> str:
    """Enough to tell one version from another."""
    entry = (body or {}).get("entry", body or {})
    parts = [entry.get("name"), entry.get("hp"), entry.get("damage")]
    for each in (
        *entry.get("combatants", ()),
        *entry.get("weapons", ()),
        *entry.get("abilities", ()),
    ):
        if isinstance(each, dict) and MEMBER not in each:
            parts.append(
                f"{each.get('name', each.get('base', ''))} ×{each.get('count', 1)}".removesuffix(
                    " ×1"
                )
            )
    return shorten(", ".join(str(part) for part in parts if part), 110, placeholder="…")
