"""The GM's copy of each game's data, kept in the data folder for every draft and party."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from fracas.core.play.game import Game
from fracas.errors import InputError
from fracas.files.content import MAX_CONTENT_BYTES, Content, data_files, open_content
from fracas.files.formats import read_bytes
from fracas.files.formats.disk import write_bytes
from fracas.files.formats.zip_archive import opened
from fracas.files.linked_files import bare_name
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
    name, packed = bare_name(name), io.BytesIO()
    stem = "".join(filter(str.isprintable, name))[:_LONGEST_NAME]
    named = stem if stem.lower().endswith(".zip") else f"{stem}.zip"
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = named.encode()
        for path, held in data_files(data, name, game).items():
            archive.writestr(zipfile.ZipInfo(path), held, zipfile.ZIP_DEFLATED)
    if not open_content(named, lambda *_: packed.getvalue(), game).pieces:
        raise InputError(Message("builder.content.empty", file=name))
    with suppress(OSError):  # writing says why
        _path(game.id).parent.mkdir(parents=True, exist_ok=True)
    write_bytes(_path(game.id), packed.getvalue())


def forget(system: str) -> None:
    _path(system).unlink(missing_ok=True)


def with_kept_copies(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """An encounter that names a kept copy need not be uploaded with it."""
    if not any(name.lower().endswith(_ENCOUNTERS) for name in files):
        return dict(files)
    systems = [path.stem for path in _path("").parent.glob("*.zip")]
    return {name_of(system): archive_of(system) for system in systems} | dict(files)
