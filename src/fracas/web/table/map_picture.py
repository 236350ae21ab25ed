"""The map's picture, with what lies under the fog painted out before it leaves the server."""

import base64
from functools import lru_cache
from io import BytesIO

from fracas.errors import InputError
from fracas.locales import Message

_LONGEST_SIDE = 3072  # pixels; a phone gains nothing from more


@lru_cache(maxsize=2)
def picture(data_url: str, columns: int, fog: str) -> bytes:
    """A JPEG. `fog` holds a 1 for each covered square, row after row, or is empty."""
    from PIL import Image, ImageDraw

    try:
        with Image.open(BytesIO(base64.b64decode(data_url.partition(",")[2]))) as source:
            image = source.convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(Message("web.error.picture")) from error
    if fog:
        width, height = image.width / columns, image.height / (len(fog) // columns)
        draw = ImageDraw.Draw(image)
        for row, column in (divmod(n, columns) for n, sign in enumerate(fog) if sign == "1"):
            corner = (column * width, row * height)
            draw.rectangle((*corner, corner[0] + width, corner[1] + height), fill="black")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    image.info.clear()
    output = BytesIO()
    image.save(output, "JPEG", quality=86)
    return output.getvalue()
