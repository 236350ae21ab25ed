"""Writes docs/reference/ from the games' own records and catalogues."""

from collections.abc import Iterable
from pathlib import Path

from fracas.core.play.actions import BY_GM, Action
from fracas.core.play.game import Game, HouseRule
from fracas.core.rulebook import conditions_of, rules_of
from fracas.core.state.conditions import MARK
from fracas.files.bundled_content import bundled_entries, examples
from fracas.locales import Words
from fracas.systems import find_game
from fracas.table.commands.registry import commands
from fracas.table.lines.writing import usage

FOLDER = Path(__file__).parents[1] / "docs" / "reference"
GAMES = ("aubaine", "cardenveil", "nx", "plaies")
NOTICE = "<!-- Written by scripts/reference.py. Change the catalogues, not this page. -->"


def table(title: str, head: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> str:
    lines = [head, ("---",) * len(head), *rows]
    cells = (" | ".join(str(cell).replace("|", "\\|") for cell in line) for line in lines)
    return f"## {title}\n\n" + "\n".join(f"| {line} |" for line in cells)


def command_table(title: str, actions: Iterable[Action], game: Game | None) -> str:
    english, french = (Words(tongue, game and game.catalogues) for tongue in ("en", "fr"))
    rows = [
        (
            f"`{usage(action, english)}`",
            f"`{french.term(action.id, 'action')}`",
            english(f"help.{action.id}"),
        )
        for action in actions
    ]
    return table(title, ("command", "in French", "does"), rows)


def setting(option: HouseRule, value: object) -> str:
    if option.table:
        return "the game's table"
    if option.unlimited and value == 0:
        return "`unlimited`"
    return f"`{value:g} m`" if isinstance(value, float) else f"`{str(value).lower()}`"


def rule_rows(game: Game) -> list[tuple[str, str]]:
    return [
        (
            f"`{rule['id']}`",
            "**GM** " * bool(rule["gm"]) + "**ours** " * bool(rule["ours"]) + str(rule["summary"]),
        )
        for rule in rules_of(game, Words("en", game.catalogues))
    ]


def edition_sections(usual: Game, edition: Game) -> list[str]:
    """Only what it adds or replaces."""
    name, same = f"`edition: {edition.edition}`", rule_rows(usual)
    rules = [row for row in rule_rows(edition) if row not in same]
    known = {id: action.params for id, action in usual.actions.items()}
    actions = [action for id, action in edition.actions.items() if action.params != known.get(id)]
    sections = [table(f"Rules of {name}", ("id", "summary"), rules)] if rules else []
    return sections + ([command_table(f"Actions of {name}", actions, edition)] if actions else [])


def game_page(game: Game) -> str:
    words, french = Words("en", game.catalogues), Words("fr", game.catalogues)
    options = [
        (
            f"`{name}`",
            setting(option, option.default),
            ", ".join(setting(option, c) for c in option.choices),
        )
        for name, option in game.house_rules().items()
    ]
    sections = [
        f"# {words.term(game.id, 'game')}: reference\n\n{NOTICE}",
        f"Its readings and file keys are on [the game's page](../games/{game.id}.md).",
        table("Rules", ("id", "summary"), rule_rows(game)),
    ]
    for title, listed in (
        ("Conditions", conditions_of(game, words)),
        ("Marks that actions leave", conditions_of(game, words, MARK)),
    ):
        rows = [(c["name"], french.term(str(c["id"]), "condition"), c["summary"]) for c in listed]
        sections.append(table(title, ("name", "in French", "summary"), rows))
    actions = game.actions.values()
    sections += [
        command_table("Actions", (a for a in actions if a.timing != BY_GM), game),
        command_table("The GM's commands", (a for a in actions if a.timing == BY_GM), game),
        table("House rules", ("key", "default", "choices"), options),
        table("Ready-made", ("kind", "names"), ready_made(game)),
    ]
    for edition in game.editions.values():
        sections += edition_sections(game, edition)
    return "\n\n".join(sections) + "\n"


def ready_made(game: Game) -> list[tuple[str, str]]:
    kinds = ("creatures", "weapons", "armours", "shields", "abilities", "traits", "items")
    names = {kind: [entry["name"] for entry in bundled_entries(game, kind, "en")] for kind in kinds}
    names["encounters"] = [f"`{game.id}/{name}`" for name in examples(game)]
    return [(kind, ", ".join(each)) for kind, each in names.items() if each]


def index_page() -> str:
    games = [find_game(id) for id in GAMES]
    links = ", ".join(f"[{Words('en', g.catalogues).term(g.id, 'game')}]({g.id}.md)" for g in games)
    common = [
        a for id, a in commands(games[0]).items() if id not in games[0].actions and id != "react"
    ]
    rules = [
        (f"`{rule['id']}`", rule["summary"]) for rule in rules_of(games[0], Words("en"), "core")
    ]
    sections = (
        f"# Reference\n\n{NOTICE}",
        f"Each game's rules, conditions and actions: {links}.",
        command_table("Commands of every game", common, None),
        table("Rules of every game", ("id", "summary"), rules),
    )
    return "\n\n".join(sections) + "\n"


def pages() -> dict[str, str]:
    return {"README.md": index_page()} | {f"{id}.md": game_page(find_game(id)) for id in GAMES}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
