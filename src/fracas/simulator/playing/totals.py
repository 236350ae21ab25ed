"""The counts of many fights. They merge in any order, and do not grow with the run."""

from collections import Counter
from dataclasses import dataclass, field

# A creature: the encounter of the day that it belongs to, its name, and its side.
CreatureKey = tuple[int, str, str]
# What a fight is ranked by, weightiest first; then its number, negated so the first wins a tie.
Rank = tuple[int, ...]


@dataclass
class Totals:
    fights: int = 0
    attacks: int = 0
    wipes: int = 0  # fights in which every hero died
    winners: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    deaths: Counter[int] = field(default_factory=Counter)  # fights, by the heroes dead
    cleared: Counter[int] = field(default_factory=Counter)  # by encounter of the day
    figures: Counter[tuple[CreatureKey, str]] = field(default_factory=Counter)
    spent: Counter[tuple[CreatureKey, str]] = field(default_factory=Counter)
    used: Counter[tuple[CreatureKey, str]] = field(default_factory=Counter)
    rulings: Counter[tuple[str, str]] = field(default_factory=Counter)  # by rule and answer
    notable: dict[str, Rank] = field(default_factory=dict)  # the worst, the best, the longest

    def add(self, other: "Totals") -> None:
        self.fights += other.fights
        self.attacks += other.attacks
        self.wipes += other.wipes
        for name, value in vars(other).items():
            if isinstance(value, Counter):
                getattr(self, name).update(value)
        for kind, entry in other.notable.items():
            self.notable[kind] = max(entry, self.notable.get(kind, entry))
