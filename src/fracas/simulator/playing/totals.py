"""The counts of many fights. They merge in any order, and do not grow with the run."""

from collections import Counter
from dataclasses import dataclass, field

# A creature: the encounter of the day that it belongs to, its name, and its side.
CreatureKey = tuple[int, str, str]
# What a fight is ranked by, weightiest first; then its number, negated so the first wins a tie.
Rank = tuple[int, ...]

WHOLE = 10_000  # whole numbers add up to the same in any order


@dataclass
class Totals:
    fights: int = 0
    attacks: int = 0
    wipes: int = 0  # fights in which every hero died
    downs: int = 0  # fights in which a hero fell
    # The shares of the party's HP and of its resources that fights cost, in parts of `WHOLE`
    hp_lost: int = 0
    resources_spent: int = 0
    stalls: Counter[tuple[str, str]] = field(default_factory=Counter)  # by reason and creature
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
        self.downs += other.downs
        self.hp_lost += other.hp_lost
        self.resources_spent += other.resources_spent
        for name, value in vars(other).items():
            if isinstance(value, Counter):
                getattr(self, name).update(value)
        for kind, entry in other.notable.items():
            self.notable[kind] = max(entry, self.notable.get(kind, entry))
