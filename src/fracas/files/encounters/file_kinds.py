"""Tells the kinds of file that users hand over apart, and refuses one in the wrong place."""

import io
import zipfile
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import IO

from fracas.errors import InputError
from fracas.files.character_sheets.importing import character_sheets, is_archive
from fracas.files.content import content_game
from fracas.files.encounters.bundles import MAIN
from fracas.files.encounters.maps import is_picture, is_vtt
from fracas.files.formats import read_document
from fracas.files.linked_files import bare_name, files_among
from fracas.files.spreadsheets.reading import is_spreadsheet
from fracas.locales import Message
from fracas.storage.data_folder import LIBRARY

_SQLITE = b"SQLite format 3\0"


class FileKind(StrEnum):
    ENCOUNTER = "encounter"
    CREATURES = "creatures"  # a spreadsheet, or a list in YAML or JSON
    CHARACTERS = "characters"  # sheets from another program
    CONTENT = "content"  # a game's published data
    MAP = "map"
    PICTURE = "picture"
    SAVE = "save"
    BACKUP = "backup"


_WITHOUT_CREATURES = (FileKind.MAP, FileKind.PICTURE, FileKind.SAVE, FileKind.BACKUP)


def kind_of(name: str, data: bytes) -> FileKind:
    """Raises `InputError` for a file that is of no kind, or that cannot be read."""
    if kind := outward_kind(name, io.BytesIO(data)):
        return kind
    if is_archive(name) and content_game(data, name):
        return FileKind.CONTENT
    if character_sheets(name, files_among({name: data})):
        return FileKind.CHARACTERS
    listed = is_spreadsheet(name) and not name.lower().endswith(".txt")
    if not listed:
        try:
            listed = not isinstance(read_document(data, name).tree, dict)
        except InputError:
            if not is_spreadsheet(name):
                raise
            listed = True
    return FileKind.CREATURES if listed else FileKind.ENCOUNTER


def outward_kind(name: str, file: IO[bytes]) -> FileKind | None:
    """What its name, its first bytes or its list of parts say, however large it is."""
    if file.read(len(_SQLITE)) == _SQLITE:
        return FileKind.SAVE
    with suppress(zipfile.BadZipFile, ValueError, OSError, NotImplementedError):
        parts = zipfile.ZipFile(file).namelist()
        if LIBRARY in parts:
            return FileKind.BACKUP
        if MAIN in map(bare_name, parts):
            return FileKind.ENCOUNTER
    return FileKind.MAP if is_vtt(name) else FileKind.PICTURE if is_picture(name) else None


def outward_kind_at(path: Path) -> FileKind | None:
    with suppress(OSError, ValueError):  # reading it says why
        if path.is_file():
            with path.open("rb") as file:
                return outward_kind(path.name, file)
    return None


def must_hold_creatures(name: str, kind: FileKind | None) -> None:
    if kind in _WITHOUT_CREATURES:
        raise wrong_kind(name, kind, FileKind.ENCOUNTER)


def wrong_kind(name: str, kind: FileKind | None, wanted: FileKind) -> InputError:
    found, expected = (Message(f"file_kind.{each}") for each in (kind, wanted))
    return InputError(Message("file_kind.wrong", file=name, found=found, wanted=expected))
