"""Reads the faces of real dice, as they are typed in."""

import re
from collections.abc import Sequence

from fracas.dice.limits import MAX_SIDES
from fracas.errors import RefusedError
from fracas.locales import Message

MAX_QUEUED = 1000


def faces_in(typed: str, queued: Sequence[int] = (), needed: bool = False) -> list[int]:
    """The queue with these faces at its end. Whether a face fits its die shows when it is used."""
    words = re.findall(r"[^\s,;]+", typed)
    if (needed and not words) or len(queued) + len(words) > MAX_QUEUED:
        raise RefusedError(Message("table.dice_count", limit=MAX_QUEUED, rule="core.dice"))
    for word in words:
        if not re.fullmatch("[0-9]{1,5}", word) or not 1 <= int(word) <= MAX_SIDES:
            raise RefusedError(Message("table.no_such_face", word=word[:20], rule="core.dice"))
    return [*queued, *map(int, words)]
