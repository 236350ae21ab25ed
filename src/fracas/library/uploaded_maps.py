"""Uploaded maps, kept in the library under the digest of their content."""

import base64
import hashlib
import json
from dataclasses import dataclass

from typing_extensions import TypedDict

from fracas.core.board import Segment
from fracas.errors import InputError
from fracas.files.encounters.maps import MAX_PICTURE_BYTES, is_picture, is_vtt, vtt_layout
from fracas.files.formats import picture_size
from fracas.files.formats.errors import check_size
from fracas.files.formats.pictures import as_jpeg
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
    # Of a Universal VTT map, whose grid is `fixed`, as SVG paths
    fixed: bool
    walls: str
    doors: str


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
        layout, _ = vtt_layout(data, name)
        columns, rows = layout.columns, layout.rows
        picture = base64.b64decode(layout.picture.partition(",")[2])
        sketch: MapSketch = {
            "fixed": True,
            "walls": "".join(map(_stroke, layout.walls)),
            "doors": "".join(_stroke(door.line) for door in layout.doors if door.line),
        }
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
        columns=columns, rows=rows, ground="." * (columns * rows), file=name, digest=digest
    )
    return UploadedMap(bare, [(digest, data), (f"{digest}.json", json.dumps(sketch).encode())])


def sketch_of(map: DraftMap) -> MapSketch:
    sketch: MapSketch = json.loads(kept_file(f"{map.digest}.json", map.file))
    return sketch


def _stroke(line: Segment) -> str:
    return f"M{line.x1} {line.y1}L{line.x2} {line.y2}"


def _thumbnail(picture: bytes, name: str) -> str:
    jpeg = as_jpeg(picture, _LONGEST_SIDE, _QUALITY)
    if jpeg is None:
        raise InputError(Message("builder.error.picture", file=name[:80]))
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
