"""The games, found through the `fracas.systems` entry point as anyone's would be."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any

from fracas.errors import InputError
from fracas.locales import Message, Vocabulary, fold, suggestion

if TYPE_CHECKING:
    from fracas.core.play.game import Game

_FULL_NAMES = {"plaies et cicatrices": "plaies", "plaies & cicatrices": "plaies"}


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="fracas.systems")}


def game_ids() -> list[str]:
    return sorted(_installed())


def find_game(name: str, edition: str = "") -> "Game":
    wanted = _FULL_NAMES.get(fold(name), fold(name))
    for id, point in _installed().items():
        if fold(id) == wanted:
            game: Game = point.load()
            return with_states(edition_of(game, edition) if edition else game)
    raise InputError(Message("file.no_game", word=name[:80], hint=suggestion(name, game_ids())))


def edition_of(game: "Game", name: str) -> "Game":
    id = Vocabulary(game.catalogues).identify("edition", name)
    if id in game.editions:
        return game.editions[id]
    key = "file.no_edition" if game.editions else "file.one_edition"
    raise InputError(Message(key, word=name[:80], game=game.id, editions=list(game.editions)))


def game_named_in(document: Mapping[str, Any]) -> "Game":
    """The game and edition of an encoded fight: see `Game.file_keys`."""
    return find_game(document["system"], document.get("edition", ""))


def with_states(game: "Game") -> "Game":
    """The game, once the conditions that it writes as data are among its own."""
    if any((folder / "conditions.yaml").is_file() for folder in game.data_folders):
        from fracas.core.schema.game_conditions import load_states

        load_states(game)
    return game
