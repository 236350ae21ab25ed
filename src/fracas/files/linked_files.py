"""Opens the files that an encounter refers to: beside it on the disk, or among its uploads."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from fracas.core.schema.reading import ProblemError
from fracas.files.formats import read_bytes
from fracas.files.formats.errors import check_size

# Gives the bytes of a named file, up to a limit.
Opener = Callable[[str, int], bytes]


def no_other_file(name: str, limit: int) -> bytes:
    raise ProblemError("file.no_other_file", word=bare_name(name)[:80])


@dataclass(frozen=True)
class FilesBeside:
    """Paths count from the file's folder. Those written on Windows work elsewhere too."""

    file: Path

    def path_of(self, name: str) -> Path:
        return self.file.parent / name.replace("\\", "/")

    def __call__(self, name: str, limit: int) -> bytes:
        return read_bytes(self.path_of(name), limit)


def files_among(uploads: Mapping[str, bytes]) -> Opener:
    """Only those files, whatever the folders in a name: the disk is never read."""
    by_name = {_comparable(name): data for name, data in uploads.items()}

    def opener(name: str, limit: int) -> bytes:
        data = by_name.get(_comparable(name))
        if data is None:
            return no_other_file(name, limit)
        check_size(len(data), limit, name)
        return data

    return opener


def bare_name(path: str) -> str:
    return re.split(r"[/\\]", path)[-1].strip()


def _comparable(path: str) -> str:
    return unicodedata.normalize("NFC", bare_name(path)).casefold()
