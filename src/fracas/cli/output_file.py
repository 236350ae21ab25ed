"""Where a command's file goes: to `--output`, or else to standard output."""

import os
from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.common import help_for, show, show_on_stderr
from fracas.errors import InputError
from fracas.locales import Message, Words

Output = Annotated[Path | None, typer.Option("--output", "-o", help=help_for("option.write_to"))]
Overwrite = Annotated[bool, typer.Option("--overwrite", help=help_for("option.overwrite"))]


def write_output(data: bytes, output: Path | None, overwrite: bool) -> None:
    """To the file, or with none, to standard output."""
    from fracas.files.formats.disk import write_bytes

    if output is None:
        show(data.decode("utf-8-sig").replace("\r\n", "\n").rstrip("\n"))
    else:
        must_be_new(output, overwrite)
        write_bytes(output, data)
        show_on_stderr(Words()("checked.written", file=str(output)))


def must_be_new(output: Path, overwrite: bool) -> None:
    if os.path.exists(output) and not overwrite:
        raise InputError(Message("file.exists", file=str(output)))
