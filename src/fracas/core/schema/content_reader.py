"""How a game reads a user's own copy of its published data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from fracas.core.schema.reading import Reading, Tree
from fracas.locales import Message, Words

Texts = Mapping[str, str]  # by language, the original first


def in_words(texts: Texts, language: str) -> str:
    """The original stands in for a missing translation."""
    return texts.get(language) or next(iter(texts.values()), "")


@dataclass(frozen=True)
class Upgrade:
    level: int
    titles: Texts
    texts: Texts


@dataclass(frozen=True)
class Choice:
    """How a piece is to be written out."""

    under: str  # the key of a creature that it is wanted for, or `conditions`
    language: str
    upgrades: tuple[Upgrade, ...] = ()
    handled: bool = False  # the GM has seen to what was not understood
    fields_only: bool = False  # its prose was read as something that the schema refuses


@dataclass(frozen=True)
class Written:
    """A piece in the format of users' files."""

    entry: Tree
    left: tuple[str, ...] = ()  # the passages that were not understood
    notes: tuple[Message, ...] = ()  # what to check in it
    trait: Tree | None = None  # what its own kind of entry has no key for


@dataclass(frozen=True)
class Piece:
    """A Skill, an item, a state or a tree. One with no `keys` is only what it `brings`."""

    id: str
    kind: str
    titles: Texts
    texts: Texts
    keys: tuple[str, ...]  # under which it can be written, the usual one first
    write: Callable[[Choice], Written]
    wording: str = ""  # all that its reading rests on, to tell when that changes
    cost: tuple[Message, ...] = ()
    status: str = ""
    upgrades: tuple[Upgrade, ...] = ()
    brings: tuple[str, ...] = ()  # the ids of the pieces that come with it


@dataclass(frozen=True)
class ContentCopy:
    """What a game's reader is given."""

    files: Mapping[str, object]  # the JSON of each, by a path such as `skills/X.json`
    reading: Reading
    words: Callable[[str], Words]  # for a language
    skipped: dict[str, Message] = field(default_factory=dict)  # why, by path


@dataclass(frozen=True)
class ContentReader:
    """A game has this as `CONTENT`, in a module or package named `content`.

    Only the JSON files directly inside its `folders` are opened. `read` notes those that it
    cannot use in the copy's `skipped`, and goes on.
    """

    folders: tuple[str, ...]
    read: Callable[[ContentCopy], list[Piece]]
