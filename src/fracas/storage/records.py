"""The library's one SQLite file: records with their versions, and the files that they name."""

import json
import secrets
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from fracas.locales import fold
from fracas.storage.data_folder import LIBRARY, data_folder
from fracas.storage.database import Database, Format

ENCOUNTER, CREATURE, ABILITY, ITEM, CONDITION, MAP, PICTURE = KINDS = (
    "encounter",
    "creature",
    "ability",
    "item",
    "condition",
    "map",
    "picture",
)
MAX_BODY_BYTES = 5_000_000
_APPLICATION_ID = 0x46524C42  # "FRLB"
_NEVER = datetime.fromtimestamp(0, UTC)
_COLUMNS = "id, kind, name, system, edition, tags, revision, updated, trashed"

Body = dict[str, Any]


def _first_tables(database: sqlite3.Connection) -> None:
    for part in (
        """TABLE records (
            id TEXT PRIMARY KEY, kind TEXT, name TEXT, system TEXT, edition TEXT, tags TEXT,
            revision INTEGER, updated REAL, trashed INTEGER, folded TEXT, words TEXT)""",
        "INDEX records_by_name ON records (kind, system, folded)",
        """TABLE versions (
            id TEXT, revision INTEGER, name TEXT, begun REAL, saved REAL, file TEXT, body BLOB,
            PRIMARY KEY (id, revision))""",
        "TABLE files (name TEXT PRIMARY KEY, checksum INTEGER, data BLOB)",
    ):
        database.execute(f"CREATE {part}")


# Add to the list; never change what is in it.
_FORMAT = Format(_APPLICATION_ID, [_first_tables], "library_store")


@dataclass(frozen=True)
class Record:
    """One thing in the library. Its `id` lasts, whatever it is renamed."""

    id: str
    kind: str
    name: str
    system: str = ""  # empty for a map or a picture, which serve any game
    edition: str = ""
    tags: tuple[str, ...] = ()
    revision: int = 0  # of its latest version
    updated: datetime = _NEVER
    trashed: bool = False


@dataclass(frozen=True)
class Version:
    revision: int
    name: str
    begun: datetime  # later saves may have taken its place since
    saved: datetime
    file: str  # the name of the file that it needs, if any


def new_id() -> str:
    return secrets.token_hex(6)


def library_file(path: Path | None = None, shown: str = "") -> Database:
    return Database(path or data_folder() / LIBRARY, _FORMAT, shown)


@contextmanager
def reading(file: Database | None = None) -> Iterator["Records"]:
    """A library that was never written to reads as an empty one."""
    file = file or library_file()
    if file.started:
        with file.reading() as database:
            yield Records(database)
    else:
        with closing(sqlite3.connect(":memory:")) as database:
            _first_tables(database)
            yield Records(database)


@contextmanager
def writing() -> Iterator["Records"]:
    """All that is done inside is on the disk when it ends, or else none of it."""
    file = library_file()
    if not file.started:
        file.start()
    with file.writing() as database:
        yield Records(database)


