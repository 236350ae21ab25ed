"""One SQLite file for each fight: its opening state, and the changes that each command made."""

import json
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from fracas.core.codec import Json
from fracas.errors import StorageError
from fracas.locales import Message
from fracas.table.patches import Patch

SUFFIX = ".fracas"
_APPLICATION = 0x46524143  # "FRAC"
# Migration n brings a save from version n to n + 1. Add to the list; never change what is in it.
_MIGRATIONS = (
    (
        """CREATE TABLE fight (name TEXT NOT NULL, system TEXT NOT NULL, updated REAL NOT NULL,
           revision INTEGER NOT NULL, done INTEGER NOT NULL)""",
        "CREATE TABLE opening (document TEXT NOT NULL)",
        "CREATE TABLE entries (number INTEGER PRIMARY KEY, entry TEXT NOT NULL)",
    ),
)
VERSION = len(_MIGRATIONS)


@dataclass(frozen=True)
class Entry:
    """One whole action: the line that began it, what happened, and the way there and back."""

    line: str
    events: list[Json]
    forward: Patch
    backward: Patch


@dataclass(frozen=True)
class Saved:
    opening: Json
    entries: list[Entry]
    done: int  # the entries after these were undone
    revision: int


def data_folder() -> Path:
    if named := os.environ.get("FRACAS_DATA"):
        return Path(named)
    from platformdirs import user_data_path

    return user_data_path("fracas", appauthor=False)


def saved_fights() -> list[Path]:
    """The latest first."""
    paths = (data_folder() / "fights").glob(f"*{SUFFIX}")
    return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def new_path(system: str) -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    return data_folder() / "fights" / f"{system}-{stamp}-{secrets.token_hex(3)}{SUFFIX}"


class Store:
    """A connection lasts one transaction, so that no lock or thread outlives a command."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def create(self, opening: Json, first: Entry) -> None:
        """The file appears whole, or not at all."""
        draft = self.path.with_suffix(".draft")
        fight = opening["fight"]
        try:
            with self._transaction(draft, "rwc", "store.cannot_write") as database:
                database.execute(f"PRAGMA application_id = {_APPLICATION}")
                _migrate(database, 0)
                row = (fight["name"], fight["system"], time.time())
                database.execute("INSERT INTO fight VALUES (?, ?, ?, 1, 1)", row)
                database.execute("INSERT INTO opening VALUES (?)", (json.dumps(opening),))
                database.execute("INSERT INTO entries VALUES (0, ?)", (json.dumps(vars(first)),))
            draft.replace(self.path)
        except StorageError:
            with suppress(OSError):
                draft.unlink()
            raise

    def read(self) -> Saved:
        if not self.path.is_file():
            raise StorageError(Message("store.missing", file=str(self.path)))
        with self._transaction(self.path, "rw", "store.damaged", lock="DEFERRED") as database:
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
                raise StorageError(Message("store.foreign", file=str(self.path)))
            if version > VERSION:
                raise StorageError(Message("store.newer", file=str(self.path)))
            _migrate(database, version)
            revision, done = database.execute("SELECT revision, done FROM fight").fetchone()
            opening = json.loads(database.execute("SELECT document FROM opening").fetchone()[0])
            rows = database.execute("SELECT entry FROM entries ORDER BY number")
            return Saved(opening, [Entry(**json.loads(row[0])) for row in rows], done, revision)

    def write(self, revision: int, done: int, entry: Entry | None) -> None:
        """Move on from `revision`. An entry becomes the last of the `done`, and ends all redo."""
        with self._transaction(self.path, "rw", "store.cannot_write") as database:
            moved = database.execute(
                "UPDATE fight SET revision = ?, done = ?, updated = ? WHERE revision = ?",
                (revision + 1, done, time.time(), revision),
            )
            if moved.rowcount != 1:
                raise StorageError(Message("store.overtaken", file=str(self.path)))
            if entry is not None:
                database.execute("DELETE FROM entries WHERE number >= ?", (done - 1,))
                row = (done - 1, json.dumps(vars(entry)))
                database.execute("INSERT INTO entries VALUES (?, ?)", row)

    @contextmanager
    def _transaction(
        self, path: Path, mode: str, failure: str, lock: str = "IMMEDIATE"
    ) -> Iterator[sqlite3.Connection]:
        try:
            if mode == "rwc":
                path.parent.mkdir(parents=True, exist_ok=True)
            address = f"{path.absolute().as_uri()}?mode={mode}"
            with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as database:
                database.execute("PRAGMA synchronous = FULL")
                database.execute(f"BEGIN {lock}")
                yield database
                database.execute("COMMIT")
        except (sqlite3.Error, OSError, ValueError, TypeError) as error:
            raise StorageError(Message(failure, file=str(self.path), reason=str(error))) from error


def _migrate(database: sqlite3.Connection, version: int) -> None:
    for number, statements in enumerate(_MIGRATIONS[version:], version + 1):
        for statement in statements:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")
