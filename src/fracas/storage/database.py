"""A SQLite file of Fracas: durable transactions, a format with versions, and errors in words."""

import os
import re
import secrets
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from fracas.errors import StorageError
from fracas.locales import Message
from fracas.storage.syncing import sync_folder

_COMPUTED = re.compile(r"\b(?:AS|VIRTUAL)\b", re.IGNORECASE)
_BY_CODE = {sqlite3.SQLITE_BUSY: "busy", sqlite3.SQLITE_NOTADB: "foreign"}
# What reading data of the wrong shape can raise.
CORRUPTION_ERRORS = (
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)

Migration = Callable[[sqlite3.Connection], None]


@dataclass(frozen=True)
class Format:
    application_id: int
    migrations: Sequence[Migration]  # the nth brings a file from version n to n + 1
    messages: str  # the table of the catalogues that words its errors


class Database:
    """A connection lasts one transaction, so that no lock or thread outlives a command."""

    patience = 5.0  # seconds to wait for another program's lock

    def __init__(self, path: Path, format: Format, shown: str = "") -> None:
        self.path = path
        self._format = format
        self._shown = shown or str(path)

    def __repr__(self) -> str:
        return f"<Database {str(self.path)!r}>"

    @property
    def started(self) -> bool:
        """SQLite rolls the first transaction of a killed process back to an empty file."""
        if not os.path.isfile(self.path):
            return False
        with self._failing("damaged"), _transaction(self.path, "rw", "DEFERRED") as database:
            return _has_tables(database)

    @contextmanager
    def creating(self) -> Iterator[sqlite3.Connection]:
        """The file appears whole, or not at all, and never in place of another."""
        temporary = self.path.parent / f".{secrets.token_hex(8)}.draft"
        try:
            with self._failing("cannot_write"):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with _transaction(temporary, "rwc") as database:
                    self._migrate(database, 0)
                    yield database
                if self.path.exists() and self.path.stat().st_size:
                    raise self.error("exists")
                temporary.replace(self.path)
                sync_folder(self.path.parent)
        finally:
            with suppress(OSError):
                temporary.unlink()

    @contextmanager
    def as_it_is(self) -> Iterator[sqlite3.Connection]:
        """For reading, in whichever version it has."""
        self._must_exist()
        with self._failing("damaged"), _transaction(self.path, "rw", "DEFERRED") as database:
            self._version(database)
            yield database

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """An older file is brought up to date in memory: reading never changes it."""
        with self.as_it_is() as database:
            version = _user_version(database)
            if version == len(self._format.migrations):
                yield database
            else:
                with closing(sqlite3.connect(":memory:")) as copy:
                    database.backup(copy)
                    self._migrate(copy, version)
                    yield copy

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        self._must_exist()
        with self._failing("cannot_write"), _transaction(self.path, "rw") as database:
            self._migrate(database, self._version(database))
            yield database

    def start(self) -> None:
        """Give a file that is absent its empty tables. Two programs may do so at once."""
        with self._failing("cannot_write"):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with _transaction(self.path, "rwc") as database:
                if not _has_tables(database):
                    self._migrate(database, 0)

    def copy_to(self, path: Path) -> None:
        """As it is at one moment, less the deleted rows that may linger in its free pages."""
        with self._failing("cannot_write"), closing(sqlite3.connect(path)) as copy:
            with self.as_it_is() as database:
                database.backup(copy)
            copy.execute("VACUUM")

    def error(self, key: str, **values: object) -> StorageError:
        return StorageError(Message(f"{self._format.messages}.{key}", file=self._shown, **values))

    def _must_exist(self) -> None:
        if not os.path.isfile(self.path):
            raise self.error("missing")

    def _version(self, database: sqlite3.Connection) -> int:
        version = _user_version(database)
        if database.execute("PRAGMA application_id").fetchone()[0] != self._format.application_id:
            raise self.error("foreign")
        if version > len(self._format.migrations):
            raise self.error("newer")
        # Views, triggers and computed columns would let a file from elsewhere run its own SQL.
        parts = database.execute("SELECT type, sql FROM sqlite_master WHERE type != 'index'")
        if version < 1 or any(kind != "table" or _COMPUTED.search(sql) for kind, sql in parts):
            raise self.error("foreign")
        return version

    def _migrate(self, database: sqlite3.Connection, version: int) -> None:
        if not version:
            database.execute(f"PRAGMA application_id = {self._format.application_id}")
        for number, migration in enumerate(self._format.migrations[version:], version + 1):
            migration(database)
            database.execute(f"PRAGMA user_version = {number}")

    @contextmanager
    def _failing(self, key: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise self.error(_BY_CODE.get(code, key), reason=str(error)) from error
        except OSError as error:
            raise self.error(key, reason=error.strerror or str(error)) from error
        except CORRUPTION_ERRORS as error:
            raise self.error(key, reason=str(error)[:80]) from error


def cannot_write(file: object, error: OSError) -> StorageError:
    reason = error.strerror or str(error)
    return StorageError(Message("store.cannot_write", file=str(file), reason=reason))


def _has_tables(database: sqlite3.Connection) -> bool:
    return database.execute("SELECT 1 FROM sqlite_master").fetchone() is not None


def _user_version(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    return version


@contextmanager
def _transaction(path: Path, mode: str, lock: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
    address = f"{_hostless(path.absolute().as_uri())}?mode={mode}"
    connection = sqlite3.connect(address, timeout=Database.patience, uri=True, isolation_level=None)
    with closing(connection) as database:
        # EXTRA also waits for the removal of the journal, which is what commits.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("PRAGMA fullfsync = ON")  # see `syncing.py`
        database.execute(f"BEGIN {lock}")
        yield database
        database.execute("COMMIT")


def _hostless(uri: str) -> str:
    """SQLite refuses a host, so that of a Windows network folder moves into the path."""
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
