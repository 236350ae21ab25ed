"""`check`, `new` and `schema`: the commands about users' files."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from fracas.cli.common import AsJson, Edition, Lang, System, game_names, help_for, show, show_json
from fracas.cli.content_text import content_summary, show_content
from fracas.cli.creature_text import show_creatures, show_warnings
from fracas.cli.output_file import Output, Overwrite, write_output
from fracas.locales import Message, Words, default_language


def check(
    file: Annotated[Path, typer.Argument(help=help_for("option.checked"), readable=False)],
    system: System = None,
    edition: Edition = "",
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.files.content import content_game_at, load_content
    from fracas.files.encounters.check_summary import map_summary, summary
    from fracas.files.encounters.editions import EditionChoice
    from fracas.files.encounters.map_warnings import map_warnings
    from fracas.files.encounters.maps import is_vtt, map_alone
    from fracas.files.encounters.uploads import load_any
    from fracas.files.formats import MAX_MAP_BYTES, read_bytes

    if game := content_game_at(file):
        content, language = load_content(file, EditionChoice(edition).of(game)), default_language()
        if as_json:
            show_json(content_summary(content, language))
        else:
            show_content(content, language)
        return
    data: dict[str, Any]
    if is_vtt(file.name):
        noted: list[Message] = []
        layout = map_alone(str(file), read_bytes(file, MAX_MAP_BYTES), noted)
        data = {
            "combatants": {},
            "map": map_summary(layout),
            "warnings": [*map(Words().say, noted)],
        }
    else:
        encounter = load_any(file, system, choice=EditionChoice(edition))
        data = summary(encounter) | {
            "warnings": [*encounter.warnings, *map_warnings(encounter, None)]
        }
    if as_json:
        show_json(data)
        return
    if data["combatants"]:
        show_creatures(data)
    if "map" in data:
        show(Words()("checked.map", **data["map"]))
    show_warnings(data["warnings"])


def new(
    system: Annotated[
        str, typer.Argument(help=help_for("option.new_system"), autocompletion=game_names)
    ],
    edition: Edition = "",
    output: Output = None,
    sheet: Annotated[bool, typer.Option("--sheet", help=help_for("option.sheet"))] = False,
    overwrite: Overwrite = False,
    lang: Lang = None,
) -> None:
    from fracas.files.encounters.templates import template_encounter, template_spreadsheet
    from fracas.files.spreadsheets.reading import is_spreadsheet
    from fracas.systems import find_game

    game, language = find_game(system, edition), default_language()
    if sheet or (output is not None and is_spreadsheet(output.name)):
        data = template_spreadsheet(game, output.suffix if output else ".csv", language)
    else:
        data = template_encounter(game, language, named=bool(edition)).encode()
    write_output(data, output, overwrite)


def schema(
    system: Annotated[
        str | None, typer.Argument(help=help_for("option.new_system"), autocompletion=game_names)
    ] = None,
    output: Output = None,
    overwrite: Overwrite = False,
    lang: Lang = None,
) -> None:
    from fracas.files.encounters.json_schema import json_schema
    from fracas.systems import find_game, game_ids

    games = map(find_game, [system] if system else game_ids())
    text = json.dumps(json_schema(games), ensure_ascii=False, indent=1)
    write_output(f"{text}\n".encode(), output, overwrite)


COMMANDS = (check, new, schema)
