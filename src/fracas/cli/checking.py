"""`check`, `new` and `schema`: the commands about users' files."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from fracas.cli.common import AsJson, Lang, help_for, show, show_json, tell
from fracas.errors import InputError
from fracas.locales import Message, Vocabulary, Words, default_language

Output = Annotated[Path | None, typer.Option("--output", "-o", help=help_for("option.write_to"))]
Overwrite = Annotated[bool, typer.Option("--overwrite", help=help_for("option.overwrite"))]
System = Annotated[str | None, typer.Option("--system", help=help_for("option.sheet_system"))]


def check(
    file: Annotated[Path, typer.Argument(help=help_for("option.checked"), readable=False)],
    system: System = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.files.formats import MAX_MAP_BYTES, read_bytes
    from fracas.files.maps import is_vtt, vtt_layout
    from fracas.files.summary import map_summary, summary
    from fracas.files.uploads import load_any

    data: dict[str, Any]
    if is_vtt(file.name):
        layout, _ = vtt_layout(read_bytes(file, MAX_MAP_BYTES), str(file))
        data = {"combatants": {}, "map": map_summary(layout)}
    else:
        data = summary(load_any(file, system))
    if as_json:
        show_json(data)
        return
    if data["combatants"]:
        show_creatures(data)
    if "map" in data:
        show(Words()("checked.map", **data["map"]))


def new(
    system: Annotated[str, typer.Argument(help=help_for("option.new_system"))],
    output: Output = None,
    sheet: Annotated[bool, typer.Option("--sheet", help=help_for("option.sheet"))] = False,
    overwrite: Overwrite = False,
    lang: Lang = None,
) -> None:
    from fracas.files.spreadsheets import is_sheet
    from fracas.files.templates import template_encounter, template_sheet
    from fracas.systems import find_game

    game, language = find_game(system), default_language()
    if sheet or (output is not None and is_sheet(output.name)):
        data = template_sheet(game, output.suffix if output else ".csv", language)
    else:
        data = template_encounter(game, language).encode()
    deliver(data, output, overwrite)


def schema(
    system: Annotated[str | None, typer.Argument(help=help_for("option.new_system"))] = None,
    output: Output = None,
    overwrite: Overwrite = False,
    lang: Lang = None,
) -> None:
    from fracas.files.json_schema import json_schema
    from fracas.systems import find_game, game_ids

    games = map(find_game, [system] if system else game_ids())
    text = json.dumps(json_schema(games), ensure_ascii=False, indent=1)
    deliver(f"{text}\n".encode(), output, overwrite)


def deliver(data: bytes, output: Path | None, overwrite: bool) -> None:
    """To the file, or with none, to standard output."""
    from fracas.files.formats.disk import write_bytes

    if output is None:
        show(data.decode("utf-8-sig").replace("\r\n", "\n").rstrip("\n"))
    elif output.exists() and not overwrite:
        raise InputError(Message("file.exists", file=str(output)))
    else:
        write_bytes(output, data)
        tell(Words()("checked.written", file=str(output)))


def show_creatures(data: dict[str, Any]) -> None:
    from fracas.systems import find_game

    catalogues = find_game(data["system"]).catalogues
    words, stats = Words(None, catalogues), Vocabulary(catalogues).ids("stat")
    game, count = words.term(data["system"], "game"), len(data["combatants"])
    show(words("checked.title", name=data["name"], game=game, count=count))
    for name, creature in data["combatants"].items():
        where = [words.term(creature["side"], "side"), creature["at"]]
        where += [words.term(creature["status"], "status")] * (creature["status"] != "up")
        hp = words("checked.hp", now=creature["current_hp"], most=creature["hp"])
        show(f"\n{name} ({', '.join(filter(None, where))})  {hp}")
        for line in filter(None, _details(creature, stats, words)):
            show(f"  {line}")


def _details(creature: dict[str, Any], stats: list[str], words: Words) -> list[str]:
    scores = creature["stats"]
    named = [key for key in scores if key not in stats and scores[key] and _has_name(key, words)]
    lists = {
        "weapons": [
            " ".join(filter(None, (w["name"], w["damage"], words.term(w["type"] or ""))))
            for w in creature["weapons"]
        ],
        "abilities": creature["abilities"],
        "items": [f"{item} ×{count}" for item, count in creature["items"].items()],
        "counters": [
            f"{words.term(k, 'counter')} {n}" for k, n in creature["counters"].items() if n
        ],
    } | {
        key: [words.term(each) for each in creature[key]]
        for key in ("traits", "conditions", "resistances", "vulnerabilities", "immunities")
    }
    return [
        ", ".join(f"{words.term(key, 'stat')} {scores.get(key, 0)}" for key in stats),
        ", ".join(f"{words.term(key).replace('_', ' ')} {scores[key]}" for key in named),
        *(
            words("checked.list", key=words.term(key, "key"), values=values)
            for key, values in lists.items()
            if values
        ),
    ]


def _has_name(key: str, words: Words) -> bool:
    """A game's working numbers have an id alone. A user's own skill has no underscore."""
    return words.term(key) != key or "_" not in key


COMMANDS = (check, new, schema)
