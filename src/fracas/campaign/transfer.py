"""Exports a save as one file, and checks and imports such a file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from fracas.campaign.saves import (
    FIGHT,
    FOLDERS,
    PARTY,
    SaveFile,
    free_name,
    list_saves,
    save_file_at,
)
from fracas.core.codec import Codec, Json
from fracas.core.rules.joining import MAX_FIGHTERS
from fracas.core.schema.values import MAX_NAME
from fracas.core.state.fight import CAMP
from fracas.errors import InputError, StorageError
from fracas.files.encounters.file_kinds import FileKind, kind_of, wrong_kind
from fracas.files.encounters.maps import MAX_SIDE
from fracas.files.formats.errors import MEGABYTE, check_size
from fracas.locales import Message, fold
from fracas.storage.data_folder import SUFFIX, new_path
from fracas.storage.database import CORRUPTION_ERRORS, cannot_write
from fracas.systems import game_named_in
from fracas.table.history.journal import Journal
from fracas.table.history.patches import patched
from fracas.table.history.store import SavedHistory, Store
from fracas.table.seats import GM
from fracas.table.views.view import view

MAX_SAVE_BYTES = 300 * MEGABYTE
_ID = re.compile(r"\w[\w -]{0,99}", re.ASCII)
_PICTURE = re.compile(r"(?:data:image/(?:png|jpeg|webp);base64,[A-Za-z0-9+/]*=*)?")


def export_save(save: SaveFile) -> bytes:
    """The whole of it: creatures, map, history, and any question that waits."""
    with _scratch(save.name) as path:
        Store(save.path).copy_to(path)
        return path.read_bytes()


def import_save(data: bytes, name: str) -> SaveFile:
    """Adds a save and replaces none: a party whose name is taken gets a number after it."""
    return add_save(checked_save(data, name))


def checked_save(data: bytes, name: str) -> SavedHistory:
    check_size(len(data), MAX_SAVE_BYTES, name)
    if (kind := _kind_if_any(name, data)) not in (None, FileKind.SAVE):
        raise wrong_kind(name, kind, FileKind.SAVE)
    with _scratch(name) as path:
        path.write_bytes(data)
        saved = Store(path, name).read()
    try:
        _check_fight(saved)
    except CORRUPTION_ERRORS as error:
        raise StorageError(Message("store.damaged", file=name, reason=repr(error)[:80])) from error
    saved.opening["fight"]["name"] = free_name(saved.opening["fight"]["name"], FIGHT)
    return saved


def add_save(saved: SavedHistory, id: str = "") -> SaveFile:
    """Under that id, if it is free."""
    kind, fight = kind_of_save(saved), saved.opening["fight"]
    fight["name"] = _unused(fight["name"], kind)
    path = new_path(game_named_in(fight).id, FOLDERS[kind])
    if _ID.fullmatch(id) and not path.with_stem(id).exists():
        path = path.with_stem(id)
    Store(path).create(saved)
    return save_file_at(path, kind)


def kind_of_save(saved: SavedHistory) -> str:
    return PARTY if saved.present()["fight"]["phase"] == CAMP else FIGHT


def _kind_if_any(name: str, data: bytes) -> FileKind | None:
    """A `.fracas` that is no save is a damaged one, even if it reads as text."""
    with suppress(InputError):
        return None if name.lower().endswith(SUFFIX) else kind_of(name, data)
    return None


def _check_fight(saved: SavedHistory) -> None:
    """It must open, and stay within a file's limits."""
    layouts = {}
    for document in _documents(saved):
        fight = document["fight"]
        layouts[id(fight["layout"])] = fight["layout"]
        if len(fight["fighters"]) > MAX_FIGHTERS:
            raise ValueError("fighters")
    for layout in filter(None, layouts.values()):
        columns, rows = layout["columns"], layout["rows"]
        if not (0 < min(columns, rows) <= max(columns, rows) <= MAX_SIDE):
            raise ValueError("layout")
        if len(layout["ground"]) != columns * rows:
            raise ValueError("ground")
        if not _PICTURE.fullmatch(layout.get("picture", "")):
            raise ValueError("picture")
    journal = Journal(saved, None)
    now: Json = journal.document["fight"]
    view(Codec(game_named_in(now)).decode(now), journal, GM, journal.done)


def _documents(saved: SavedHistory) -> Iterator[Json]:
    """Every state that redo and undo can reach."""
    document = saved.opening
    for entry in saved.entries:
        yield (document := patched(document, entry.forward))
        yield patched(document, entry.backward)


def _unused(name: str, kind: str) -> str:
    taken = {fold(save.name) for save in list_saves(PARTY)} if kind == PARTY else set()
    names = (f"{name[: MAX_NAME - 6]} ({n})" if n > 1 else name for n in count(1))
    return next(each for each in names if fold(each) not in taken)


@contextmanager
def _scratch(name: str) -> Iterator[Path]:
    try:
        with TemporaryDirectory(prefix="fracas-") as folder:
            yield Path(folder) / "save"
    except OSError as error:
        raise cannot_write(name, error) from error
