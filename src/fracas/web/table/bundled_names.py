"""Shows a player the ready-made names in their own language, whichever the GM started in."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, TypeVar

from fracas.core.play.game import Game
from fracas.core.state.fight import Fight
from fracas.core.state.granted_by_effects import abilities_of
from fracas.files.bundled_content import in_language, read_bundled
from fracas.locales.words import before_name
from fracas.web.server.language import other_language
from fracas.web.server.room import Room

Shown = TypeVar("Shown")
_NUMBER = re.compile(r" [0-9]+$")


class Translation:
    """One to one, so that a line made of the names shown can be read back."""

    def __init__(self, pairs: dict[str, str], kept: Iterable[str] = ()) -> None:
        self._shown, self._meant = pairs, {shown: true for true, shown in pairs.items()}
        # A kept name is matched whole, so that no name inside it is replaced.
        longest_first = sorted({*pairs, *self._meant, *kept} - {""}, key=len, reverse=True)
        names = "|".join(map(re.escape, longest_first))
        self._any = re.compile(rf"(?<!\w)(?:(d|qu)(?:e |’))?({names})(?!\w)")
        self._show = lru_cache(4096)(lambda text: self._replaced(text, pairs))

    def shown(self, data: Shown) -> Shown:
        translated: Shown = self._within(data) if self._shown else data
        return translated

    def meant(self, line: str) -> str:
        return self._replaced(line, self._meant) if self._meant else line

    def _replaced(self, text: str, names: dict[str, str]) -> str:
        def replace(found: re.Match[str]) -> str:
            elidable, name = found[1], names.get(found[2])
            if name is None:
                return found[0]
            return before_name(f"{elidable}e", name) + name if elidable else name

        return self._any.sub(replace, text)

    def _within(self, data: Any) -> Any:
        if isinstance(data, str):
            return self._show(data)
        if isinstance(data, dict) and data.get("kind") != "note":  # the GM's own words
            return {self._within(key): self._within(value) for key, value in data.items()}
        if isinstance(data, list | tuple):
            return [self._within(item) for item in data]
        return data


AS_WRITTEN = Translation({})


def translation(room: Room, is_gm: bool, language: str) -> Translation:
    """The GM reads the names of their own files, and a hero keeps the name of its seat."""
    if is_gm or room.table is None:
        return AS_WRITTEN
    fight = room.table.live.fight
    present = frozenset(_NUMBER.sub("", name) for name in _names_in(fight))
    heroes = frozenset(_NUMBER.sub("", name) for name in room.heroes())
    return _translation(fight.game, language, present, heroes)


def _names_in(fight: Fight) -> Iterator[str]:
    yield from (fight.name, *fight.conditions, *(zone.name for zone in fight.zones))
    for fighter in fight.fighters:
        sheet = fighter.sheet
        yield from (fighter.name, sheet.unarmed.name, *(each.name for each in sheet.weapons))
        yield from (effect.condition.id for effect in fighter.effects)
        yield from (name for each in abilities_of(fighter) for name in (each.name, each.mode))


@lru_cache(maxsize=8)
def _translation(
    game: Game, language: str, present: frozenset[str], heroes: frozenset[str]
) -> Translation:
    index, pairs, taken = _pairs_by_name(game, language), dict[str, str](), set(present)
    for name in sorted(present - heroes):
        for true, shown in index.get(name, ()):
            if true not in pairs and true not in heroes and shown not in taken:
                pairs[true] = shown
                taken |= {true, shown}
    return Translation(pairs, present)


@cache
def _pairs_by_name(game: Game, language: str) -> dict[str, list[tuple[str, str]]]:
    """By a name in the other language: its own pair, and those of all that it names."""
    index: dict[str, list[tuple[str, str]]] = {}

    def pairs_in(tree: Any) -> list[tuple[str, str]]:
        if isinstance(tree, str):
            true, shown = in_language(tree, other_language(language)), in_language(tree, language)
            if true == shown or not true[:1].isupper():  # in lower case, it could be an id
                return []
            index.setdefault(true, []).append((true, shown))
            return [(true, shown)]
        if isinstance(tree, dict):
            found = pairs_in([*tree, *tree.values()])
            for true, _ in pairs_in(tree.get("name")):
                index[true] += found
            return found
        return [pair for item in tree for pair in pairs_in(item)] if isinstance(tree, list) else []

    for folder in game.data_folders:
        for path in sorted(folder.rglob("*.yaml")):
            if not path.name.startswith("template"):
                pairs_in(read_bundled(path))
    return index
