"""ZIP archives, workbooks included, measured before anything in them is unpacked."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from fracas.files.formats.errors import MEGABYTE, file_error

MAX_UNPACKED_BYTES: Final = 40 * MEGABYTE
MAX_PARTS: Final = 2_000
ARCHIVE_DAMAGE: Final = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ValueError,
    OSError,
)


def too_heavy(members: Sequence[zipfile.ZipInfo]) -> bool:
    unpacked = sum(member.file_size for member in members)
    return unpacked > MAX_UNPACKED_BYTES or len(members) > MAX_PARTS


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # Only these two methods stop at the size asked for, should the stated size be a lie.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("an unusual compression")
    with archive.open(member) as stream:
        return stream.read(member.file_size)


@contextmanager
def opened(data: bytes, name: str, damaged: str) -> Iterator[zipfile.ZipFile]:
    """`damaged` is the message for an archive that cannot be read."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except ARCHIVE_DAMAGE as error:
        raise file_error(name, damaged) from error


def read_archive(data: bytes, name: str, wanted: Callable[[str], bool]) -> dict[str, bytes]:
    """The wanted files by their paths, in memory: nothing is written to the disk."""
    with opened(data, name, "format.archive.damaged") as archive:
        members = archive.infolist()
        if too_heavy(members):
            megabytes = MAX_UNPACKED_BYTES // MEGABYTE
            raise file_error(name, "format.archive.too_heavy", megabytes=megabytes, files=MAX_PARTS)
        return {m.filename: unpack(archive, m) for m in members if wanted(m.filename)}
