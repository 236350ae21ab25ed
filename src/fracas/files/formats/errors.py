"""Builds the errors about a file: its name, the place if there is one, and the fix."""

from typing import Final

from fracas.errors import InputError
from fracas.locales import Message

MEGABYTE: Final = 1_000_000


def at_line(line: int) -> Message:
    return Message("place.line", line=line)


def file_error(
    name: str, key: str, place: Message | None = None, /, **values: object
) -> InputError:
    problem = Message(key, **values)
    if place is None:
        return InputError(Message("format.fault", file=name, problem=problem))
    return InputError(Message("format.fault_at", file=name, place=place, problem=problem))


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        raise file_error(name, "format.file.too_big", megabytes=limit / MEGABYTE)
