"""One SQLite file for each fight: its opening state, and the changes that each command made."""

import json
import os
import re
import secrets
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fracas.core.codec import Json
from fracas.errors import StorageError
from fracas.locales import Message
from fracas.table.history.patches import Patch, patched
from fracas.table.history.records import RecordedEvent

_APPLICATION = 0x46524143  # "FRAC"
_COMPUTED = re.compile(r"\b(?:AS|VIRTUAL)\b", re.IGNORECASE)
# What reading data of the wrong shape can raise.
CORRUPTION_ERRORS = (
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)


def _first_tables(database: sqlite3.Connection) -> None:
    for table in (
        "fight (name TEXT, system TEXT, revision INTEGER, done INTEGER, recorded INTEGER)",
        "opening (document TEXT, checksum INTEGER)",
        "entries (number INTEGER PRIMARY KEY, entry TEXT, checksum INTEGER)",
    ):
        database.execute(f"CREATE TABLE {table}")


def _abilities_on_events(database: sqlite3.Connection) -> None:
    """Older records read as they are. The number alone keeps an older Fracas from opening these."""


def _editions(database: sqlite3.Connection) -> None:
    """Empty for a game's default edition."""
    database.execute("ALTER TABLE fight ADD COLUMN edition TEXT DEFAULT ''")


# Migration n brings a save from version n to n + 1. Add to the list; never change what is in it.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [
    _first_tables,
    _abilities_on_events,
    _editions,
]


@dataclass(frozen=True)
class JournalEntry:
    """One whole action: the line that began it, what happened, and the way there and back."""

    line: str
    events: list[RecordedEvent]
    forward: Patch
    backward: Patch


@dataclass(frozen=True)
class SavedHistory:
    opening: Json
    entries: list[JournalEntry]
    done: int  # the entries after these were undone
    revision: int

    def present(self) -> Json:
        document = self.opening
        for entry in self.entries[: self.done]:
            document = patched(document, entry.forward)
        return document


@dataclass(frozen=True)
class SaveLabel:
    """What a list of saves shows, which costs the same however long the fight."""

    name: str
    system: str
    edition: str
    done: int


