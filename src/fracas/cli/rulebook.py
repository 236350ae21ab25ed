"""`fracas rules`: lists a game's rules, conditions and ready-made abilities."""

from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.common import AsJson, Edition, Lang, game_names, help_for, show, show_json
from fracas.cli.creature_text import explanation
from fracas.errors import InputError
from fracas.locales import Message, Term, Words, fold

if TYPE_CHECKING:
    from fracas.core.play.game import Game


def rules(
    system: Annotated[
        str | None,
        typer.Argument(metavar="SYSTEM", help=help_for("option.system"), autocompletion=game_names),
    ] = None,
    edition: Edition = "",
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    from fracas.core.editions import game_keys
    from fracas.core.rulebook import conditions_of, rules_of
    from fracas.core.state.conditions import MARK
    from fracas.files.bundled_descriptions import ready_made
    from fracas.systems import find_game, game_ids

    if edition and not system:
        raise InputError(Message("edition.needs_game"))
    games = [find_game(name, edition) for name in ([system] if system else game_ids())]
    if not as_json:
        show("\n\n".join(listing(game) for game in games))
        return
    voices = [(game, Words(None, game.catalogues)) for game in games]
    show_json(
        {
            **(game_keys(games[0]) if system else {}),
            "editions": {game.id: list(game.editions) for game in games if game.editions},
            "rules": [rule for game, words in voices for rule in rules_of(game, words)],
            "conditions": [each for game, words in voices for each in conditions_of(game, words)],
            "marks": [each for game, words in voices for each in conditions_of(game, words, MARK)],
            "ready_made": {game.id: ready_made(game, words.language) for game, words in voices},
            "common_rules": rules_of(*voices[0], "core"),
        }
    )


def listing(game: "Game", search: str = "") -> str:
    """The game's rules, conditions and ready-made things, or those that mention `search`."""
    from fracas.core.editions import full_title
    from fracas.core.rulebook import conditions_of, rules_of
    from fracas.core.state.conditions import MARK
    from fracas.files.bundled_descriptions import ready_made

    words = Words(None, game.catalogues)
    rules = rules_of(game, words) + (rules_of(game, words, "core") if search else [])
    conditions = conditions_of(game, words) + (conditions_of(game, words, MARK) if search else [])
    lines = [
        " ".join(
            [
                f"{rule['id']} —",
                *[words("cli.gm")] * rule["gm"],
                *[words("cli.ours")] * rule["ours"],
                rule["summary"],
            ]
        )
        for rule in rules
    ]
    lines += ["", *(f"{each['name']} — {each['summary']}" for each in conditions)]
    for kind, entries in ready_made(game, words.language).items():
        lines += ["", words(f"web.rules.explained.{kind}")] if entries and not search else []
        lines += [explanation(f"{e['name']} ({e['owner']})", e, words) for e in entries]
    if search:
        return "\n".join(line for line in lines if line and fold(search) in fold(line))
    others = [Term(id, "edition") for id in game.editions if id != game.edition]
    heading = [full_title(game), *([words("edition.others", editions=others)] if others else [])]
    return "\n".join([*heading, "", *lines])


COMMANDS = (rules,)
