"""The type and size of a picture, read from its header. Its pixels are the browser's business."""

import struct
from typing import Final

from fracas.files.formats.faults import fault

_JPEG_FRAMES: Final = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MAX_JPEG_SEGMENTS: Final = 10_000
_EXIF_ORIENTATION: Final = 0x0112
_QUARTER_TURNS: Final = (5, 6, 7, 8)


def picture_type(data: bytes, name: str) -> str:
    """The media type of a PNG, JPEG or WebP picture."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "image/png"
    if data.startswith(b"\xff\xd8\xff"):
        return "image/jpeg"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "image/webp"
    raise fault(name, "format.picture.unknown")


def picture_size(data: bytes, name: str) -> tuple[int, int]:
    """The width and height in pixels, as a browser shows the picture."""
    readers = {"image/png": _png_size, "image/jpeg": _jpeg_size, "image/webp": _webp_size}
    try:
        width, height = readers[picture_type(data, name)](data)
    except struct.error:
        width = height = 0
    if not (width and height):
        raise fault(name, "format.picture.damaged")
    return width, height


def _png_size(data: bytes) -> tuple[int, int]:
    chunk, width, height = struct.unpack_from(">4sII", data, 12)
    return (width, height) if chunk == b"IHDR" else (0, 0)


def _webp_size(data: bytes) -> tuple[int, int]:
    match data[12:16]:
        case b"VP8 ":
            width, height = struct.unpack_from("<HH", data, 26)
            return width & 0x3FFF, height & 0x3FFF
        case b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"VP8X":
            width, height = struct.unpack_from("3s3s", data, 24)
            return int.from_bytes(width, "little") + 1, int.from_bytes(height, "little") + 1
    return 0, 0


def _jpeg_size(data: bytes) -> tuple[int, int]:
    offset, sideways = 2, False
    for _ in range(_MAX_JPEG_SEGMENTS):
        lead, marker, length = struct.unpack_from(">BBH", data, offset)
        if lead != 0xFF:
            break
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, offset + 5)
            return (height, width) if sideways else (width, height)
        if data.startswith(b"Exif\0\0", offset + 4):
            sideways = _is_sideways(data[offset + 10 : offset + 2 + length])
        offset += 1 if marker == 0xFF else 2 + length
    return 0, 0


def _is_sideways(exif: bytes) -> bool:
    """Whether a camera noted that its photograph is to be given a quarter turn."""
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", exif, 4)
        (count,) = struct.unpack_from(f"{order}H", exif, start)
        entries = struct.iter_unpack(f"{order}H6xH2x", exif[start + 2 : start + 2 + 12 * count])
    except struct.error:
        return False
    return dict(entries).get(_EXIF_ORIENTATION) in _QUARTER_TURNS
