"""Uploaded maps, kept beside the draft under the digest of their content."""

import base64
import hashlib
import json
from contextlib import suppress

from typing_extensions import TypedDict

from fracas.core.board import Segment
from fracas.errors import InputError
from fracas.files.encounters.maps import MAX_PICTURE_BYTES, is_picture, is_vtt, vtt_layout
from fracas.files.formats import picture_size, read_bytes
from fracas.files.formats.errors import MEGABYTE, check_size
from fracas.files.formats.pictures import as_jpeg
from fracas.files.linked_files import bare_name
from fracas.locales import Message
from fracas.web.builder.drafts import DraftMap, folder, write_file

_LONGEST_SIDE = 2048  # pixels, of the picture that the builder shows
_QUALITY = 82
_USUAL_COLUMNS = 24
_MAX_SKETCH_BYTES = 50 * MEGABYTE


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


def store_map(name: str, data: bytes) -> DraftMap:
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
    write_file(digest, data)
    write_file(f"{digest}.json", json.dumps(sketch).encode())
    return DraftMap(
        columns=columns, rows=rows, ground="." * (columns * rows), file=name, digest=digest
    )


def sketch_of(map: DraftMap) -> MapSketch:
    sketch: MapSketch = json.loads(read_bytes(folder() / f"{map.digest}.json", _MAX_SKETCH_BYTES))
    return sketch


def forget_all_but(map: DraftMap) -> None:
    for path in folder().glob("[0-9a-f]" * 32 + "*"):
        if path.stem != map.digest:
            with suppress(OSError):
                path.unlink()


def _stroke(line: Segment) -> str:
    return f"M{line.x1} {line.y1}L{line.x2} {line.y2}"


def _thumbnail(picture: bytes, name: str) -> str:
    jpeg = as_jpeg(picture, _LONGEST_SIDE, _QUALITY)
    if jpeg is None:
        raise InputError(Message("builder.error.picture", file=name[:80]))
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
