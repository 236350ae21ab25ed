"""`fracas party` and `fracas saves`: what is kept from one evening to the next."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.checking import Output, Overwrite, System, deliver, show_creatures
from fracas.cli.common import AsJson, Lang, help_for, show, show_json, tell
from fracas.errors import InputError
from fracas.locales import Message, Words

if TYPE_CHECKING:
    from fracas.campaign import Party, Save
    from fracas.files.encounter import Encounter
    from fracas.table.table import Table

party = typer.Typer(name="party", help=help_for("party.about"), no_args_is_help=True)
saves = typer.Typer(name="saves", help=help_for("saves.about"), no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="PARTY", help=help_for("option.party_name"))]
Which = Annotated[str, typer.Argument(metavar="SAVE", help=help_for("option.save"))]
Fight = Annotated[str | None, typer.Option("--fight", help=help_for("option.left_fight"))]
# For the commands that open an encounter; `with_party` applies them.
WithParty = Annotated[str | None, typer.Option("--party", help=help_for("option.with_party"))]
Beside = Annotated[bool, typer.Option("--beside", help=help_for("option.beside"))]


def with_party(encounter: "Encounter", name: str | None, beside: bool = False) -> "Encounter":
    if name is None:
        if beside:
            raise InputError(Message("party.beside_alone"))
        return encounter
    from fracas.campaign import Party

    return Party.open(name).enter(encounter, beside=beside)


@party.command("new", help=help_for("party.new"))
def form(
    name: Name,
    file: Annotated[Path | None, typer.Argument(help=help_for("option.heroes"))] = None,
    fight: Fight = None,
    system: System = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign import Party
    from fracas.files.uploads import load_any

    if file is not None and fight is not None:
        raise InputError(Message("party.file_or_fight"))
    _show_party(Party.form(name, load_any(file, system) if file else _table(fight)), as_json)


@party.command("show", help=help_for("party.show"))
def display(name: Name, as_json: AsJson = False, lang: Lang = None) -> None:
    from fracas.campaign import Party

    _show_party(Party.open(name), as_json)


@party.command(help=help_for("party.update"))
def update(name: Name, fight: Fight = None, as_json: AsJson = False, lang: Lang = None) -> None:
    from fracas.campaign import Party

    opened = Party.open(name)
    opened.welcome(_table(fight))
    _show_party(opened, as_json)


@party.command(help=help_for("party.add"))
def add(
    name: Name,
    file: Annotated[Path, typer.Argument(help=help_for("option.recruits"))],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign import Party
    from fracas.files.uploads import load_any

    opened = Party.open(name)
    opened.recruit(load_any(file, opened.state["system"]))
    _show_party(opened, as_json)


@party.command(help=help_for("party.camp"))
def camp(name: Name, as_json: AsJson = False, lang: Lang = None) -> None:
    from fracas.campaign import Party
    from fracas.cli.prompt import Prompt

    Prompt(Party.open(name), as_json).run()


@party.command("export", help=help_for("party.export"))
def export_heroes(
    name: Name, output: Output = None, overwrite: Overwrite = False, lang: Lang = None
) -> None:
    from fracas.campaign import PARTY, Party, export_save, find_save
    from fracas.table.store import SUFFIX

    suffix = output.suffix if output else ".yaml"
    data = (
        export_save(find_save(name, PARTY)) if suffix == SUFFIX else Party.open(name).export(suffix)
    )
    deliver(data, output, overwrite)


@saves.command("list", help=help_for("saves.list"))
def listing(as_json: AsJson = False, lang: Lang = None) -> None:
    from fracas.campaign import list_saves

    _show_saves(list_saves(), as_json)


@saves.command(help=help_for("saves.resume"))
def resume(save: Which, as_json: AsJson = False, lang: Lang = None) -> None:
    from fracas.campaign import find_save
    from fracas.cli.prompt import Prompt
    from fracas.table.table import Table

    Prompt(Table.resume(find_save(save).path), as_json).run()


@saves.command(help=help_for("saves.rename"))
def rename(
    save: Which,
    name: Annotated[str, typer.Argument(help=help_for("option.new_name"))],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign import find_save, rename_save

    _show_saves([rename_save(find_save(save), name)], as_json)


@saves.command(help=help_for("saves.delete"))
def delete(save: Which, lang: Lang = None) -> None:
    from fracas.campaign import delete_save, find_save

    found = find_save(save)
    tell(Words()("saves.deleted", name=found.name, file=str(delete_save(found))))


@saves.command(help=help_for("saves.export"))
def export(
    save: Which, output: Output = None, overwrite: Overwrite = False, lang: Lang = None
) -> None:
    from fracas.campaign import export_save, find_save
    from fracas.table.store import SUFFIX

    found = find_save(save)
    deliver(export_save(found), output or Path(found.file_name(SUFFIX)), overwrite)


@saves.command("import", help=help_for("saves.import"))
def bring_in(
    file: Annotated[Path, typer.Argument(help=help_for("option.exported"))],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign import MAX_SAVE_BYTES, import_save
    from fracas.files.formats import read_bytes

    _show_saves([import_save(read_bytes(file, MAX_SAVE_BYTES), str(file))], as_json)


@saves.command(help=help_for("saves.log"))
def log(
    save: Annotated[
        str | None, typer.Argument(metavar="SAVE", help=help_for("option.logged"))
    ] = None,
    output: Output = None,
    players: Annotated[
        bool, typer.Option("--players", help=help_for("option.players_log"))
    ] = False,
    overwrite: Overwrite = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign import log_as_markdown

    deliver(log_as_markdown(_table(save, None), players=players), output, overwrite)


def _table(save: str | None, kind: str | None = "fight") -> "Table":
    from fracas.campaign import find_save
    from fracas.table.table import Table

    return Table.resume(None if save is None else find_save(save, kind).path)


def _show_party(opened: "Party", as_json: bool) -> None:
    (show_json if as_json else show_creatures)(opened.summary())


def _show_saves(found: "list[Save]", as_json: bool) -> None:
    words = Words()
    rows = [
        {
            "id": save.id,
            "kind": save.kind,
            "name": save.name,
            "system": save.system or None,
            "updated": save.updated.isoformat(timespec="seconds"),
            "actions": save.actions,
            "path": str(save.path),
            "problem": save.problem and str(save.problem),
        }
        for save in found
    ]
    if as_json:
        show_json({"saves": rows})
        return
    if not found:
        show(words("saves.none"))
    width = max((len(save.id) for save in found), default=0)
    for save in found:
        about = save.problem or words(f"saves.{save.kind}", name=save.name, count=save.actions)
        show(f"{save.id:{width}}  {save.updated:%Y-%m-%d %H:%M}  {about}")


COMMANDS = (party, saves)
