"""Finds a game's data in a folder or a ZIP, which may be a whole repository, and opens it."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache, partial
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from os import PathLike
from pathlib import Path

from fracas.core.play.game import Game
from fracas.core.schema.content_reader import ContentReader
from fracas.errors import InputError
from fracas.files.character_sheets.importing import is_archive
from fracas.files.content.catalogue import Content
from fracas.files.formats import decode, read_bytes
from fracas.files.formats.errors import MEGABYTE, check_size, file_error
from fracas.files.formats.json_reader import json_error
from fracas.files.formats.zip_archive import MAX_UNPACKED_BYTES, opened, unpack
from fracas.files.linked_files import FilesBeside, Opener
from fracas.locales import Message
from fracas.systems import find_game, game_ids

MAX_CONTENT_BYTES = 300 * MEGABYTE  # of a ZIP: a repository's has its pictures
MAX_CONTENT_FILES = 5_000
MAX_ENTRY_BYTES = MEGABYTE // 5
_SMALL = 16 * MEGABYTE
_ROOTS = ("", "data/", "*/", "*/data/", "*/*/data/")

File = tuple[int, Callable[[], bytes]]  # its size, and how to get it


@cache
def reader_of(game: Game) -> ContentReader | None:
    module = f"{game.package}.content"
    return getattr(import_module(module), "CONTENT", None) if find_spec(module) else None


def _games() -> list[tuple[Game, ContentReader]]:
    """A plug-in that is broken does not keep the other games' files from being read."""
    found = []
    for id in game_ids():
        with suppress(ImportError, AttributeError):
            game = find_game(id)
            found += [(game, reader)] if (reader := reader_of(game)) else []
    return found


def content_game(data: bytes, name: str) -> Game | None:
    """The game whose data a ZIP holds."""
    with suppress(InputError), opened(data, name, "content.damaged") as archive:
        return next((g for g, reader in _games() if _data_in(archive.namelist(), reader)), None)
    return None


def content_game_at(path: Path) -> Game | None:
    if path.is_dir():
        return next((g for g, reader in _games() if _data_in(_walk(path, reader), reader)), None)
    is_zip = is_archive(path.name)
    return content_game(read_bytes(path, MAX_CONTENT_BYTES), str(path)) if is_zip else None


def open_content(name: str, opener: Opener, game: Game) -> Content:
    """What an encounter names. Among uploads, a folder is the ZIP of that name."""
    if isinstance(opener, FilesBeside):
        return load_content(opener.path_of(name), game)
    archive = name if is_archive(name) else name.rstrip("/\\") + ".zip"
    _needed_reader(game)
    data = opener(archive, MAX_CONTENT_BYTES)
    return (_remembered if len(data) <= _SMALL else read_content)(data, archive, game)


@lru_cache(maxsize=3)
def _remembered(data: bytes, name: str, game: Game) -> Content:
    """The builder reads its draft again at each change."""
    return read_content(data, name, game)


def load_content(path: str | PathLike[str], game: Game) -> Content:
    folder, reader = Path(path), _needed_reader(game)
    if not folder.is_dir():
        return read_content(read_bytes(folder, MAX_CONTENT_BYTES), str(folder), game)
    files: dict[str, File] = {}
    for inner, whole in _data_in(_walk(folder, reader), reader).items():
        file, size = folder / whole, 0
        with suppress(OSError):  # reading it then says why
            size = file.stat().st_size
        files[inner] = (size, partial(read_bytes, file, MAX_ENTRY_BYTES))
    return _content(str(folder), files, game, reader)


def folder_files(folder: Path, game: Game) -> dict[str, bytes]:
    """As `data_files`, from the disk."""
    reader = _needed_reader(game)
    found = _data_in(_walk(folder, reader), reader)
    _check_weight(str(folder), [0] * len(found))
    return {inner: read_bytes(folder / whole, MAX_ENTRY_BYTES) for inner, whole in found.items()}


def read_content(data: bytes, name: str, game: Game) -> Content:
    held = data_files(data, name, game)
    files: dict[str, File] = {
        path: (len(each), partial(bytes, each)) for path, each in held.items()
    }
    return _content(name, files, game, _needed_reader(game))


def data_files(data: bytes, name: str, game: Game) -> dict[str, bytes]:
    """Those of a ZIP, by their paths in the data folder."""
    reader = _needed_reader(game)
    check_size(len(data), MAX_CONTENT_BYTES, name)
    with opened(data, name, "content.damaged") as archive:
        found = _data_in(archive.namelist(), reader)
        members = {inner: archive.getinfo(whole) for inner, whole in found.items()}
        _check_weight(name, [member.file_size for member in members.values()])
        return {inner: unpack(archive, member) for inner, member in members.items()}


def _needed_reader(game: Game) -> ContentReader:
    reader = reader_of(game)
    if reader is None:
        raise InputError(Message("content.not_for_game", game=game.id))
    return reader


def _walk(folder: Path, reader: ContentReader) -> list[str]:
    patterns = [f"{root}{inner}/*.json" for root in _ROOTS for inner in reader.folders]
    found = (islice(folder.glob(pattern), MAX_CONTENT_FILES + 1) for pattern in patterns)
    return [file.relative_to(folder).as_posix() for files in found for file in files]


def _data_in(paths: Iterable[str], reader: ContentReader) -> dict[str, str]:
    """Each file's whole path, by its path in the folder `data`, or else in the fullest one."""
    roots: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for path in paths:
        folder, _, file = f"/{path}".replace("\\", "/").rpartition("/")
        if file.endswith(".json") and not file.startswith(".") and "/__MACOSX" not in folder:
            for inner in reader.folders:
                root = folder.removesuffix(f"/{inner}")
                if root != folder and root.count("/") <= _ROOTS[-1].count("/"):
                    roots[root][f"{inner}/{file}"] = path
    best = max(roots, key=lambda root: (root.endswith("/data"), len(roots[root])), default="")
    return dict(sorted(roots[best].items()))


def _check_weight(name: str, sizes: list[int]) -> None:
    if len(sizes) > MAX_CONTENT_FILES or sum(sizes) > MAX_UNPACKED_BYTES:
        megabytes = MAX_UNPACKED_BYTES // MEGABYTE
        raise file_error(name, "content.too_heavy", files=MAX_CONTENT_FILES, megabytes=megabytes)


def _content(name: str, files: Mapping[str, File], game: Game, reader: ContentReader) -> Content:
    if not files:
        raise file_error(name, "content.none_found", folders=[f"{f}/" for f in reader.folders])
    _check_weight(name, [size for size, _ in files.values()])
    parsed, broken = {}, []
    for inner, (size, get) in files.items():
        shown = f"{name}/{inner}"
        try:
            check_size(size, MAX_ENTRY_BYTES, shown)
            parsed[inner] = _parsed(get(), shown)
        except InputError as error:
            broken.append(error.message)
    return Content(name, game, reader, parsed, broken)


def _parsed(data: bytes, name: str) -> object:
    text = decode(data, name)
    if not_json := json_error(text, name):
        raise not_json
    return json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
