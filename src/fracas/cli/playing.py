"""`fracas play`: its flags. The prompt itself is in `prompt.py`."""

from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.common import AsJson, Edition, Example, Lang, Seed, help_for
from fracas.cli.parties import Beside, WithParty, open_encounter
from fracas.errors import InputError
from fracas.locales import Message


def play(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help=help_for("option.encounter"))
    ] = None,
    example: Example = None,
    edition: Edition = "",
    resume: Annotated[bool, typer.Option("--resume", help=help_for("option.resume"))] = False,
    dice: Annotated[str, typer.Option(help=help_for("option.dice"))] = "",
    party: WithParty = None,
    beside: Beside = False,
    seed: Seed = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.cli.prompt import Prompt
    from fracas.storage.data_folder import SUFFIX
    from fracas.table.lines.real_dice import faces_in
    from fracas.table.table import Table

    if resume or (file is not None and file.suffix == SUFFIX):
        if example or dice or party:
            raise InputError(Message("cli.play_what"))
        if edition:
            raise InputError(Message("edition.needs_file"))
        table = Table.resume(file)
    elif (file is None) == (example is None):
        raise InputError(Message("cli.play_what"))
    else:
        opened = open_encounter(file or example or "", edition, party, beside, to_play=True)
        table = Table(opened, seed=seed, dice=faces_in(dice), save=True)
    Prompt(table, as_json).run()


COMMANDS = (play,)
