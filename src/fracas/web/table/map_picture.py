"""The map's picture, with what lies under the fog painted out before it leaves the server."""

import base64
from functools import lru_cache

from fracas.errors import InputError
from fracas.files.formats.pictures import as_jpeg
from fracas.locales import Message

_LONGEST_SIDE = 3072  # pixels; a phone gains nothing from more
_QUALITY = 86


@lru_cache(maxsize=2)
def picture(data_url: str, columns: int, fog: str) -> bytes:
    """A JPEG. `fog` holds a 1 for each covered square, row after row, or is empty."""
    try:
        data = base64.b64decode(data_url.partition(",")[2])
    except ValueError:
        data = b""
    covered = [square for square, sign in enumerate(fog) if sign == "1"]
    jpeg = as_jpeg(data, _LONGEST_SIDE, _QUALITY, (columns, len(fog) // columns or 1), covered)
    if jpeg is None:
        raise InputError(Message("web.error.picture"))
    return jpeg
