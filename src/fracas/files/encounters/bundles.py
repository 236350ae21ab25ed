"""An encounter zipped with the files that it names, such as its map."""

import io
import zipfile
from collections.abc import Mapping

from fracas.files.formats import MAX_MAP_BYTES
from fracas.files.formats.errors import MEGABYTE, check_size
from fracas.files.formats.zip_archive import opened, unpack
from fracas.files.linked_files import bare_name

MAIN = "encounter.yaml"
MAX_BUNDLE_BYTES = MAX_MAP_BYTES + 50 * MEGABYTE
_MOST_FILES = 25


def bundled(encounter: str, others: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in {MAIN: encounter.encode(), **others}.items():
            archive.writestr(name, data)
    return packed.getvalue()


def unbundled(data: bytes, name: str) -> dict[str, bytes]:
    """Its files by their bare names. There are none in a file of another kind."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return {}
    with opened(data, name, "format.archive.damaged") as archive:
        members = {bare_name(each.filename): each for each in archive.infolist()}
        if MAIN not in members or len(members) > _MOST_FILES:
            return {}
        check_size(sum(each.file_size for each in members.values()), MAX_BUNDLE_BYTES, name)
        return {bare: unpack(archive, each) for bare, each in members.items() if bare}
