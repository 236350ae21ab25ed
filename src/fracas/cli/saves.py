"""`fracas saves`: lists, resumes, renames, deletes, exports and imports saves."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.common import AsJson, Lang, help_for, show, show_json, show_on_stderr
from fracas.cli.output_file import Output, Overwrite, write_output
from fracas.locales import Words

if TYPE_CHECKING:
    from fracas.campaign import SaveFile
    from fracas.table.table import Table

saves = typer.Typer(name="saves", help=help_for("saves.about"), no_args_is_help=True)

Which = Annotated[str, typer.Argument(metavar="SAVE", help=help_for("option.save"))]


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
    show_on_stderr(Words()("saves.deleted", name=found.name, file=str(delete_save(found))))


@saves.command(help=help_for("saves.export"))
def export(
    save: Which, output: Output = None, overwrite: Overwrite = False, lang: Lang = None
) -> None:
    from fracas.campaign import export_save, find_save
    from fracas.storage.data_folder import SUFFIX

    found = find_save(save)
    write_output(export_save(found), output or Path(found.file_name(SUFFIX)), overwrite)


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

    write_output(log_as_markdown(saved_table(save, None), players=players), output, overwrite)


def saved_table(save: str | None, kind: str | None = "fight") -> "Table":
    """With no name, the latest fight."""
    from fracas.campaign import find_save
    from fracas.table.table import Table

    return Table.resume(None if save is None else find_save(save, kind).path)


def _show_saves(found: "list[SaveFile]", as_json: bool) -> None:
    from fracas.core.editions import full_title

    words = Words()
    rows = [
        {
            "id": save.id,
            "kind": save.kind,
            "name": save.name,
            "system": save.system or None,
            **({"edition": game.edition} if (game := save.game) and game.edition else {}),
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
        if (game := save.game) and game.edition:
            about = f"{about} · {full_title(game)}"
        show(f"{save.id:{width}}  {save.updated:%Y-%m-%d %H:%M}  {about}")


COMMANDS = (saves,)
