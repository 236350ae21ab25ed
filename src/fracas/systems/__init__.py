"""The games, found through the `fracas.systems` entry point as anyone's would be."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

from fracas.errors import InputError
from fracas.locales import Message, fold, suggestion

if TYPE_CHECKING:
    from fracas.core.game import Game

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
            return game
    raise InputError(Message("file.no_game", word=name[:80], hint=suggestion(name, game_ids())))
