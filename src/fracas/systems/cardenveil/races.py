"""What the races that touch cards and tokens change. The rest of any race is the GM's."""

from dataclasses import dataclass
from typing import Final

RULE: Final = "cardenveil.races"

# The clauses of a race's trait. A trait of the user's own can have them too.
DRAWS_TWO: Final = "draws_two"
CALLS_SPADES: Final = "calls_spades"
TOKENS_YIELD_HEARTS: Final = "tokens_yield_hearts"
KEEPS_CHANGE: Final = "keeps_change"
BESET: Final = "beset"
SPLITS_CARDS: Final = "splits_cards"
GIVES_TOKENS: Final = "gives_tokens"
ROOTED: Final = "rooted"


@dataclass(frozen=True)
class Race:
    clauses: tuple[str, ...] = ()
    resistances: tuple[str, ...] = ()
    social_tokens: int = 0
    cards: int = 0
    abilities: int = 0


RACES: Final = {
    "human": Race(social_tokens=2),
    "high_elf": Race(cards=1, abilities=1),
    "halfling": Race((DRAWS_TWO,)),
    "tiefling": Race((CALLS_SPADES,), ("fire",)),
    "aasimar": Race((TOKENS_YIELD_HEARTS,), ("radiant",)),
    "gnome": Race((KEEPS_CHANGE,)),
    "dwarf": Race((BESET,)),
    "nimbri": Race((SPLITS_CARDS,)),
    "hobgoblin": Race((GIVES_TOKENS,)),
    "sporeling": Race((ROOTED,)),
}
