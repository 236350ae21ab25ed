"""What a page with forms does with the library: it keeps entries there, and borrows them."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from fracas.core.schema.reading import Tree
from fracas.errors import InputError
from fracas.library.drafts import validated
from fracas.library.entries import body_of, keep_entry, mark_of, on_a_form
from fracas.library.library import find
from fracas.library.names import ENTRIES
from fracas.library.updating_encounters import encounters_behind, update_encounters
from fracas.locales import Message
from fracas.storage import records
from fracas.storage.records import CREATURE, ENCOUNTER, KINDS, PICTURE, Record
from fracas.systems import find_game
from fracas.web.builder.questions import QuestionField
from fracas.web.builder.remote_calls import RemotePage, remote_call

_FOUND = 30  # creatures


class KeptName(TypedDict):
    id: str
    name: str


class Borrowed(TypedDict):
    form: Tree
    conditions: list[Tree]


class PageWithLibrary(RemotePage):
    open_encounter = ""  # the id of the one that this page saves itself

    @remote_call
    def kept_names(self, system: str) -> dict[str, list[KeptName]]:
        """By kind, of all but encounters and creatures, which may be thousands."""
        kinds = [kind for kind in KINDS if kind not in (ENCOUNTER, CREATURE)]
        with records.reading() as library:
            found = {kind: library.search(kind=kind, system=system) for kind in kinds}
        return {kind: _names(sorted(each, key=lambda r: r.name)) for kind, each in found.items()}

    @remote_call
    def kept_creatures(self, system: str, text: str) -> list[KeptName]:
        with records.reading() as library:
            return _names(library.search(text, CREATURE, system)[:_FOUND])

    @remote_call
    def borrow(self, id: str, edition: str) -> Borrowed:
        with records.reading() as library:
            record = find(library, id)
            body = library.latest(record)
        game = find_game(record.system, edition)
        form, conditions = on_a_form(record, body, game, self.visit.language)
        return {"form": form, "conditions": conditions}

    @remote_call
    def kept_portrait(self, id: str) -> str:
        with records.reading() as library:
            return str(library.latest(find(library, id, PICTURE))["portrait"])

    @remote_call
    async def keep(self, kind: str, form: Tree, rules: object) -> str:
        """Gives the mark of where it now is. It asks before it replaces a namesake."""
        if kind not in ENTRIES:
            raise InputError(Message("builder.error.unexpected"))
        draft, words = validated(rules), self.visit.words
        body = body_of(kind, form, draft, words.language)
        with records.reading() as library:
            other = library.named(kind, draft.system, body["entry"]["name"])
            differs = other is not None and library.latest(other) != body
        if other is not None and differs:
            await self.ask(
                {
                    "title": words("library.replace.title", name=other.name),
                    "text": words("library.replace.told"),
                    "buttons": [("", words("library.replace.go"))],
                }
            )
        with records.writing() as library:
            record = keep_entry(library, kind, draft.game, body)
        await offer_updates(self, [record], self.open_encounter)
        return mark_of(record)


async def offer_updates(page: RemotePage, changed: Sequence[Record], but: str = "") -> None:
    """Of the encounters that hold an earlier version of these creatures, less the one `but`."""
    words = page.visit.words
    creatures = [each for each in changed if each.kind == CREATURE and each.revision > 1]
    behind = [each for each in encounters_behind(creatures) if each.id != but]
    if not behind:
        return
    fields: list[QuestionField] = [
        {
            "id": each.id,
            "kind": "tick",
            "label": each.name or words("builder.untitled"),
            "value": "on",
        }
        for each in behind
    ]
    answer = await page.ask_or_not(
        {
            "title": words("library.update.title", count=len(behind)),
            "text": words("library.update.told"),
            "fields": fields,
            "buttons": [("go", words("library.update.go")), ("", words("library.update.leave"))],
        }
    )
    if answer and answer["button"]:
        wanted = [each.id for each in behind if answer["values"].get(each.id)]
        update_encounters(creatures, wanted, words.language)


def _names(found: Sequence[Record]) -> list[KeptName]:
    return [{"id": each.id, "name": each.name} for each in found]
