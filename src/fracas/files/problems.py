"""Collects every error in a user's file, with its place, to report them all at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from pathlib import Path as Folder
from typing import Any, NoReturn

from pydantic import ValidationError

from fracas.core.schema.reading import Path, ProblemError, Reading, problems_in
from fracas.errors import InputError
from fracas.files.formats import Document
from fracas.locales import Message, MessageLines, Vocabulary, Words, fold

MAX_REPORTED = 50
_REPORT = "file.problems"
_GIVE_UP = 1000  # each problem costs a search for its "did you mean"


class Problems:
    """`place` says where a path of English keys lies in the file."""

    def __init__(
        self, file: str, place: Callable[[Path], Message], catalogues: Folder | None = None
    ) -> None:
        self.file = file
        self.place = place
        self.catalogues = catalogues  # the game's, once it is known
        self.found: list[Message] = []
        self.warnings: list[Message] = []  # what does not keep the file from being used
        self.count = 0  # of those noted through this object, repeats included
        self._seen: set[str] = set()
        self._owners: dict[str | int, Problems] = {}

    def about(self, file: str, place: Callable[[Path], Message]) -> "Problems":
        """Another file's problems, or a part's, which are reported with these."""
        other = copy(self)
        other.file, other.place = file, place
        return other

    def below(self, *start: str | int) -> "Problems":
        return self.about(self.file, lambda path: self.place((*start, *path)))

    def sharing(self, keys: set[str], owner: "Problems") -> "Problems":
        """These problems, except that those under `keys` are the `owner`'s."""
        other = copy(self)
        other._owners = dict.fromkeys(keys, owner)
        return other

    @contextmanager
    def noting(self, *path: str | int) -> Iterator[None]:
        """Note what goes wrong inside, and carry on after it."""
        try:
            yield
        except ValidationError as error:
            for problem in problems_in(error):
                self.note(problem.message, *path, *problem.path)
        except ProblemError as problem:
            self.note(problem.message, *path, *problem.path)
        except InputError as error:
            if error.message.key == _REPORT:
                raise
            self.note(error.message, *path)

    def note(self, problem: Message, *path: str | int) -> None:
        self.count += 1
        owner = self._owners.get(path[0], self) if path else self
        message = Message(
            "format.fault_at", file=owner.file, place=owner.place(path), problem=problem
        )
        if (said := repr(message)) not in self._seen:
            self._seen.add(said)
            self.found.append(message)
        if problem.key == "file.too_much":
            self.found.insert(0, self.found.pop())  # it explains why the rest was not checked
            self.give_up()
        if len(self.found) >= _GIVE_UP:
            self.give_up()

    def warn_of_dice(self, who: str, reading: Reading) -> None:
        """Those that were read since the last time are that creature's, or that condition's."""
        self.warnings += [
            Message("import.warning", who=who, what=caution.message)
            for caution in reading.take_cautions()
        ]

    def said_warnings(self, language: str | None) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(Words(language, self.catalogues).say, self.warnings)))

    def raise_any(self) -> None:
        if self.found:
            self.give_up()

    def give_up(self) -> NoReturn:
        """Report what has been noted, after a problem that leaves nothing more to check."""
        shown = self.found[:MAX_REPORTED]
        if len(self.found) > MAX_REPORTED:
            shown.append(Message("file.more", count=len(self.found) - MAX_REPORTED))
        raise InputError(Message(_REPORT, problems=MessageLines(shown)), self.catalogues)


@dataclass(frozen=True)
class RawEntry:
    """A creature's entry before it is read, and where its problems are to be noted."""

    tree: Any
    problems: Problems


def problems_of(document: Document, outer: Problems | None = None) -> Problems:
    """`outer` holds the problems of the file that names this one."""

    def place(path: Path) -> Message:
        return document.place(_as_typed(document.tree, path, Vocabulary(problems.catalogues)))

    problems = outer.about(document.name, place) if outer else Problems(document.name, place)
    return problems


def _as_typed(node: Any, path: Path, vocabulary: Vocabulary) -> Path:
    """A path of English keys and ids, in the file's own spelling."""
    typed: list[str | int] = []
    for step in path:
        if isinstance(step, int):
            if not isinstance(node, list):
                continue
            if step >= len(node):
                break
        else:
            keys = list(node) if isinstance(node, dict) else []
            forms = {form for g in ("key", "stat", "skill") for form in vocabulary.forms(g, step)}
            spelled = [key for key in keys if key == step.strip()]
            spelled += [key for key in keys if fold(key) in forms]
            if not spelled:
                break
            step = spelled[0]
        typed.append(step)
        node = node[step]
    return tuple(typed)
