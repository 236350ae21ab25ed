"""The map's picture, with what players have not seen painted out before it leaves the server."""

from __future__ import annotations

import base64
from functools import lru_cache
from typing import TYPE_CHECKING

from fracas.core.board import Layout
from fracas.errors import InputError
from fracas.files.formats.pictures import flattened, jpeg_of
from fracas.locales import Message

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_SIDE = 3072  # pixels; a phone gains nothing from more
_QUALITY = 86


@lru_cache(maxsize=2)
def picture(layout: Layout, covered: frozenset[int]) -> bytes:
    """A JPEG."""
    from PIL import Image

    image = _on_the_grid(layout.picture, layout.columns, layout.rows, layout.shifted).copy()
    if covered:
        ink = bytes(255 if square in covered else 0 for square in range(len(layout.ground)))
        mask = Image.frombytes("L", (layout.columns, layout.rows), ink)
        image.paste("black", mask=mask.resize(image.size, Image.Resampling.NEAREST))
    return jpeg_of(image, _QUALITY)


@lru_cache(maxsize=1)
def _on_the_grid(data_url: str, columns: int, rows: int, shifted: tuple[bool, bool]) -> Image:
    """Each square is whole pixels, averaged from its own alone: none shows a trace of the next."""
    from PIL import Image

    try:
        source = flattened(base64.b64decode(data_url.partition(",")[2]), _LONGEST_SIDE)
    except ValueError:
        source = None
    if source is None:
        raise InputError(Message("web.error.picture"))
    across, down = shifted
    side = min(round(source.width / (columns - across)), _LONGEST_SIDE // max(columns, rows))
    side = max(2, side - side % 2 if across or down else side)
    size = ((columns - across) * side, (rows - down) * side)
    image = Image.new("RGB", (columns * side, rows * side))
    image.paste(source.resize(size, Image.Resampling.BOX), (across * side // 2, down * side // 2))
    return image
