"""Reads the faces of real dice, as they are typed in."""

import re
from collections.abc import Sequence

from fracas.dice.limits import MAX_SIDES
from fracas.errors import RefusedError
from fracas.locales import Message

MAX_QUEUED = 1000


def faces_in(
    typed: str, queued: Sequence[int] = (), needed: bool = False, sides: int = MAX_SIDES
) -> list[int]:
    """The queue with these faces at its end. Whether a face fits its die shows when it is used.

    `sides` are those of the die that is being asked for, which a refusal names.
    """
    words = re.findall(r"[^\s,;]+", typed)
    if (needed and not words) or len(queued) + len(words) > MAX_QUEUED:
        raise RefusedError(Message("table.dice_count", limit=MAX_QUEUED, rule="core.dice"))
    for place, word in enumerate(words):
        if not re.fullmatch("[0-9]{1,5}", word) or not 1 <= int(word) <= MAX_SIDES:
            high = MAX_SIDES if place else sides
            problem = Message("table.no_such_face", word=word[:20], high=high, rule="core.dice")
            raise RefusedError(problem)
    return [*queued, *map(int, words)]
