"""The list of commands, and the one place where errors become exit codes."""

import atexit
import gc
import io
import os
import re
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

from fracas.errors import FracasError, RefusedError
from fracas.locales import LANGUAGES

if TYPE_CHECKING:
    import typer

# Modules of this package, each with its COMMANDS.
_FAMILIES = (
    "serving",
    "playing",
    "rolling",
    "simulating",
    "file_commands",
    "library",
    "parties",
    "saves",
    "rulebook",
)
_SIMULATING = ("simulate", "balance", "compare", "weigh")
_NEGATIVE_DICE = re.compile(r"-+([\d( ]|[dD][\d%])")


def build() -> "typer.Typer":
    """Help is worded as the commands are imported, so the language must be set by now."""
    import typer

    from fracas.cli.common import help_for
    from fracas.cli.typer_translation import translate

    app = typer.Typer(
        help=help_for("fracas"),
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback()
    def options(
        version: Annotated[
            bool,
            typer.Option(
                "--version", callback=_version, is_eager=True, help=help_for("option.version")
            ),
        ] = False,
    ) -> None: ...

    for family in _FAMILIES:
        for command in import_module(f"fracas.cli.{family}").COMMANDS:
            if isinstance(command, typer.Typer):
                app.add_typer(command, short_help=command.info.help)
            else:
                about = help_for(command.__name__)
                app.command(help=about, short_help=about)(command)
    translate(app)
    return app


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"fracas {version('fracas')}")
        raise SystemExit(0)


def _prepared(arguments: list[str]) -> list[str]:
    """Take note of `--lang`, and let the common options come before the command too."""
    leading = 0
    for index, argument in enumerate(arguments):
        flag, _, value = argument.partition("=")
        if flag == "--lang" and (value or "".join(arguments[index + 1 : index + 2])) in LANGUAGES:
            os.environ["FRACAS_LANG"] = value or arguments[index + 1]
        if index == leading and flag in ("--lang", "--seed", "--json"):
            leading += 1 if value or flag == "--json" else 2
    rest = arguments[leading:]
    if rest[:1] in (["roll"], ["odds"]):  # a space keeps such dice from being taken for options
        rest = [f" {word}" if _NEGATIVE_DICE.match(word) else word for word in rest]
    if rest[:1] == ["compare"]:
        rest = _one_value_each(rest, "--against")
    asks_for_help = (
        not rest or rest[0].startswith("-") or rest in (["library"], ["party"], ["saves"])
    )
    return rest if asks_for_help else [*rest, *arguments[:leading]]


def _one_value_each(arguments: list[str], flag: str) -> list[str]:
    """An option takes one value, so `--against a b` becomes `--against a --against b`."""
    spelled: list[str] = []
    for word in arguments:
        follows = spelled[-2:-1] == [flag] or "".join(spelled[-1:]).startswith(f"{flag}=")
        spelled += [flag, word] if follows and not word.startswith("-") else [word]
    return spelled


def main() -> None:
    # Starting makes many objects and no garbage, nor is any worth collecting on the way out.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = _prepared(sys.argv[1:])
    if arguments and arguments[0] in _SIMULATING:
        from fracas.compiled_build import start_again_if_ready

        start_again_if_ready()
    try:
        build()(arguments, prog_name="fracas")
    except FracasError as error:
        from fracas.cli.common import show_on_stderr

        show_on_stderr(str(error))
        raise SystemExit(1 if isinstance(error, RefusedError) else 2) from None
