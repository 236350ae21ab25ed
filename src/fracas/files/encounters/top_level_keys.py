"""Reads the top-level keys of an encounter file, and finds its game."""

from collections.abc import Iterator
from typing import Any

from fracas.core.play.game import Game
from fracas.core.schema.creature import MAX_COMBATANTS
from fracas.core.schema.reading import ProblemError, Tree, unknown
from fracas.core.schema.values import text
from fracas.files.problems import Problems
from fracas.locales import Message, Vocabulary, Words, fold
from fracas.systems import find_game, game_ids

KEYS = (
    "system",
    "edition",
    "name",
    "notes",
    "pace",
    "house_rules",
    "map",
    "windows",
    "vision",
    "fog",
    "party_at",
    "content",
    "conditions",
    "creatures",
    "combatants",
)


def top_level(node: object, problems: Problems) -> Tree:
    """The file under its English keys."""
    if not isinstance(node, dict):
        problems.note(Message("file.not_an_encounter"))
        problems.give_up()
    vocabulary, french = Vocabulary(), Words("fr")
    spellings = {form: key for key in KEYS for form in vocabulary.forms("key", key)}
    tree: Tree = {}
    for typed, value in node.items():
        with problems.noting(typed):
            key = spellings.get(fold(typed))
            if key in tree:
                raise ProblemError("file.twice", word=typed)
            if key is None and typed != "$schema":
                raise unknown(typed, "key", [*KEYS, *(french.term(key, "key") for key in KEYS)])
            if key is not None and value is not None:
                tree[key] = value
    return tree


def game_of(tree: Tree, problems: Problems) -> Game:
    game = None
    with problems.noting("system"):
        if "system" not in tree:
            raise ProblemError("file.needs_system", games=game_ids())
        game = find_game(text(tree["system"]))
    if game is None:
        problems.give_up()
    if "edition" in tree:
        with problems.noting("edition"):
            game = find_game(game.id, text(tree["edition"]))
    return game


def items_of(
    items: object, problems: Problems, limit: int = MAX_COMBATANTS, excess: str = "file.too_many"
) -> Iterator[tuple[int, Any]]:
    """A list's items that are not blank, with their indexes."""
    if isinstance(items, list) and len(items) <= limit:
        yield from ((index, item) for index, item in enumerate(items) if item is not None)
    elif isinstance(items, list):
        problems.note(Message(excess, limit=limit))
    elif items is not None:
        problems.note(Message("file.needs_list"))


def squares_listed(squares: object) -> list[Any]:
    """A list of squares, or squares with commas or spaces between."""
    if isinstance(squares, list):
        return squares[: MAX_COMBATANTS + 1]
    return text(squares).replace(",", " ").replace(";", " ").split()
