"""The library's records as pages list them."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache

from babel.dates import format_datetime
from typing_extensions import TypedDict

from fracas.core.editions import full_title
from fracas.errors import InputError
from fracas.locales import Words
from fracas.storage.records import Record
from fracas.systems import find_game


class ListedRecord(TypedDict):
    id: str
    kind: str
    name: str
    detail: str
    tags: tuple[str, ...]


def listed(found: Sequence[Record], words: Words) -> list[ListedRecord]:
    return [
        {
            "id": each.id,
            "kind": each.kind,
            "name": each.name or words("builder.untitled"),
            "detail": " · ".join(
                filter(
                    None,
                    (_game(each.system, each.edition, words.language), when(each.updated, words)),
                )
            ),
            "tags": each.tags,
        }
        for each in found
    ]


def when(moment: datetime, words: Words) -> str:
    return format_datetime(moment.astimezone(), "d MMM y, HH:mm", locale=words.language)


@cache
def _game(system: str, edition: str, language: str) -> str:
    """Its bare id, if it is not installed."""
    with suppress(InputError, ImportError, AttributeError):
        return full_title(find_game(system, edition), language) if system else ""
    return system
