"""The GM's copy of each game's data, kept in the data folder for every draft and party."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from fracas.core.play.game import Game
from fracas.errors import InputError
from fracas.files.content import MAX_CONTENT_BYTES, Content, data_files, open_content
from fracas.files.content.sources import folder_files
from fracas.files.encounters.encounter import Encounter
from fracas.files.formats import read_bytes
from fracas.files.formats.disk import write_bytes
from fracas.files.formats.zip_archive import opened
from fracas.files.linked_files import FilesBeside, bare_name
from fracas.locales import Message
from fracas.storage.data_folder import data_folder

_USUAL_NAME = "data.zip"
_LONGEST_NAME = 100
_ENCOUNTERS = (".yaml", ".yml", ".json")


def _path(system: str) -> Path:
    return data_folder() / "content" / f"{system}.zip"


def is_kept(system: str) -> bool:
    return _path(system).exists()


def archive_of(system: str) -> bytes:
    if not is_kept(system):
        raise InputError(Message("builder.content.missing"))
    return read_bytes(_path(system), MAX_CONTENT_BYTES)


def name_of(system: str) -> str:
    """That under which it was uploaded, which is the archive's comment."""
    with suppress(InputError), opened(archive_of(system), "", "content.damaged") as archive:
        return archive.comment.decode() or _USUAL_NAME
    return _USUAL_NAME


def content_of(game: Game) -> Content:
    return open_content(name_of(game.id), lambda *_: archive_of(game.id), game)


def keep(name: str, data: bytes, game: Game) -> None:
    """Only its files of data. An archive that cannot be read leaves the last copy in place."""
    name = bare_name(name)
    stem = "".join(filter(str.isprintable, name))[:_LONGEST_NAME]
    named = stem if stem.lower().endswith(".zip") else f"{stem}.zip"
    packed = _zipped(data_files(data, name, game), named)
    if not open_content(named, lambda *_: packed, game).pieces:
        raise InputError(Message("builder.content.empty", file=name))
    restore(game.id, packed)


def restore(system: str, archive: bytes) -> None:
    """From what `archive_of` gave."""
    with suppress(OSError):  # writing says why
        _path(system).parent.mkdir(parents=True, exist_ok=True)
    write_bytes(_path(system), archive)


def forget(system: str) -> None:
    _path(system).unlink(missing_ok=True)


def with_kept_copies(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """An encounter that names a kept copy need not be uploaded with it."""
    if not any(name.lower().endswith(_ENCOUNTERS) for name in files):
        return dict(files)
    systems = [path.stem for path in _path("").parent.glob("*.zip")]
    return {name_of(system): archive_of(system) for system in systems} | dict(files)


def archive_named_by(encounter: Encounter) -> bytes:
    """The data that its `content` names, as a ZIP, even if that is a folder."""
    assert encounter.content is not None
    if not isinstance(encounter.opener, FilesBeside):
        return encounter.opener(encounter.content.name, MAX_CONTENT_BYTES)
    path = Path(encounter.content.name)
    game = encounter.fight.game
    return zipped_folder(path, game) if path.is_dir() else read_bytes(path, MAX_CONTENT_BYTES)


def zipped_folder(folder: Path, game: Game) -> bytes:
    return _zipped(folder_files(folder, game), "")


def holds_the_same(data: bytes, game: Game) -> bool:
    return data_files(data, _USUAL_NAME, game) == data_files(archive_of(game.id), _USUAL_NAME, game)


def _zipped(files: Mapping[str, bytes], name: str) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = name.encode()
        for path, held in files.items():
            archive.writestr(zipfile.ZipInfo(path), held, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