class Store:
    """A connection lasts one transaction, so that no lock or thread outlives a command."""

    patience = 5.0  # seconds to wait for another program's lock

    def __init__(self, path: Path, shown: str = "") -> None:
        self.path = path
        self._shown = shown or str(path)

    def __repr__(self) -> str:
        return f"<Store {str(self.path)!r}>"

    def create(self, saved: SavedHistory) -> None:
        """The file appears whole, or not at all, and never in place of another."""
        temporary = self.path.parent / f".{secrets.token_hex(8)}.draft"
        fight, counts = saved.opening["fight"], (saved.revision, saved.done, len(saved.entries))
        label = (fight["name"], fight["system"], *counts, _edition_in(saved.present()))
        try:
            with self._failing("store.cannot_write"):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with _transaction(temporary, "rwc") as database:
                    database.execute(f"PRAGMA application_id = {_APPLICATION}")
                    _migrate(database, 0)
                    database.execute("INSERT INTO fight VALUES (?, ?, ?, ?, ?, ?)", label)
                    database.execute(
                        "INSERT INTO opening VALUES (?, ?)", _with_checksum(saved.opening)
                    )
                    for number, entry in enumerate(saved.entries):
                        _insert(database, number, entry)
                if self.path.exists() and self.path.stat().st_size:
                    raise self._error("store.exists")
                temporary.replace(self.path)
                _sync_folder(self.path.parent)
        finally:
            with suppress(OSError):
                temporary.unlink()

    def label(self) -> SaveLabel:
        with self._reading() as database:
            name, system, edition, done = database.execute(
                "SELECT name, system, edition, done FROM fight"
            ).fetchone()
            # SQLite lets a column hold any type. These calls raise on a wrong one.
            return SaveLabel(name.strip(), system.strip(), edition.strip(), int(done))

    def read(self) -> SavedHistory:
        with self._reading() as database:
            name, revision, done, recorded = database.execute(
                "SELECT name, revision, done, recorded FROM fight"
            ).fetchone()
            opening = _verified(*database.execute("SELECT * FROM opening").fetchone())
            opening["fight"]["name"] = name.strip()
            rows = database.execute("SELECT entry, checksum FROM entries ORDER BY number")
            entries = [JournalEntry(**_verified(*row)) for row in rows]
            if not 1 <= done <= recorded == len(entries):
                raise ValueError(f"{len(entries)}/{recorded}")
            return SavedHistory(opening, entries, int(done), int(revision))

    def write(self, revision: int, done: int, entry: JournalEntry | None, after: Json) -> None:
        """Move on from `revision`. An entry becomes the last of the `done`, and ends all redo."""
        with self._writing() as database:
            moved = database.execute(
                "UPDATE fight SET revision = ?, done = ?, edition = ? WHERE revision = ?",
                (revision + 1, done, _edition_in(after), revision),
            )
            if moved.rowcount != 1:
                raise self._error("store.overtaken")
            if entry is not None:
                database.execute("UPDATE fight SET recorded = ?", (done,))
                database.execute("DELETE FROM entries WHERE number >= ?", (done - 1,))
                _insert(database, done - 1, entry)

    def rename(self, name: str) -> None:
        """It does not become the latest, and a table that has it open plays on."""
        self.label()
        before = self.path.stat()
        with self._writing() as database:
            database.execute("UPDATE fight SET name = ?", (name,))
        with suppress(OSError):
            os.utime(self.path, ns=(before.st_atime_ns, before.st_mtime_ns))

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        """An older save is brought up to date in memory: reading never changes the file."""
        self._must_exist()
        with self._failing("store.damaged"), _transaction(self.path, "rw", "DEFERRED") as database:
            version = self._version(database)
            if version == len(MIGRATIONS):
                yield database
            else:
                with closing(sqlite3.connect(":memory:")) as copy:
                    database.backup(copy)
                    _migrate(copy, version)
                    yield copy

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        self._must_exist()
        with self._failing("store.cannot_write"), _transaction(self.path, "rw") as database:
            _migrate(database, self._version(database))
            yield database

    def _must_exist(self) -> None:
        if not os.path.isfile(self.path):
            raise self._error("store.missing")

    def _version(self, database: sqlite3.Connection) -> int:
        version: int = database.execute("PRAGMA user_version").fetchone()[0]
        if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise self._error("store.foreign")
        if version > len(MIGRATIONS):
            raise self._error("store.newer")
        # Views, triggers and computed columns would let a file from elsewhere run its own SQL.
        parts = database.execute("SELECT type, sql FROM sqlite_master WHERE type != 'index'")
        if version < 1 or any(kind != "table" or _COMPUTED.search(sql) for kind, sql in parts):
            raise self._error("store.foreign")
        return version

    @contextmanager
    def _failing(self, key: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            busy = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            raise self._error("store.busy" if busy else key, reason=str(error)) from error
        except OSError as error:
            raise self._error(key, reason=error.strerror or str(error)) from error
        except CORRUPTION_ERRORS as error:
            raise self._error(key, reason=str(error)[:80]) from error

    def _error(self, key: str, **values: object) -> StorageError:
        return StorageError(Message(key, file=self._shown, **values))


def _edition_in(document: Json) -> str:
    return str(document["fight"].get("edition", ""))


def cannot_write(file: object, error: OSError) -> StorageError:
    reason = error.strerror or str(error)
    return StorageError(Message("store.cannot_write", file=str(file), reason=reason))


@contextmanager
def _transaction(path: Path, mode: str, lock: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
    address = f"{_hostless(path.absolute().as_uri())}?mode={mode}"
    connection = sqlite3.connect(address, timeout=Store.patience, uri=True, isolation_level=None)
    with closing(connection) as database:
        # EXTRA also waits for the removal of the journal, which is what commits.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute(f"BEGIN {lock}")
        yield database
        database.execute("COMMIT")


def _hostless(uri: str) -> str:
    """SQLite refuses a host, so that of a Windows network folder moves into the path."""
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _migrate(database: sqlite3.Connection, version: int) -> None:
    for number, migration in enumerate(MIGRATIONS[version:], version + 1):
        migration(database)
        database.execute(f"PRAGMA user_version = {number}")


def _insert(database: sqlite3.Connection, number: int, entry: JournalEntry) -> None:
    database.execute("INSERT INTO entries VALUES (?, ?, ?)", (number, *_with_checksum(vars(entry))))


def _with_checksum(value: Json) -> tuple[str, int]:
    """SQLite does not notice a changed digit inside a text; a checksum does."""
    text = json.dumps(value, separators=(",", ":"))
    return text, zlib.crc32(text.encode())


def _verified(text: str, checksum: int) -> Any:
    if zlib.crc32(text.encode()) != checksum:
        raise ValueError("CRC-32")
    return json.loads(text)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
