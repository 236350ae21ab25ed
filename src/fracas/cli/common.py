"""What every command shares: its options, and how it prints.

`main` has already put `--lang` into the environment, so `Words()` speaks the right language.
Raise a `FracasError` for anything wrong: `main` prints it and exits 1 (a refusal) or 2.
"""

import json
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from typing import Annotated, Any

import typer

from fracas.errors import InputError, StorageError
from fracas.locales import Message, Words

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def help_for(key: str) -> str:
    """The text of `cli.<key>` in the catalogues."""
    return Words()(f"cli.{key}")


def game_names() -> list[str]:
    """For the shell's completion."""
    from fracas.systems import game_ids

    return game_ids()


def whole_number(option: str, low: int, high: int) -> Callable[[object], int]:
    """An option's `parser`. Typer's own refusals give one bound at most."""

    def read(typed: object) -> int:
        word = str(typed)
        with suppress(ValueError):
            if low <= int(word) <= high:
                return int(word)
        raise InputError(
            Message("simulate.not_whole", name=option, word=word[:40], low=low, high=high)
        )

    return read


class Language(StrEnum):
    en = "en"
    fr = "fr"


Lang = Annotated[Language | None, typer.Option("--lang", help=help_for("option.lang"))]
AsJson = Annotated[bool, typer.Option("--json", help=help_for("option.json"))]
Seed = Annotated[int | None, typer.Option("--seed", help=help_for("option.seed"))]
System = Annotated[
    str | None,
    typer.Option("--system", help=help_for("option.sheet_system"), autocompletion=game_names),
]
Edition = Annotated[
    str, typer.Option("--edition", help=help_for("option.edition"), show_default=False)
]
Example = Annotated[
    str | None,
    typer.Option("--example", help=help_for("option.example"), autocompletion=game_names),
]


def _without_controls(text: str) -> str:
    """Users' text cannot move the cursor or recolour the terminal."""
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)


def show(text: str) -> None:
    _put(_without_controls(text))


def show_on_stderr(text: str) -> None:
    """A message or progress, which never mixes with JSON."""
    print(_without_controls(text), file=sys.stderr, flush=True)


def show_json(data: Any) -> None:
    text = json.dumps(data, ensure_ascii=False)
    _put(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def _put(line: str) -> None:
    try:
        print(line, flush=True)
    except BrokenPipeError:
        raise  # the reader has seen enough, and Typer leaves quietly
    except OSError as error:
        # What is still in the buffer would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise StorageError(Message("cli.cannot_print", reason=error.strerror)) from None
