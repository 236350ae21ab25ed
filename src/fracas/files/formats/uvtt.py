"""Universal VTT: the JSON maps that Dungeondraft and Dungeon Alchemist export."""

import binascii
import json
import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Final

from fracas.errors import InputError
from fracas.files.formats.errors import MEGABYTE, at_line, check_size, file_error
from fracas.files.formats.pictures import picture_type
from fracas.locales import Message

MAX_MAP_BYTES: Final = 150 * MEGABYTE
MAX_SIDE: Final = 500
# A point takes three commas and brackets, so this allows for 300,000 of them.
_MAX_PUNCTUATION: Final = 1_000_000
_MAX_COORDINATE: Final = 10_000
_HUNDREDTHS: Final = 100

Point = tuple[int, int]
Segment = tuple[int, int, int, int]


@dataclass(frozen=True)
class VttMap:
    """Segments are (x1, y1, x2, y2), in hundredths of a square from the map's top left corner.

    `walls` includes the outlines of objects that block sight. `open_doors` holds indexes into
    `doors`. `picture` is a PNG, a JPEG or a WebP, or is empty.
    """

    columns: int
    rows: int
    walls: tuple[Segment, ...]
    doors: tuple[Segment, ...]
    open_doors: tuple[int, ...]
    picture: bytes = field(repr=False)
    names_picture: bool = False  # it has a file's name for a picture, which is not followed


def read_uvtt(data: bytes, name: str) -> VttMap:
    check_size(len(data), MAX_MAP_BYTES, name)
    content = _parse(data, name)
    if not isinstance(content, dict) or not isinstance(content.get("resolution"), dict):
        raise file_error(name, "format.map.not_uvtt")
    geometry = _Geometry(content["resolution"], name)
    walls = [
        wall
        for key in ("line_of_sight", "objects_line_of_sight")
        for index, line in enumerate(geometry.items(content.get(key), key))
        for wall in geometry.segments(line, f"{key}[{index}]")
    ]
    doors: dict[Segment, bool] = {}
    for index, portal in enumerate(geometry.items(content.get("portals"), "portals")):
        doors |= geometry.door(portal, f"portals[{index}]")
    image = content.get("image")
    named = isinstance(image, str) and "." in image[-6:]  # base64 has no dot
    return VttMap(
        geometry.columns,
        geometry.rows,
        walls=tuple(dict.fromkeys(walls)),
        doors=tuple(doors),
        open_doors=tuple(index for index, closed in enumerate(doors.values()) if not closed),
        picture=b"" if named else _picture(image, name),
        names_picture=named,
    )


def without_picture(data: bytes, name: str) -> bytes:
    """The same file, small enough to read at every edit of a draft."""
    content = _parse(data, name)
    return json.dumps({**content, "image": ""} if isinstance(content, dict) else content).encode()


class _Geometry:
    """The exported part of a map. Points count from the corner of the uncropped one."""

    def __init__(self, resolution: dict[str, Any], name: str) -> None:
        self._name = name
        size = self._point(resolution.get("map_size"), "resolution.map_size")
        self.columns, self.rows = (math.ceil(side / _HUNDREDTHS) for side in size)
        if not (0 < self.columns <= MAX_SIDE and 0 < self.rows <= MAX_SIDE):
            raise file_error(
                name, "format.map.size", wide=self.columns, high=self.rows, limit=MAX_SIDE
            )
        origin = resolution.get("map_origin")
        self._origin = (0, 0) if origin is None else self._point(origin, "resolution.map_origin")

    def items(self, value: object, path: str) -> list[Any]:
        if value is None:
            return []
        if not isinstance(value, list):
            raise self._error("format.map.not_a_list", path)
        return value

    def segments(self, line: object, path: str) -> list[Segment]:
        """The pieces of a broken line, less those that have no length or were cropped away."""
        left, top = self._origin
        points = [self._point(point, path) for point in self.items(line, path)]
        return [
            (x1, y1, x2, y2)
            for (x1, y1), (x2, y2) in pairwise((x - left, y - top) for x, y in points)
            if (x1, y1) != (x2, y2)
            and _overlaps(x1, x2, self.columns)
            and _overlaps(y1, y2, self.rows)
        ]

    def door(self, portal: object, path: str) -> dict[Segment, bool]:
        """The door's segment, if it is on the map, and whether it is closed."""
        match portal:
            case {"bounds": [first, *_, last], **rest}:
                closed = bool(rest.get("closed", True))
                return dict.fromkeys(self.segments([first, last], path), closed)
        raise self._error("format.map.not_a_door", path)

    def _point(self, value: object, path: str) -> Point:
        match value:
            case {"x": float(x), "y": float(y)} if (
                abs(x) <= _MAX_COORDINATE and abs(y) <= _MAX_COORDINATE
            ):
                return round(x * _HUNDREDTHS), round(y * _HUNDREDTHS)
        raise self._error("format.map.not_a_point", path, limit=_MAX_COORDINATE)

    def _error(self, key: str, path: str, **values: object) -> InputError:
        return file_error(self._name, key, Message("place.json_path", path=path), **values)


def _overlaps(start: int, end: int, squares: int) -> bool:
    return max(start, end) >= 0 and min(start, end) <= squares * _HUNDREDTHS


def _parse(data: bytes, name: str) -> object:
    if sum(map(data.count, (b",", b"[", b"{"))) > _MAX_PUNCTUATION:
        raise file_error(name, "format.map.too_detailed")
    encoding = json.detect_encoding(data)
    if encoding in ("utf-8", "utf-8-sig"):
        # All that is read is ASCII, and one emoji would quadruple the memory that UTF-8 takes.
        text = str(memoryview(data)[3 if encoding == "utf-8-sig" else 0 :], "latin-1")
    else:
        text = data.decode(encoding, errors="replace")
    if not text[:1000].lstrip().startswith("{"):
        raise file_error(name, "format.map.not_uvtt")
    try:
        return json.loads(text, parse_int=float, strict=False)
    except RecursionError:
        raise file_error(name, "format.map.not_uvtt") from None
    except json.JSONDecodeError as error:
        raise file_error(name, "format.map.damaged", at_line(error.lineno)) from None


def _picture(image: object, name: str) -> bytes:
    if not image:
        return b""
    if not isinstance(image, str):
        raise file_error(name, "format.picture.damaged")
    try:
        # Some exporters write a data URL, whose content follows a comma.
        picture = binascii.a2b_base64(image[image.find(",", 0, 100) + 1 :])
    except ValueError:
        raise file_error(name, "format.picture.damaged") from None
    picture_type(picture, name)
    return picture
