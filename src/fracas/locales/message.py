"""A message before translation: a catalogue key and its values."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Term:
    """The id of a game's word (a stat, a condition), or a name that a user gave."""

    id: str
    group: str = ""


@dataclass(frozen=True)
class MessageLines:
    """Messages to be said one under the other."""

    messages: "list[Message]"


@dataclass(frozen=True)
class Prose:
    """Messages to be said as sentences, each with its capital and its full stop."""

    messages: "list[Message]"


class Message:
    """A catalogue key and its values: text, numbers, terms, other messages, or lists of those."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        values = "".join(f", {name}={value!r}" for name, value in self.values.items())
        return f"Message({self.key!r}{values})"
