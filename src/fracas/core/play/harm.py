"""Damage on its way to a creature."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Ability, Weapon, tags_of

if TYPE_CHECKING:
    from fracas.core.play.events import Event

# How damage comes.
BY_ATTACK: Final = 0
BY_ABILITY: Final = 1  # no roll, one target: it meets a parry and armour
BY_AREA: Final = 2  # no roll, an area: it meets armour
RESISTIBLE: Final = 3  # it allowed a save
DIRECT: Final = 4  # the GM's, a fall, a tick: no armour and no reaction


class Harm:
    """`riders` holds the damage of other types that comes with it, each as (amount, type)."""

    def __init__(
        self,
        source: Fighter,
        target: Fighter,
        amount: int,
        type: str = "",
        cause: int = DIRECT,
        critical: bool = False,
        weapon: Weapon | None = None,
        ability: Ability | None = None,
    ) -> None:
        self.source = source
        self.target = target
        self.amount = amount
        self.type = type
        self.cause = cause
        self.critical = critical
        self.weapon = weapon
        self.ability = ability
        self.halved = False  # by a save; the game says at which point
        self.additions_times = 1  # what its dealer's abilities add counts so many times
        self.riders: tuple[tuple[int, str], ...] = ()
        self.event: Event | None = None  # once abilities have heard of it

    def __repr__(self) -> str:
        return f"<Harm to {self.target.name!r}: {self.shares()}>"

    @property
    def total(self) -> int:
        total = self.amount
        for amount, _ in self.riders:
            total += amount
        return total

    @property
    def tags(self) -> tuple[str, ...]:
        how = ("attack",) * (self.cause == BY_ATTACK) + ("critical",) * self.critical
        types = (self.type, *[type for _, type in self.riders])
        return (*how, *types, *tags_of(self.weapon, self.ability))

    def add(self, amount: int, type: str) -> None:
        if type in ("", self.type):
            self.amount += amount
        else:
            alike = sum([share for share, its_type in self.riders if its_type == type])
            others = [rider for rider in self.riders if rider[1] != type]
            self.riders = (*others, (alike + amount, type))

    def shares(self) -> list[tuple[int, str]]:
        """Each type's damage, the largest first."""
        return sorted([(self.amount, self.type), *self.riders], key=lambda share: -share[0])

    def lessen(self, amount: int) -> None:
        """Off the largest share, then the next."""
        if not self.riders:
            self.amount -= min(amount, max(0, self.amount))
            return
        for share, type in self.shares():
            off = min(amount, max(0, share))
            self.add(-off, type)
            amount -= off

    def multiply(self, factor: float) -> None:
        self.amount = scaled(self.amount, factor)
        if self.riders:
            self.riders = tuple([(scaled(amount, factor), type) for amount, type in self.riders])


def scaled(amount: int, factor: float) -> int:
    """Rounded down. A factor has three decimals at most, so this is exact."""
    return amount * round(1000 * factor) // 1000
