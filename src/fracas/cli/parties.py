"""`fracas party`, and the options that bring a party into an encounter."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.common import (
    AsJson,
    Edition,
    Lang,
    System,
    help_for,
    show,
    show_json,
    show_on_stderr,
)
from fracas.cli.creature_text import show_creatures, show_warnings
from fracas.cli.output_file import Output, Overwrite, write_output
from fracas.cli.saves import saved_table
from fracas.errors import InputError
from fracas.locales import Message, Words

if TYPE_CHECKING:
    from fracas.campaign import Party
    from fracas.files.encounters.encounter import Encounter

party = typer.Typer(name="party", help=help_for("party.about"), no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="PARTY", help=help_for("option.party_name"))]
FromFight = Annotated[str | None, typer.Option("--fight", help=help_for("option.left_fight"))]
# For the commands that open an encounter; `open_encounter` applies them.
WithParty = Annotated[str | None, typer.Option("--party", help=help_for("option.with_party"))]
Beside = Annotated[bool, typer.Option("--beside", help=help_for("option.beside"))]


class KeptSide(StrEnum):
    fight = "fight"
    camp = "camp"


def open_encounter(
    source: Path | str, edition: str, party_name: str | None, beside: bool, *, to_play: bool = False
) -> "Encounter":
    """A file, or an example by its name, with the party's heroes if one is named."""
    from fracas.files.encounters.editions import EditionChoice
    from fracas.files.encounters.encounter import example, load_under

    if beside and party_name is None:
        raise InputError(Message("party.beside_alone"))
    heroes = None if party_name is None else _opened(party_name)
    if isinstance(source, Path):
        inherited = heroes.live.fight.game if heroes else None
        encounter = load_under(EditionChoice(edition, inherited), source)
    else:
        encounter = example(source, edition=edition)
    if heroes is None:
        return encounter
    if to_play:
        from fracas.cli.homecoming import settle_outings

        settle_outings(heroes)
    entered = heroes.enter(encounter, beside=beside)
    for warning in heroes.warnings:
        show_on_stderr(warning)
    return entered


def _opened(name: str) -> "Party":
    from fracas.campaign import Party

    return Party.open(name)


@party.command("new", help=help_for("party.new"))
def form(
    name: Name,
    file: Annotated[Path | None, typer.Argument(help=help_for("option.heroes"))] = None,
    fight: FromFight = None,
    system: System = None,
    edition: Edition = "",
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign import Party
    from fracas.files.encounters.editions import EditionChoice
    from fracas.files.encounters.uploads import load_any

    if file is not None and fight is not None:
        raise InputError(Message("party.file_or_fight"))
    source = load_any(file, system, choice=EditionChoice(edition)) if file else saved_table(fight)
    _show_party(Party.form(name, source, edition=edition), as_json)


@party.command("show", help=help_for("party.show"))
def display(name: Name, as_json: AsJson = False, lang: Lang = None) -> None:
    _show_party(_opened(name), as_json)


@party.command(help=help_for("party.update"))
def update(
    name: Name,
    fight: FromFight = None,
    keep: Annotated[KeptSide | None, typer.Option(help=help_for("option.keep"))] = None,
    anyway: Annotated[bool, typer.Option("--anyway", help=help_for("option.anyway"))] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help=help_for("option.dry_run"))] = False,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.campaign.party import homecoming
    from fracas.cli.homecoming import asked_sides, plan_json

    opened = _opened(name)
    table = saved_table(fight or next(iter(opened.outings()), None))
    sides = keep.value if keep else {} if dry_run else asked_sides(opened, table)
    plan = homecoming(opened, table, sides)
    if dry_run:
        settled = [Words().say(each.settled_by(sides)) for each in plan.conflicts]
        show_json(plan_json(plan)) if as_json else show("\n".join(plan.lines() + settled))
        return
    if opened.welcome(table, keep=sides, anyway=anyway) and not as_json:
        show_on_stderr("\n".join([*plan.lines(), ""]))
    _show_party(opened, as_json)


@party.command(help=help_for("party.add"))
def add(
    name: Name,
    file: Annotated[Path, typer.Argument(help=help_for("option.recruits"))],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.files.encounters.editions import EditionChoice
    from fracas.files.encounters.uploads import load_any

    opened = _opened(name)
    game = opened.live.fight.game
    opened.recruit(load_any(file, game.id, choice=EditionChoice(inherited=game)))
    _show_party(opened, as_json)


@party.command("edition", help=help_for("party.edition"))
def change_edition(
    name: Name,
    edition: Annotated[str, typer.Argument(help=help_for("option.party_edition"))],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    opened = _opened(name)
    opened.change_edition(edition)
    _show_party(opened, as_json)


@party.command(help=help_for("party.camp"))
def camp(name: Name, as_json: AsJson = False, lang: Lang = None) -> None:
    from fracas.cli.prompt import Prompt

    Prompt(_opened(name), as_json).run()


@party.command("export", help=help_for("party.export"))
def export_heroes(
    name: Name, output: Output = None, overwrite: Overwrite = False, lang: Lang = None
) -> None:
    from fracas.campaign import PARTY, Party, export_save, find_save
    from fracas.storage.data_folder import SUFFIX

    suffix = output.suffix if output else ".yaml"
    data = (
        export_save(find_save(name, PARTY)) if suffix == SUFFIX else Party.open(name).export(suffix)
    )
    write_output(data, output, overwrite)


def _show_party(opened: "Party", as_json: bool) -> None:
    from fracas.campaign.outings import outings

    out = outings(opened)
    if as_json:
        show_json(opened.summary() | {"out": [s.id for s in out], "warnings": opened.warnings})
    else:
        show_creatures(opened.summary())
        for save in out:
            show(f"\n{Words()('homecoming.out', name=opened.name, fight=save.name)}")
        show_warnings(opened.warnings)


COMMANDS = (party,)
