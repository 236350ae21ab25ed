"""Turns the errors of YAML typed in a command into refusals."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from fracas.core.schema.reading import ProblemError, problems_in
from fracas.core.state.fight import Fight
from fracas.errors import InputError, RefusedError
from fracas.files.problems import MAX_REPORTED
from fracas.locales import Message, MessageLines


@contextmanager
def as_refusals(fight: Fight, subject: str) -> Iterator[None]:
    """`subject` opens each line, as a file's name would."""
    try:
        yield
    except InputError as error:
        raise RefusedError(error.message, fight.game.catalogues) from None
    except (ProblemError, ValidationError) as error:
        problems = [error] if isinstance(error, ProblemError) else problems_in(error)
        lines = MessageLines([_placed(subject, problem) for problem in problems[:MAX_REPORTED]])
        message = Message("file.problems", problems=lines)
        raise RefusedError(message, fight.game.catalogues) from None


def _placed(subject: str, problem: ProblemError) -> Message:
    if not problem.path:
        return Message("format.fault", file=subject, problem=problem.message)
    place = Message("table.key", key=".".join(map(str, problem.path)).strip())
    return Message("format.fault_at", file=subject, place=place, problem=problem.message)
