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


Shown = TypeVar("Shown")


class Numbering:
    """Among namesakes, the players number each as they meet it.

    `aliases` is a permutation of the names, and is nearly always empty.
    """

    def __init__(self, fight: Fight, journal: Journal, seat: Seat) -> None:
        self.aliases = {} if seat.gm else _aliases(fight, seat, journal.document.get("met", []))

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


def _aliases(fight: Fight, seat: Seat, met: list[int]) -> dict[str, str]:
    families: dict[str, list[tuple[int, Fighter]]] = {}
    for fighter in fight.fighters:
        if not fighter.hero and (found := _NUMBERED.fullmatch(fighter.name)):
            families.setdefault(found[1], []).append((int(found[2]), fighter))
    places = {id: place for place, id in enumerate(met)}

    def meeting(fighter: Fighter) -> tuple[int, bool]:
        unmet = fighter.id not in places
        return places.get(fighter.id, len(met)), unmet and not seat.knows(fight, fighter)

    aliases: dict[str, str] = {}
    for family in families.values():
        members = [fighter for _, fighter in sorted(family, key=lambda pair: pair[0])]
        as_met = sorted(members, key=meeting)
        aliases |= {a.name: b.name for a, b in zip(as_met, members, strict=True) if a is not b}
    return aliases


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
