"""The games, found through the `fracas.systems` entry point as anyone's would be."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

from fracas.errors import InputError
from fracas.locales import Message, fold, suggestion

if TYPE_CHECKING:
    from fracas.core.play.game import Game

_FULL_NAMES = {"plaies et cicatrices": "plaies", "plaies & cicatrices": "plaies"}


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="fracas.systems")}


def game_ids() -> list[str]:
    return sorted(_installed())


def find_game(name: str) -> "Game":
    wanted = _FULL_NAMES.get(fold(name), fold(name))
    for id, point in _installed().items():
        if fold(id) == wanted:
            game: Game = point.load()
            return with_states(game)
    raise InputError(Message("file.no_game", word=name[:80], hint=suggestion(name, game_ids())))


def with_states(game: "Game") -> "Game":
    """The game, once the conditions that it writes as data are among its own."""
    if game.states_file.is_file():
        from fracas.core.schema.states import load_states

        load_states(game)
    return game
