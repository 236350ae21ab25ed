"""The names and tags of what is in the library."""

from collections.abc import Iterable
from itertools import count

from fracas.core.schema.reading import ProblemError
from fracas.core.schema.values import MAX_NAME, name
from fracas.errors import InputError
from fracas.locales import Message, fold
from fracas.storage.records import ABILITY, CONDITION, CREATURE, ITEM, Body, Record, Records

ENTRIES = (CREATURE, ABILITY, ITEM, CONDITION)  # known by their names, one of each in a game
_MOST_TAGS = 20


def checked_name(typed: str) -> str:
    try:
        return name(typed)
    except ProblemError as problem:
        raise InputError(Message("saves.bad_name", problem=problem.message)) from None


def free_name(library: Records, kind: str, system: str, wanted: str) -> str:
    """That name, or if it is taken, the same with a number."""
    names = (f"{wanted[: MAX_NAME - 7]} ({n})".strip() if n > 1 else wanted for n in count(1))
    return next(each for each in names if library.named(kind, system, each) is None)


def must_be_free(library: Records, record: Record) -> None:
    other = library.named(record.kind, record.system, record.name)
    if record.kind in ENTRIES and other is not None and other.id != record.id:
        raise InputError(Message("library.error.name_taken", word=record.name))


def named(body: Body, new_name: str) -> Body:
    if "entry" in body:
        return body | {"entry": body["entry"] | {"name": new_name}}
    return body | {"name": new_name}


def checked_tags(tags: Iterable[str]) -> tuple[str, ...]:
    """Each may hold several, with commas between."""
    typed = [part for tag in tags for part in tag.split(",") if part.strip()]
    if len(typed) > _MOST_TAGS:
        raise InputError(Message("library.error.too_many_tags", limit=_MOST_TAGS))
    return tuple({fold(tag): checked_name(tag) for tag in typed}.values())
