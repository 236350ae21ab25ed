"""The phrases of `explanations.toml`, and the ways to join them."""

from collections.abc import Sequence
from typing import Final

from fracas.locales import Message

_PREDICATE: Final = "explain.does."


def phrase(key: str, /, **values: object) -> Message:
    return Message(f"explain.{key}", **values)


def does(key: str, /, **values: object) -> Message:
    """What befalls a step's creature, as a verb with no subject: `takes 2d6 damage`."""
    return Message(_PREDICATE + key, **values)


def says(key: str, /, **values: object) -> Message:
    """A whole clause, for a step that befalls no creature: `the roll is made again`."""
    return phrase(f"says.{key}", **values)


def lacks_subject(message: Message) -> bool:
    return message.key.startswith(_PREDICATE)


def plain(text: object) -> Message:
    return phrase("plain", text=text)


def joined(items: Sequence[object], link: str = "and") -> Message:
    """`a, b and c`, or `a, b or c`."""
    if len(items) < 2:
        return plain(list(items))
    return phrase(link, first=list(items[:-1]), last=items[-1])


def chained(items: Sequence[object], link: str = "semicolon") -> Message:
    """With the same link between each two."""
    if len(items) < 2:
        return plain(list(items))
    half = len(items) // 2
    return phrase(link, first=chained(items[:half], link), last=chained(items[half:], link))


def qualified(head: object, details: Sequence[object]) -> Message:
    """Any details follow in brackets."""
    return phrase("brackets", head=head, details=list(details)) if details else plain(head)


def metres(length: float) -> Message:
    return phrase("metres", length=length)


def within(length: float) -> Message:
    return phrase("within", distance=metres(length)) if length else phrase("in_contact")


def duration(turns: int, until: str = "", user: object = "") -> Message:
    """Nothing, for what has no end."""
    if until:
        return phrase(f"until.{until}", who=user)
    return phrase("turns", count=turns) if turns else plain("")
