"""`fracas party`, and the options that bring a party into an encounter."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.common import AsJson, Lang, System, help_for, show_json
from fracas.cli.creature_text import show_creatures, show_warnings
from fracas.cli.output_file import Output, Overwrite, write_output
from fracas.cli.saves import saved_table
from fracas.errors import InputError
from fracas.locales import Message

if TYPE_CHECKING:
    from fracas.campaign import Party
    from fracas.files.encounters.encounter import Encounter

party = typer.Typer(name="party", help=help_for("party.about"), no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="PARTY", help=help_for("option.party_name"))]
FromFight = Annotated[str | None, typer.Option("--fight", help=help_for("option.left_fight"))]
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
    fight: FromFight = None,
    system: System = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign import Party
    from fracas.files.encounters.uploads import load_any

    if file is not None and fight is not None:
        raise InputError(Message("party.file_or_fight"))
    _show_party(Party.form(name, load_any(file, system) if file else saved_table(fight)), as_json)


@party.command("show", help=help_for("party.show"))
def display(name: Name, as_json: AsJson = False, lang: Lang = None) -> None:
    from fracas.campaign import Party

    _show_party(Party.open(name), as_json)


@party.command(help=help_for("party.update"))
def update(name: Name, fight: FromFight = None, as_json: AsJson = False, lang: Lang = None) -> None:
    from fracas.campaign import Party

    opened = Party.open(name)
    opened.welcome(saved_table(fight))
    _show_party(opened, as_json)


@party.command(help=help_for("party.add"))
def add(
    name: Name,
    file: Annotated[Path, typer.Argument(help=help_for("option.recruits"))],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign import Party
    from fracas.files.encounters.uploads import load_any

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
    from fracas.table.history.data_folder import SUFFIX

    suffix = output.suffix if output else ".yaml"
    data = (
        export_save(find_save(name, PARTY)) if suffix == SUFFIX else Party.open(name).export(suffix)
    )
    write_output(data, output, overwrite)


def _show_party(opened: "Party", as_json: bool) -> None:
    if as_json:
        show_json(opened.summary() | {"warnings": opened.warnings})
    else:
        show_creatures(opened.summary())
        show_warnings(opened.warnings)


COMMANDS = (party,)
