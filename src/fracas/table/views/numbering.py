"""Renumbers foes for the players, as `Bandit 1` and `Bandit 3` would betray a hidden `Bandit 2`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.errors import RefusedError
from fracas.locales import Message
from fracas.table.history.journal import Journal
from fracas.table.seats import Seat
from fracas.table.views.known_fight import any_of

_NUMBERED = re.compile(r"(.+) ([0-9]{1,6})")
_NOT_A_SIGHTING = ("initiative", "turn", "ruling")  # the GM may not have laid the fog yet


Shown = TypeVar("Shown")


class Numbering:
    """Among namesakes, those that the players have met take the first numbers.

    `aliases` is a permutation of the names, and is nearly always empty.
    """

    def __init__(self, fight: Fight, journal: Journal, seat: Seat) -> None:
        secret = {fighter.id for fighter in fight.fighters if not seat.knows(fight, fighter)}
        self.aliases = _aliases(fight, secret)
        if self.aliases:
            self.aliases = _aliases(fight, _never_met(journal, secret))

    def shown(self, data: Shown) -> Shown:
        """Data or a message, in the seat's names."""
        renamed: Shown = _Renamer(self.aliases).within(data) if self.aliases else data
        return renamed

    def meant(self, line: str) -> str:
        """A line from the seat, in the true names."""
        if not self.aliases:
            return line
        return str(_Renamer({alias: name for name, alias in self.aliases.items()}).within(line))

    @contextmanager
    def in_errors(self) -> Iterator[None]:
        try:
            yield
        except RefusedError as error:
            raise RefusedError(self.shown(error.message), error.catalogues) from None


def _aliases(fight: Fight, secret: set[int]) -> dict[str, str]:
    families: dict[str, list[tuple[int, Fighter]]] = {}
    for fighter in fight.fighters if secret else ():
        if not fighter.hero and (found := _NUMBERED.fullmatch(fighter.name)):
            families.setdefault(found[1], []).append((int(found[2]), fighter))
    aliases: dict[str, str] = {}
    for family in families.values():
        members = [fighter for _, fighter in sorted(family, key=lambda pair: pair[0])]
        known_first = sorted(members, key=lambda fighter: fighter.id in secret)
        aliases |= {a.name: b.name for a, b in zip(known_first, members, strict=True) if a is not b}
    return aliases


def _never_met(journal: Journal, secret: set[int]) -> set[int]:
    """One that was seen in action and then slipped away keeps its number."""
    return secret - {
        id
        for entry in journal.entries[1 : journal.done]
        for event in entry.events
        for id in (event["who"], event["whom"])
        if id in secret and id not in event["unseen"] and event["kind"] not in _NOT_A_SIGHTING
    }


class _Renamer:
    def __init__(self, names: dict[str, str]) -> None:
        self._names = {name.casefold(): other for name, other in names.items()}
        self._pattern = any_of(list(names))

    def within(self, data: Any) -> Any:
        if isinstance(data, str):
            return self._pattern.sub(lambda m: self._names.get(m[0].casefold(), m[0]), data)
        if isinstance(data, dict):
            return {self.within(key): self.within(value) for key, value in data.items()}
        if isinstance(data, list | tuple):
            return [self.within(item) for item in data]
        if isinstance(data, Message):
            return Message(data.key, **self.within(data.values))
        return data
