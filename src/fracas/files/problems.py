"""Gathering everything that is wrong with a file, to say it all at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path as Folder
from typing import Any

from pydantic import ValidationError

from fracas.core.schema.reading import Path, ProblemError
from fracas.errors import InputError
from fracas.files.formats import Document
from fracas.locales import Lines, Message, Vocabulary, fold

MAX_REPORTED = 50


def problems_in(error: ValidationError) -> list[ProblemError]:
    found = []
    for detail in error.errors():
        path = detail["loc"]
        cause = detail.get("ctx", {}).get("error", detail["input"])
        if isinstance(cause, ProblemError):
            found.append(ProblemError(cause.message, *path, *cause.path))
        elif detail["type"] == "missing":
            found.append(ProblemError("file.missing", *path[:-1], word=path[-1]))
        else:
            found.append(ProblemError("file.wrong_shape", *path))
    return found


class Problems:
    """`place` says where a path of English keys lies in the file."""

    def __init__(self, file: str, place: Callable[[Path], Message]) -> None:
        self.file = file
        self.place = place
        self.catalogues: Folder | None = None
        self.found: list[Message] = []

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
            self.note(error.message, *path)

    def note(self, problem: Message, *path: str | int) -> None:
        message = Message(
            "format.fault_at", file=self.file, place=self.place(path), problem=problem
        )
        if message not in self.found:
            self.found.append(message)

    def raise_any(self) -> None:
        if self.found:
            shown = self.found[:MAX_REPORTED]
            if len(self.found) > MAX_REPORTED:
                shown.append(Message("file.more", count=len(self.found) - MAX_REPORTED))
            raise InputError(Message("file.problems", problems=Lines(shown)), self.catalogues)


def problems_of(document: Document) -> Problems:
    def place(path: Path) -> Message:
        return document.place(_as_typed(document.tree, path, Vocabulary(problems.catalogues)))

    problems = Problems(document.name, place)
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
