"""Typer's own words in the user's language. It has no catalogue, so its text is replaced."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from fracas.cli.common import show_on_stderr
from fracas.locales import Words

# Click's, which typer does not export, and which some of its versions keep in a private copy.
_UsageError: Any = typer.BadParameter.__base__


def translate(app: typer.Typer) -> None:
    app.info.cls = _TranslatedGroup
    for command in app.registered_commands:
        command.cls = _TranslatedCommand
    for group in app.registered_groups:
        if group.typer_instance is not None:
            translate(group.typer_instance)


def _translated(text: str) -> str:
    english, words = Words("en"), Words()
    for key, phrase in english.entries.items():
        if key.startswith("typer.") and words(key) != phrase:
            wrapped = r"\s+".join(map(re.escape, phrase.split()))  # it may run over two lines
            text = re.sub(wrapped, words(key), text)
    return text


@contextmanager
def _translating_usage_errors() -> Iterator[None]:
    try:
        yield
    except _UsageError as error:
        said = io.StringIO()
        error.show(said)
        show_on_stderr(_translated(said.getvalue()).rstrip())
        raise typer.Exit(error.exit_code) from None


class _TranslatedCommand(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _translated(super().get_help(ctx))


class _TranslatedGroup(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _translated(super().get_help(ctx))

    def make_context(self, *arguments: Any, **options: Any) -> Any:
        with _translating_usage_errors():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: Any) -> Any:
        with _translating_usage_errors():
            return super().invoke(ctx)
