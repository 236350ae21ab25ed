"""Reads a file without hanging on a pipe or filling the memory, and writes one atomically."""

import re
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from fracas.files.formats.errors import check_size, file_error
from fracas.storage.syncing import sync

# Windows takes these for its devices, whatever their suffix.
_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9¹²³]", re.IGNORECASE)
_LONGEST_STEM = 60  # at four bytes a letter, still within the 255 of a file system


def file_name(title: str, untitled: str, suffix: str) -> str:
    """A name made of a user's title, which any system accepts."""
    stem = "-".join(re.findall(r"\w+", title) or re.findall(r"\w+", untitled))[:_LONGEST_STEM]
    return stem + ("_" if _DEVICE.fullmatch(stem) else "") + suffix


def read_bytes(path: str | Path, limit: int) -> bytes:
    """The content of a regular file of at most `limit` bytes."""
    name, file = str(path), Path(path)
    try:
        status = file.stat()
        if stat.S_ISDIR(status.st_mode):
            raise file_error(name, "format.file.folder")
        if not stat.S_ISREG(status.st_mode):
            raise file_error(name, "format.file.irregular")
        check_size(status.st_size, limit, name)
        with file.open("rb") as stream:
            data = stream.read(limit + 1)  # It may have grown since it was measured.
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise file_error(name, "format.file.missing") from None
    except PermissionError:
        raise file_error(name, "format.file.forbidden") from None
    except OSError as error:
        raise file_error(name, "format.file.unreadable", reason=error.strerror) from None
    check_size(len(data), limit, name)
    return data


def write_bytes(path: Path, data: bytes) -> None:
    with writing_to(path) as stream:
        stream.write(data)


@contextmanager
def writing_to(path: Path) -> Iterator[IO[bytes]]:
    """The file gets all that is written, or stays as it was."""
    temporary = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        if path.exists() and not path.is_file():
            raise file_error(
                str(path), "format.file.folder" if path.is_dir() else "format.file.irregular"
            )
        with temporary.open("wb") as stream:
            yield stream
            stream.flush()
            sync(stream.fileno())
        temporary.replace(path)
    except OSError as error:
        raise file_error(str(path), "file.cannot_write", reason=error.strerror) from None
    finally:
        with suppress(OSError):
            temporary.unlink()
