"""The saved fights and parties of the data folder."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from fracas.core.play.game import Game
from fracas.core.schema.reading import ProblemError
from fracas.core.schema.values import MAX_NAME, name
from fracas.errors import InputError, StorageError
from fracas.files.formats.disk import file_name
from fracas.locales import Message, fold, suggestion
from fracas.storage.data_folder import FIGHTS, TRASH, data_folder, saves_in
from fracas.storage.database import cannot_write
from fracas.systems import find_game
from fracas.table.history.store import Store

FIGHT = "fight"
PARTY = "party"
FOLDERS = {FIGHT: FIGHTS, PARTY: "parties"}
_SHORTEST_ID = 6


@dataclass(frozen=True)
class SaveFile:
    """One that cannot be opened is listed too, with its `problem`."""

    path: Path
    kind: str
    name: str
    system: str
    updated: datetime
    actions: int
    problem: StorageError | None = None
    edition: str = ""  # empty for the default one
    revision: int = 0
    identity: str = ""  # the same in its copies
    party: str = ""  # the identity of the party that entered it

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def game(self) -> Game | None:
        """In the save's edition. None if that is not installed, or the save cannot be read."""
        with suppress(InputError, ImportError, AttributeError):
            return find_game(self.system, self.edition)
        return None

    def file_name(self, suffix: str) -> str:
        return file_name(self.name, self.id, suffix)


def list_saves(kind: str | None = None) -> list[SaveFile]:
    """Parties, then fights, the latest first."""
    saves = []
    for each in (kind,) if kind else (PARTY, FIGHT):
        for path in saves_in(FOLDERS[each]):
            with suppress(OSError):  # it was deleted meanwhile
                saves.append(save_file_at(path, each))
    return saves


def save_file_at(path: Path, kind: str) -> SaveFile:
    # By way of UTC, or Windows fails on a file dated 1 January 1970, as some archives leave it.
    updated = datetime.fromtimestamp(path.stat().st_mtime, UTC).astimezone()
    try:
        label = Store(path).label()
    except StorageError as problem:
        return SaveFile(path, kind, path.stem, "", updated, 0, problem)
    save = SaveFile(path, kind, label.name, label.system, updated, label.done - 1)
    return replace(
        save,
        edition=label.edition,
        revision=label.revision,
        identity=label.identity,
        party=label.party,
    )


def find_save(wanted: str, kind: str | None = None) -> SaveFile:
    """By id, by name, or by the end of its id. Never by a path: it may come from a page."""
    saves = list_saves(kind)
    found = (
        [save for save in saves if save.id == wanted]
        or [save for save in saves if fold(save.name) == fold(wanted)]
        or [save for save in saves if len(wanted) >= _SHORTEST_ID and save.id.endswith(wanted)]
    )
    if len(found) > 1:
        raise InputError(Message("saves.several", word=wanted, ids=[s.id for s in found[:10]]))
    if not found:
        hint = suggestion(wanted, [save.name for save in saves])
        raise InputError(Message(f"saves.no_{kind or 'save'}", word=wanted[:MAX_NAME], hint=hint))
    return found[0]


def rename_save(save: SaveFile, new_name: str) -> SaveFile:
    new_name = free_name(new_name, save.kind, save.path)
    Store(save.path).rename(new_name)
    return replace(save, name=new_name)


def free_name(typed: str, kind: str, own: Path | None = None) -> str:
    """Fights may share a name. Parties are known by theirs."""
    try:
        tidy = name(typed)
    except ProblemError as problem:
        raise InputError(Message("saves.bad_name", problem=problem.message)) from None
    if kind == PARTY and any(
        fold(s.name) == fold(tidy) and s.path != own for s in list_saves(kind)
    ):
        raise InputError(Message("saves.name_taken", word=tidy))
    return tidy


def delete_save(save: SaveFile) -> Path:
    """It goes to the data folder's trash, from where it can be imported again. Gives that path."""
    trashed = data_folder() / TRASH / save.path.name
    try:
        trashed.parent.mkdir(exist_ok=True)
        save.path.replace(trashed)
        with suppress(FileNotFoundError):  # left by a crash, and needed to open the save
            Path(f"{save.path}-journal").replace(f"{trashed}-journal")
    except OSError as error:
        raise cannot_write(save.path, error) from error
    return trashed