class Records:
    """The library, for the length of one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute

    def search(
        self, text: str = "", kind: str = "", system: str = "", trashed: bool = False
    ) -> list[Record]:
        """Those with every word in their name, tags or notes, the latest first."""
        words = fold(text[:200]).split()
        tests = ["trashed = ?", "? IN ('', kind)", "(? IN ('', system) OR system = '')"]
        tests += ["instr(words || ' ' || folded, ?)"] * len(words)
        return self._where(" AND ".join(tests), trashed, kind, system, *words)

    def get(self, id: str) -> Record | None:
        return next(iter(self._where("id = ?", id)), None)

    def named(self, kind: str, system: str, name: str) -> Record | None:
        """The latest of that name that is not in the trash."""
        test = "kind = ? AND system = ? AND folded = ? AND NOT trashed"
        return next(iter(self._where(test, kind, system, fold(name))), None)

    def _where(self, test: str, *values: object) -> list[Record]:
        query = f"SELECT {_COLUMNS} FROM records WHERE {test} ORDER BY updated DESC, folded"
        return [_record(*row) for row in self._run(query, values)]

    def body(self, id: str, revision: int) -> Body | None:
        query = "SELECT body FROM versions WHERE id = ? AND revision = ?"
        row = self._run(query, (id, revision)).fetchone()
        return _unpacked(row[0]) if row else None

    def latest(self, record: Record) -> Body:
        body = self.body(record.id, record.revision)
        if body is None:
            raise LookupError(record.name)
        return body

    def versions(self, id: str) -> list[Version]:
        """The latest first."""
        query = "SELECT revision, name, begun, saved, file FROM versions WHERE id = ?"
        return [
            Version(int(revision), name.strip(), _moment(begun), _moment(saved), file.strip())
            for revision, name, begun, saved, file in self._run(f"{query} ORDER BY 1 DESC", (id,))
        ]

    def save(self, record: Record, body: Body, file: str = "", *, amending: bool = False) -> Record:
        """As its next version, which takes the place of the last one if it is `amending` it."""
        now = datetime.now(UTC)
        begun = self.versions(record.id)[0].begun if amending else now
        if amending:
            self._run(
                "DELETE FROM versions WHERE id = ? AND revision = ?", (record.id, record.revision)
            )
        saved = replace(record, revision=record.revision + 1, updated=now, trashed=False)
        self.add_version(saved.id, Version(saved.revision, saved.name, begun, now, file), body)
        return self.label(saved)

    def add_version(self, id: str, version: Version, body: Body) -> None:
        times = version.begun.timestamp(), version.saved.timestamp()
        row = id, version.revision, version.name, *times, version.file, _packed(body)
        self._run("INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def label(self, record: Record) -> Record:
        """Store what lists show of it, such as its tags, and make no version."""
        body = self.latest(record)
        entry = body.get("entry", body)
        words = [*record.tags, *(entry.get(key, "") for key in ("notes", "text", "tags"))]
        self._run(
            "REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(record.id, record.kind, record.name, record.system, record.edition),
                *(json.dumps(record.tags), record.revision, record.updated.timestamp()),
                *(record.trashed, fold(record.name), fold(" ".join(map(str, words))[:2000])),
            ),
        )
        return record

    def empty_trash(self) -> None:
        """With the files that no version needs any more."""
        self._run("DELETE FROM versions WHERE id IN (SELECT id FROM records WHERE trashed)")
        self._run("DELETE FROM records WHERE trashed")
        self._run("DELETE FROM files WHERE substr(name, 1, 32) NOT IN (SELECT file FROM versions)")

    def put_files(self, files: Iterable[tuple[str, bytes]]) -> None:
        """A name starts with the digest of an upload, so one that is there is the same file."""
        for name, data in files:
            self._run(
                "INSERT OR IGNORE INTO files VALUES (?, ?, ?)", (name, zlib.crc32(data), data)
            )

    def file(self, name: str) -> bytes | None:
        row = self._run("SELECT checksum, data FROM files WHERE name = ?", (name,)).fetchone()
        if row and zlib.crc32(row[1]) != row[0]:
            raise ValueError("CRC-32")
        return bytes(row[1]) if row else None

    def file_names(self) -> list[str]:
        return [name.strip() for (name,) in self._run("SELECT name FROM files")]


def _record(*row: Any) -> Record:
    """SQLite lets a column hold any type. These calls raise on a wrong one."""
    *texts, tags, revision, updated, trashed = row
    id, kind, name, system, edition = (text.strip() for text in texts)
    tagged = tuple(tag.strip() for tag in json.loads(tags))
    return Record(
        id, kind, name, system, edition, tagged, int(revision), _moment(updated), bool(trashed)
    )


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _packed(body: Body) -> bytes:
    """Zlib's own checksum notices a changed byte."""
    text = json.dumps(body, separators=(",", ":")).encode()
    if len(text) > MAX_BODY_BYTES:
        raise ValueError(f"{len(text)} > {MAX_BODY_BYTES}")
    return zlib.compress(text)


def _unpacked(data: bytes) -> Body:
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(data, MAX_BODY_BYTES + 1)
    except zlib.error as error:
        raise ValueError(error) from error
    if not stream.eof:
        raise ValueError("zlib")
    return dict(json.loads(text))
