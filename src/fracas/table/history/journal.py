"""A fight's history. Undo, redo and opening a save apply recorded changes, and run no rule."""

import secrets
from os import PathLike
from pathlib import Path

from fracas.core.codec import Json
from fracas.storage.data_folder import new_path
from fracas.table.history.patches import difference, patched
from fracas.table.history.records import PendingQuestion, RecordedEvent
from fracas.table.history.store import JournalEntry, SavedHistory, Store


class Journal:
    """Each change reaches the store, if there is one, before it is believed here."""

    def __init__(self, saved: SavedHistory, store: Store | None) -> None:
        self.store = store
        self.entries = saved.entries
        self.done = saved.done  # the first entry is the opening, and is never undone
        self.revision = saved.revision
        self.document = saved.present()
        self.identity = saved.identity or (store.path.stem if store else "")

    @classmethod
    def begin(
        cls, opening: Json, entries: list[JournalEntry], save: bool | str | PathLike[str]
    ) -> "Journal":
        """A new fight, just opened. It is stored at the path, or for True in the data folder."""
        saved, store = SavedHistory(opening, entries, 1, 1, secrets.token_hex(8)), None
        if save:
            store = Store(new_path(opening["fight"]["system"]) if save is True else Path(save))
            store.create(saved)
        return cls(saved, store)

    def __repr__(self) -> str:
        return f"<Journal: {self.done} of {len(self.entries)} entries done>"

    @property
    def question(self) -> PendingQuestion | None:
        """The one that holds an action up, with all its secrets."""
        question: PendingQuestion | None = self.document["question"]
        return question

    @property
    def due(self) -> str:
        """The line of a turn that the table is to play by itself, before anyone is waited for."""
        line: str = self.document.get("due", "")
        return line

    @property
    def last(self) -> JournalEntry:
        return self.entries[self.done - 1]

    def before(self, count: int) -> Json:
        """The document as it was that many entries ago."""
        document = self.document
        for entry in reversed(self.entries[self.done - count : self.done]):
            document = patched(document, entry.backward)
        return document

    def record(self, line: str, events: list[RecordedEvent], after: Json, replacing: bool) -> None:
        """An answer replaces the entry of the action that asked, so that they are undone as one."""
        replaced = 1 if replacing else 0
        done = self.done - replaced + 1
        entry = entry_between(line, events, self.before(replaced), after)
        self._move(done, entry, after)
        self.entries[done - 1 :] = [entry]

    def undo(self) -> None:
        self._move(self.done - 1, None, self.before(1))

    def redo(self) -> None:
        self._move(self.done + 1, None, patched(self.document, self.entries[self.done].forward))

    def _move(self, done: int, entry: JournalEntry | None, after: Json) -> None:
        if self.store is not None:
            self.store.write(self.revision, done, entry, after)
        self.done, self.document = done, after
        self.revision += 1


def entry_between(
    line: str, events: list[RecordedEvent], before: Json, after: Json
) -> JournalEntry:
    return JournalEntry(line, events, difference(before, after), difference(after, before))
