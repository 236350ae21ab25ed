"""The tokens of the GM, the players and each seat, and which fight is open, kept on disk."""

import json
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from fracas.errors import StorageError
from fracas.locales import Message
from fracas.storage.data_folder import data_folder
from fracas.storage.database import cannot_write
from fracas.storage.syncing import sync

_SHORTEST = 16


def new_token() -> str:
    return secrets.token_urlsafe(18)


def same_token(given: str, known: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), known.encode())


def _file() -> Path:
    return data_folder() / "web.json"


@contextmanager
def only_server() -> Iterator[None]:
    """Keeps any other server off the data folder. SQLite's lock ends with its process, anywhere."""
    file = data_folder() / "web.lock"
    with ExitStack() as held:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context(closing(sqlite3.connect(file, timeout=0)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except OSError as error:
            raise cannot_write(file, error) from error
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            key = "web.error.second_server" if busy else "store.cannot_write"
            said = Message(key, folder=str(file.parent), file=str(file), reason=str(error))
            raise StorageError(said) from error
        yield


@dataclass(frozen=True)
class Access:
    """Kept in the data folder, so that every link still works after a restart."""

    gm: str = field(default_factory=new_token, repr=False)
    players: str = field(default_factory=new_token, repr=False)
    seats: dict[str, str] = field(default_factory=dict, repr=False)  # each taken hero's token
    fight: str = ""

    @classmethod
    def load(cls) -> "Access":
        if not _file().exists():
            return cls().saved()
        try:
            access = cls(**json.loads(_file().read_text(encoding="utf-8")))
            tokens = (access.gm, access.players, *access.seats.values())
            if min(map(len, map(str.strip, tokens))) < _SHORTEST or not isinstance(
                access.fight, str
            ):
                raise ValueError
        except (OSError, ValueError, TypeError, AttributeError) as error:
            raise StorageError(Message("web.error.keys", file=str(_file()))) from error
        return access

    def saved(self) -> "Access":
        """The file is replaced whole, and only its owner can read it."""
        temporary = _file().with_suffix(".draft")
        try:
            temporary.parent.mkdir(parents=True, exist_ok=True)
            handle = os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
            with open(handle, "w", encoding="utf-8") as stream:
                json.dump(asdict(self), stream)
                stream.flush()
                sync(handle)
            temporary.replace(_file())
        except OSError as error:
            raise cannot_write(_file(), error) from error
        return self

    def hero_of(self, token: str) -> str | None:
        return next((hero for hero, own in self.seats.items() if same_token(token, own)), None)
