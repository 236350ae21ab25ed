"""One SQLite file for each fight: its opening state, and the changes that each command made."""

import json
import os
import secrets
import sqlite3
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fracas.core.codec import Json
from fracas.storage.database import Database, Format, Migration
from fracas.table.history.patches import Patch, patched
from fracas.table.history.records import RecordedEvent

APPLICATION_ID = 0x46524143  # "FRAC"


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


def _identities(database: sqlite3.Connection) -> None:
    """The stamp comes from the history, so that it is the same in memory and on the disk."""
    for column in ("identity", "party", "stamp"):
        database.execute(f"ALTER TABLE fight ADD COLUMN {column} TEXT DEFAULT ''")
    sums = database.execute("SELECT checksum FROM entries ORDER BY number").fetchall()
    sums += database.execute("SELECT checksum, done FROM opening, fight").fetchall()
    database.execute("UPDATE fight SET stamp = ?", (str(zlib.crc32(repr(sums).encode())),))


# Migration n brings a save from version n to n + 1. Add to the list; never change what is in it.
MIGRATIONS: list[Migration] = [
    _first_tables,
    _abilities_on_events,
    _editions,
    _identities,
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
    identity: str = ""  # the same in its copies; empty before version 4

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
    revision: int
    identity: str
    party: str  # the identity of the party that entered it


class Store:
    def __init__(self, path: Path, shown: str = "") -> None:
        self.path = path
        self.stamp = ""  # drawn anew at each write, it tells two copies of one revision apart
        self._file = Database(path, Format(APPLICATION_ID, MIGRATIONS, "store"), shown)

    def __repr__(self) -> str:
        return f"<Store {str(self.path)!r}>"

    def create(self, saved: SavedHistory) -> None:
        """The file appears whole, or not at all, and never in place of another."""
        fight, counts = saved.opening["fight"], (saved.revision, saved.done, len(saved.entries))
        label = (fight["name"], fight["system"], *counts, _edition_in(saved.present()))
        party, self.stamp = fight.get("campaign", {}).get("party", ""), _new_stamp()
        with self._file.creating() as database:
            database.execute(
                "INSERT INTO fight VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*label, saved.identity, party, self.stamp),
            )
            database.execute("INSERT INTO opening VALUES (?, ?)", _with_checksum(saved.opening))
            for number, entry in enumerate(saved.entries):
                _insert(database, number, entry)

    def label(self) -> SaveLabel:
        with self._file.as_it_is() as database:
            database.row_factory = sqlite3.Row
            row = dict(database.execute("SELECT * FROM fight").fetchone())
            # SQLite lets a column hold any type. These calls raise on a wrong one.
            return SaveLabel(
                row["name"].strip(),
                row["system"].strip(),
                row.get("edition", "").strip(),
                int(row["done"]),
                int(row["revision"]),
                row.get("identity", "").strip() or self.path.stem,
                row.get("party", "").strip(),
            )

    def read(self) -> SavedHistory:
        with self._file.reading() as database:
            name, revision, done, recorded, identity, self.stamp = database.execute(
                "SELECT name, revision, done, recorded, identity, stamp FROM fight"
            ).fetchone()
            opening = _verified(*database.execute("SELECT * FROM opening").fetchone())
            opening["fight"]["name"] = name.strip()
            rows = database.execute("SELECT entry, checksum FROM entries ORDER BY number")
            entries = [JournalEntry(**_verified(*row)) for row in rows]
            if not 1 <= done <= recorded == len(entries):
                raise ValueError(f"{len(entries)}/{recorded}")
            return SavedHistory(opening, entries, int(done), int(revision), identity.strip())

    def write(self, revision: int, done: int, entry: JournalEntry | None, after: Json) -> None:
        """Move on from `revision`. An entry becomes the last of the `done`, and ends all redo."""
        stamp = _new_stamp()
        with self._file.writing() as database:
            moved = database.execute(
                "UPDATE fight SET revision = ?, stamp = ?, done = ?, edition = ?"
                " WHERE revision = ? AND stamp = ?",
                (revision + 1, stamp, done, _edition_in(after), revision, self.stamp),
            )
            if moved.rowcount != 1:
                raise self._file.error("overtaken")
            if entry is not None:
                database.execute("UPDATE fight SET recorded = ?", (done,))
                database.execute("DELETE FROM entries WHERE number >= ?", (done - 1,))
                _insert(database, done - 1, entry)
        self.stamp = stamp

    def rename(self, name: str) -> None:
        """It does not become the latest, and a table that has it open plays on."""
        self.label()
        before = self.path.stat()
        with self._file.writing() as database:
            database.execute("UPDATE fight SET name = ?", (name,))
        with suppress(OSError):
            os.utime(self.path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def copy_to(self, path: Path) -> None:
        """Checked, but not parsed, which would hold up every other thread."""
        identity, copy = self.label().identity, Store(path, str(self.path))._file
        self._file.copy_to(path)
        with copy.reading() as database:
            for row in database.execute(
                "SELECT * FROM opening UNION ALL SELECT entry, checksum FROM entries"
            ):
                _check(*row)
        with copy.writing() as database:
            database.execute("UPDATE fight SET identity = ?", (identity,))


def _new_stamp() -> str:
    return secrets.token_hex(8)


def _edition_in(document: Json) -> str:
    return str(document["fight"].get("edition", ""))


def _insert(database: sqlite3.Connection, number: int, entry: JournalEntry) -> None:
    database.execute("INSERT INTO entries VALUES (?, ?, ?)", (number, *_with_checksum(vars(entry))))


def _with_checksum(value: Json) -> tuple[str, int]:
    """SQLite does not notice a changed digit inside a text; a checksum does."""
    text = json.dumps(value, separators=(",", ":"))
    return text, zlib.crc32(text.encode())


def _check(text: str, checksum: int) -> None:
    if zlib.crc32(text.encode()) != checksum:
        raise ValueError("CRC-32")


def _verified(text: str, checksum: int) -> Any:
    _check(text, checksum)
    return json.loads(text)
