"""The library, the parties, the fights and the games' data in one ZIP, and back."""

import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO

from fracas.campaign import MAX_SAVE_BYTES, SaveFile, list_saves
from fracas.campaign.saves import FOLDERS
from fracas.campaign.transfer import add_save, checked_save
from fracas.errors import StorageError
from fracas.files.content import MAX_CONTENT_BYTES, read_content
from fracas.files.formats import read_bytes
from fracas.files.formats.errors import MEGABYTE, file_error
from fracas.files.formats.zip_archive import ARCHIVE_DAMAGE
from fracas.library import kept_content
from fracas.library.drafts import DraftMap, validated
from fracas.library.names import ENTRIES, checked_name, free_name, named
from fracas.locales import Message
from fracas.storage import records
from fracas.storage.data_folder import LIBRARY, SUFFIX
from fracas.storage.database import cannot_write
from fracas.storage.records import ENCOUNTER, KINDS, Body, Record, Records
from fracas.systems import find_game, game_ids
from fracas.table.history.store import SavedHistory, Store

_MOST_BYTES = 10_000 * MEGABYTE  # once unpacked
_MOST_PARTS = 20_000
_CONTENT = "content"


@dataclass
class Added:
    """What an import brought in."""

    records: list[Record] = field(default_factory=list)
    saves: list[SaveFile] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)


def write_backup(file: Path | IO[bytes]) -> list[StorageError]:
    """Gives why each save that is not in it could not be read. It touches none of the engine."""
    problems = []
    with (
        _scratch() as folder,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        library, copy = records.library_file(), folder / "copy"
        library.copy_to(copy) if library.started else records.library_file(copy).start()
        archive.write(copy, LIBRARY)
        for save in reversed(list_saves()):  # so that the latest is again the last written
            copy.unlink(missing_ok=True)
            try:
                Store(save.path).copy_to(copy)
            except StorageError as problem:
                problems.append(problem)
            else:
                archive.write(copy, f"{FOLDERS[save.kind]}/{save.path.name}")
        for system in filter(kept_content.is_kept, game_ids()):
            archive.writestr(f"{_CONTENT}/{system}.zip", kept_content.archive_of(system))
    return problems


def import_backup(file: Path | IO[bytes], name: str) -> Added:
    """All is checked before any is added. Nothing here is replaced, and nothing comes in twice."""
    added = Added()
    with _scratch() as folder:
        parts = _unpacked(file, name, folder)
        theirs = records.library_file(parts.pop(LIBRARY), name)
        with records.reading(theirs) as library:
            _check(library)
        saves = {part: path for part, path in parts.items() if part.endswith(SUFFIX)}
        copies = {s: parts[part] for s in game_ids() if (part := f"{_CONTENT}/{s}.zip") in parts}
        for part, path in saves.items():
            _save_in(path, f"{name}/{part}")
        for system, path in copies.items():
            read_content(read_bytes(path, MAX_CONTENT_BYTES), name, find_game(system))

        here = {(save.identity, save.revision, save.actions) for save in list_saves()}
        for part, path in saves.items():
            saved = _save_in(path, part)
            if (saved.identity, saved.revision, saved.done - 1) not in here:
                added.saves.append(add_save(saved, PurePosixPath(part).stem))
        for system, path in copies.items():
            added.notes += _take_content(system, read_bytes(path, MAX_CONTENT_BYTES))
        with records.reading(theirs) as library, records.writing() as own:
            own.put_files((each, library.file(each) or b"") for each in library.file_names())
            for record in _every(library):
                added.records += _take_record(own, library, record)
    return added


@contextmanager
def _scratch() -> Iterator[Path]:
    try:
        with TemporaryDirectory(prefix="fracas-") as folder:
            yield Path(folder)
    except OSError as error:
        raise cannot_write(error.filename or LIBRARY, error) from error


def _unpacked(file: Path | IO[bytes], name: str, folder: Path) -> dict[str, Path]:
    """Each part gets a number for a name, so that none can say where it is written."""
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
            if len(members) > _MOST_PARTS or sum(m.file_size for m in members) > _MOST_BYTES:
                limits = {"megabytes": _MOST_BYTES // MEGABYTE, "files": _MOST_PARTS}
                raise file_error(name, "format.archive.too_heavy", **limits)
            parts = {}
            for number, member in enumerate(members):
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("an unusual compression")
                parts[member.filename] = folder / str(number)
                with archive.open(member) as source, parts[member.filename].open("wb") as copy:
                    shutil.copyfileobj(source, copy)
            return parts
    except ARCHIVE_DAMAGE as error:
        raise file_error(name, "format.archive.damaged") from error


def _save_in(path: Path, name: str) -> SavedHistory:
    return checked_save(read_bytes(path, MAX_SAVE_BYTES), name)


def _every(library: Records) -> list[Record]:
    return library.search() + library.search(trashed=True)


def _check(library: Records) -> None:
    """The store reports what is raised here as damage."""
    for name in library.file_names():
        library.file(name)
    for record in _every(library):
        if record.kind not in KINDS or not record.id.isalnum():
            raise ValueError(record.kind)
        library.latest(record)
        for version in library.versions(record.id):
            _check_body(record.kind, library.body(record.id, version.revision) or {})


def _check_body(kind: str, body: Body) -> None:
    if kind == ENCOUNTER:
        validated(body)
    elif kind in ENTRIES:
        for entry in (body["entry"], *body["conditions"]):
            checked_name(entry["name"])
    else:
        DraftMap.model_validate(body["map"])


def _take_content(system: str, data: bytes) -> list[Message]:
    if not kept_content.is_kept(system):
        kept_content.restore(system, data)
    same = kept_content.archive_of(system) == data
    return [] if same else [Message("library.own_copy_stays", file=kept_content.name_of(system))]


def _take_record(own: Records, theirs: Records, record: Record) -> list[Record]:
    """If both sides have changed it, theirs becomes the latest version, and ours an earlier one."""
    body, known = theirs.latest(record), own.get(record.id)
    file = theirs.versions(record.id)[0].file
    if known is not None:
        held = (own.body(known.id, version.revision) for version in own.versions(known.id))
        if any(each and named(each, "") == named(body, "") for each in held):
            return []
    name = record.name
    if record.kind in ENTRIES and not record.trashed and not (known and known.name == name):
        name = free_name(own, record.kind, record.system, name)
    if known is None:
        for version in theirs.versions(record.id):
            own.add_version(record.id, version, theirs.body(record.id, version.revision) or {})
        if name == record.name:
            return [own.label(record)]
    revision = (known or record).revision
    return [own.save(replace(record, name=name, revision=revision), named(body, name), file)]
