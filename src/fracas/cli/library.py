"""`fracas library`: adds files to the library, lists it, and looks after what is in it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.common import (
    AsJson,
    Edition,
    Lang,
    Seed,
    System,
    help_for,
    show,
    show_json,
    show_on_stderr,
)
from fracas.cli.output_file import Output, Overwrite, must_be_new, write_output
from fracas.cli.parties import Beside, WithParty
from fracas.errors import InputError
from fracas.locales import Message, Words

if TYPE_CHECKING:
    from fracas.library.library import Library
    from fracas.storage.records import Record

library = typer.Typer(name="library", help=help_for("library.about"), no_args_is_help=True)

Which = Annotated[str, typer.Argument(metavar="NAME", help=help_for("option.kept"))]
_LISTS = {"ability": "abilities"}  # the others only take an s


def _opened() -> "Library":
    from fracas.library.library import Library

    opened = Library()
    _warn(opened)
    return opened


def _warn(opened: "Library") -> None:
    for warning in opened.warnings:
        show_on_stderr(warning)


@library.command(help=help_for("library.add"))
def add(
    file: Annotated[Path, typer.Argument(help=help_for("option.any_file"))],
    system: System = None,
    edition: Edition = "",
    side: Annotated[str, typer.Option(help=help_for("option.side"))] = "foes",
    column: Annotated[list[str] | None, typer.Option(help=help_for("option.column"))] = None,
    tag: Annotated[list[str] | None, typer.Option(help=help_for("option.tag"))] = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    if unpaired := [each for each in column or () if "=" not in each]:
        raise InputError(Message("library.error.column", word=unpaired[0][:80]))
    columns = {heading: key for heading, _, key in (c.rpartition("=") for c in column or ())}
    opened = _opened()
    added = opened.add(
        file, system=system, edition=edition, side=side, columns=columns, tags=tag or ()
    )
    _warn(opened)
    _show_changed(added, as_json)


@library.command("list", help=help_for("library.list"))
def listing(
    words: Annotated[list[str] | None, typer.Argument(help=help_for("option.words"))] = None,
    kind: Annotated[str, typer.Option(help=help_for("option.kind"), show_default=False)] = "",
    system: Annotated[str, typer.Option(help=help_for("option.of_game"), show_default=False)] = "",
    trash: Annotated[bool, typer.Option("--trash", help=help_for("option.trash"))] = False,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    found = _opened().search(" ".join(words or ()), kind=kind, system=system, trash=trash)
    if not found and not as_json:
        show(Words()("builder.nothing_found"))
    _show_records(found, as_json)


@library.command(help=help_for("library.play"))
def play(
    name: Which,
    party: WithParty = None,
    beside: Beside = False,
    seed: Seed = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign import Party
    from fracas.cli.homecoming import settle_outings
    from fracas.cli.prompt import Prompt
    from fracas.library.draft_party import entered, party_of, with_party
    from fracas.library.drafts import read_draft
    from fracas.library.library import draft_named
    from fracas.table.table import Table

    _opened()
    draft, words = draft_named(name), Words()
    heroes, title = Party.open(party) if party else party_of(draft), words("builder.untitled")
    if heroes is None:
        encounter = read_draft(draft, title, words.language)
    else:
        settle_outings(heroes)
        draft = with_party(draft, heroes, beside=beside) if party else draft
        encounter = entered(draft, heroes, title, words.language)
        for warning in heroes.warnings:
            show_on_stderr(warning)
    Prompt(Table(encounter, seed=seed, save=True), as_json).run()


@library.command(help=help_for("library.export"))
def export(
    name: Which, output: Output = None, overwrite: Overwrite = False, lang: Lang = None
) -> None:
    file, data = _opened().export(name)
    write_output(data, output or Path(file), overwrite)


@library.command(help=help_for("library.backup"))
def backup(output: Output = None, overwrite: Overwrite = False, lang: Lang = None) -> None:
    opened, file = _opened(), output or Path("fracas.zip")
    must_be_new(file, overwrite)
    opened.back_up(file)
    _warn(opened)
    show_on_stderr(Words()("checked.written", file=str(file)))


@library.command(help=help_for("library.rename"))
def rename(
    name: Which,
    new_name: Annotated[str, typer.Argument(help=help_for("option.new_name"))],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    _show_changed([_opened().rename(name, new_name)], as_json)


@library.command("tag", help=help_for("library.tag"))
def retag(
    name: Which,
    tags: Annotated[list[str] | None, typer.Argument(help=help_for("option.tag"))] = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    _show_records([_opened().tag(name, tags or ())], as_json)


@library.command(help=help_for("library.duplicate"))
def duplicate(name: Which, as_json: AsJson = False, lang: Lang = None) -> None:
    _show_records([_opened().duplicate(name)], as_json)


@library.command(help=help_for("library.delete"))
def delete(name: Which, as_json: AsJson = False, lang: Lang = None) -> None:
    _show_records([_opened().delete(name)], as_json)


@library.command(help=help_for("library.restore"))
def restore(name: Which, as_json: AsJson = False, lang: Lang = None) -> None:
    _show_records([_opened().restore(name)], as_json)


@library.command(help=help_for("library.versions"))
def versions(name: Which, as_json: AsJson = False, lang: Lang = None) -> None:
    rows = [
        (each.revision, each.saved.astimezone().isoformat(timespec="seconds"), each.name)
        for each in _opened().versions(name)
    ]
    if as_json:
        show_json(
            {
                "versions": [
                    dict(zip(("revision", "saved", "name"), row, strict=True)) for row in rows
                ]
            }
        )
    else:
        show("\n".join("{:4}  {}  {}".format(*row) for row in rows))


@library.command(help=help_for("library.revert"))
def revert(
    name: Which,
    revision: Annotated[int, typer.Argument(help=help_for("option.revision"))],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    _show_changed([_opened().revert(name, revision)], as_json)


@library.command(help=help_for("library.update"))
def update(name: Which, as_json: AsJson = False, lang: Lang = None) -> None:
    _show_records(_opened().update_encounters(name), as_json)


def _show_changed(changed: "Sequence[Record]", as_json: bool) -> None:
    """With the encounters that are now behind one of them."""
    from fracas.library.updating_encounters import encounters_behind

    _show_records(changed, as_json)
    newer = [each for each in changed if each.revision > 1]
    for creature in newer if encounters_behind(newer) else ():
        if names := [each.name for each in encounters_behind([creature])]:
            show_on_stderr(Words()("library.behind", name=creature.name, names=names))


def _show_records(found: "Sequence[Record]", as_json: bool) -> None:
    from fracas.storage.records import KINDS

    if as_json:
        lists = {_LISTS.get(k, f"{k}s"): [_json(r) for r in found if r.kind == k] for k in KINDS}
        show_json(lists)
        return
    for each in found:
        about = [Words()(f"library.kind.{each.kind}"), each.system, *each.tags]
        show(f"{each.id}  {each.name}  ({', '.join(filter(None, about))})")


def _json(record: "Record") -> dict[str, object]:
    return {
        "id": record.id,
        "name": record.name,
        "system": record.system or None,
        **({"edition": record.edition} if record.edition else {}),
        "tags": record.tags,
        "revision": record.revision,
        "updated": record.updated.astimezone().isoformat(timespec="seconds"),
    }


COMMANDS = (library,)
