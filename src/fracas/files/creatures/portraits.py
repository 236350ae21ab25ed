"""A creature's `picture`. It is shrunk as it is read, then lives in the entry as a data URL.

Whatever carries an entry thus carries its picture: saves, parties, drafts and reinforcements.
"""

import base64
import json
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2s
from typing import Final

from fracas.core.schema.creature import PORTRAIT, PORTRAIT_START
from fracas.core.schema.reading import Reading
from fracas.core.schema.values import text
from fracas.core.state.sheet import Sheet
from fracas.files.creatures.building import creature_model
from fracas.files.formats.errors import MEGABYTE, check_size, file_error
from fracas.files.formats.pictures import as_square_webp, picture_type
from fracas.files.linked_files import Opener
from fracas.files.problems import RawEntry

PICTURE: Final = "picture"
MAX_PORTRAIT_BYTES: Final = 20 * MEGABYTE
_SIDE: Final = 192  # pixels
_QUALITY: Final = 80


def shrunk(data: bytes, name: str) -> str:
    """The data URL that an entry keeps for a picture's file."""
    check_size(len(data), MAX_PORTRAIT_BYTES, name)
    picture_type(data, name)
    small = as_square_webp(data, _SIDE, _QUALITY)
    if small is None:
        raise file_error(name, "format.picture.damaged")
    return PORTRAIT_START + base64.b64encode(small).decode()


def bytes_in(data_url: str) -> bytes:
    """Empty if it is not in base 64."""
    try:
        return base64.b64decode(data_url.partition(",")[2])
    except ValueError:
        return b""


def with_pictures(raw_entries: list[RawEntry], opener: Opener, reading: Reading) -> list[RawEntry]:
    """With each picture read. One that cannot be is reported, and left out."""
    model = creature_model(reading.game)

    @lru_cache
    def read(named: str) -> str:
        return shrunk(opener(named, MAX_PORTRAIT_BYTES), named)

    def pictured(raw: RawEntry) -> RawEntry:
        keys = raw.tree if isinstance(raw.tree, dict) else ()
        key = next((each for each in keys if model.key_for(str(each), reading) == PICTURE), None)
        given = raw.tree[key] if key else None
        if not isinstance(given, str) or PORTRAIT.fullmatch(given):
            return raw
        tree = {other: value for other, value in raw.tree.items() if other != key}
        with raw.problems.noting(PICTURE):
            inline = given.startswith("data:")
            tree[key] = shrunk(bytes_in(given), PICTURE) if inline else read(text(given))
        return RawEntry(tree, raw.problems)

    return [pictured(raw) for raw in raw_entries]


@lru_cache(maxsize=256)
def portrait_url(sheet: Sheet) -> str:
    """A data URL, or empty."""
    url = str(json.loads(sheet.source).get(PICTURE, "")) if PORTRAIT_START in sheet.source else ""
    return url if url.startswith(PORTRAIT_START) else ""


def portrait_of(sheet: Sheet) -> bytes:
    """A WebP, or empty."""
    return bytes_in(portrait_url(sheet))


@lru_cache(maxsize=256)
def portrait_id(sheet: Sheet) -> str:
    """The same for the same picture, and empty for none."""
    portrait = portrait_of(sheet)
    return blake2s(portrait, digest_size=12).hexdigest() if portrait else ""


def with_portrait(sheet: Sheet, data_url: str) -> Sheet:
    """An empty URL takes its picture off."""
    return replace(sheet, source=source_with(sheet.source, data_url))


def source_with(source: str, data_url: str) -> str:
    entry = {key: value for key, value in json.loads(source or "{}").items() if key != PICTURE}
    return json.dumps(entry | ({PICTURE: data_url} if data_url else {}), ensure_ascii=False)
