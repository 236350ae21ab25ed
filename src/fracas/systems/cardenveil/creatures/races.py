"""What the races that touch cards and tokens change. The rest of any race is the GM's."""

from dataclasses import dataclass
from typing import Final

from fracas.kit import Context, Effect, Fighter, add_effect
from fracas.systems.cardenveil.conditions.marks import BESET

RULE: Final = "cardenveil.races"

# The clauses of a race's trait. A trait of the user's own can have them too.
DRAWS_TWO: Final = "draws_two"
CALLS_SPADES: Final = "calls_spades"
TOKENS_YIELD_HEARTS: Final = "tokens_yield_hearts"
KEEPS_CHANGE: Final = "keeps_change"
STANDS_FAST: Final = "stands_fast"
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
    "dwarf": Race((STANDS_FAST,)),
    "nimbri": Race((SPLITS_CARDS,)),
    "hobgoblin": Race((GIVES_TOKENS,)),
    "sporeling": Race((ROOTED,)),
}


def count_attacker(ctx: Context, target: Fighter, attacker: Fighter) -> None:
    """A dwarf's clubs cost 1 less for each creature that has attacked it this round."""
    if target.cards and target.flagged(STANDS_FAST) is not None:
        mark = Effect(BESET, ends=(ctx.fight.round_end(),), about=attacker.id)
        add_effect(ctx, target, mark, quietly=True)
