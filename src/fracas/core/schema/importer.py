"""How a game reads the character sheets that another program writes."""

from collections.abc import Callable
from dataclasses import dataclass, field

from fracas.core.schema.reading import Reading, Tree
from fracas.core.state.fight import Fight
from fracas.locales import Message


@dataclass(frozen=True)
class ImportLog:
    """What an importer is given with each sheet."""

    reading: Reading
    # A fight with that entry alone in it, so that the game's own rules can give its numbers.
    try_out: Callable[[Tree], Fight]
    warnings: list[Message] = field(default_factory=list)

    def warn(self, key: str, /, **values: object) -> None:
        """`key` is in the game's catalogues."""
        self.warnings.append(Message(key, **values))


@dataclass(frozen=True)
class Importer:
    """A game lists these as `IMPORTERS`, in a module or package named `sheets`.

    `read` turns a sheet's JSON, whose numbers come as text, into the entry that a user would
    write, or raises a `ProblemError`. A JSON object with one of the `keys` is such a sheet under
    any file name; in an archive, only the files that end in `suffix` are. `portrait` is the key
    of its picture: a data URL, or a path in its archive.
    """

    suffix: str
    keys: tuple[str, ...]
    read: Callable[[Tree, ImportLog], Tree]
    portrait: str = ""
