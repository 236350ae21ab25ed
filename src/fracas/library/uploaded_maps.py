"""Uploaded maps, kept in the library under the digest of their content."""

import base64
import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache

from typing_extensions import TypedDict

from fracas.errors import InputError
from fracas.files.encounters.maps import MAX_PICTURE_BYTES, is_picture, is_vtt, map_alone
from fracas.files.formats import picture_size
from fracas.files.formats.errors import check_size
from fracas.files.formats.pictures import flattened, jpeg_of
from fracas.files.formats.uvtt import without_picture
from fracas.files.linked_files import bare_name
from fracas.library.drafts import DraftMap, kept_file
from fracas.locales import Message
from fracas.storage import records

_LONGEST_SIDE = 2048  # pixels, of the picture that the builder shows
_QUALITY = 82
_USUAL_COLUMNS = 24


class MapSketch(TypedDict, total=False):
    """What the page draws under the grid."""

    picture: str  # a data URL
    # Of a plain picture, in pixels
    width: int
    height: int
    fixed: bool  # a Universal VTT map has a grid of its own


@dataclass(frozen=True)
class UploadedMap:
    map: DraftMap
    files: list[tuple[str, bytes]]  # itself and its sketch, by the names that they are kept under


def store_map(name: str, data: bytes) -> DraftMap:
    """Its files are kept, for a draft to name."""
    upload = read_map_file(name, data)
    with records.writing() as library:
        library.put_files(upload.files)
    return upload.map


def read_map_file(name: str, data: bytes) -> UploadedMap:
    """It touches none of the engine's caches, so a thread may do it."""
    name = bare_name(name)
    if is_vtt(name):
        layout = map_alone(name, data, [])
        columns, rows = layout.columns, layout.rows
        picture = base64.b64decode(layout.picture.partition(",")[2])
        sketch: MapSketch = {"fixed": True}
    elif is_picture(name):
        check_size(len(data), MAX_PICTURE_BYTES, name)
        width, height = picture_size(data, name)
        side = max(width, height) / _USUAL_COLUMNS
        columns, rows = max(1, round(width / side)), max(1, round(height / side))
        picture, sketch = data, {"width": width, "height": height}
    else:
        raise InputError(Message("builder.error.not_a_map", file=name[:80]))
    sketch["picture"] = _thumbnail(picture, name) if picture else ""
    digest = hashlib.blake2s(data, digest_size=16).hexdigest()
    bare = DraftMap(
        columns=columns,
        rows=rows,
        ground="." * (columns * rows),
        file=name,
        digest=digest,
        windows=True,
    )
    return UploadedMap(bare, [(digest, data), (f"{digest}.json", json.dumps(sketch).encode())])


def sketch_of(map: DraftMap) -> MapSketch:
    sketch: MapSketch = json.loads(kept_file(f"{map.digest}.json", map.file))
    return sketch


@lru_cache(maxsize=4)
def stand_in(digest: str, name: str) -> bytes:
    """The upload less its pixels, for reading a draft as it is edited."""
    return without_picture(kept_file(digest, name), name) if is_vtt(name) else _blank_picture()


def _blank_picture() -> bytes:
    from PIL import Image

    return jpeg_of(Image.new("L", (1, 1)), _QUALITY)


def _thumbnail(picture: bytes, name: str) -> str:
    image = flattened(picture, _LONGEST_SIDE)
    if image is None:
        raise InputError(Message("builder.error.picture", file=name[:80]))
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg_of(image, _QUALITY)).decode()}"
