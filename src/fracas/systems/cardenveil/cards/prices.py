"""What an ability costs in cards, and what lowers or raises that price."""

from typing import Final, final

from fracas.kit import (
    Ability,
    Cache,
    Fighter,
    modified_price,
)
from fracas.systems.cardenveil.cards.card import (
    SUITS,
    is_blocked,
    rank_of,
    suit_of,
)
from fracas.systems.cardenveil.cards.channelling import channelling_discount
from fracas.systems.cardenveil.cards.hand import HAND
from fracas.systems.cardenveil.conditions.marks import BESET
from fracas.systems.cardenveil.creatures.stats import (
    AVERAGE,
    STATS,
    score,
)
from fracas.systems.cardenveil.fatigue import fatigue_penalty

RULE: Final = "cardenveil.ability-cost"
# Keys of `Ability.numbers`.
CARD_COST: Final = "card_cost"
STAT_REDUCTION: Final = "stat_reduction"  # stated, in place of the stat's points above 10
REDUCTION: Final = "cost_reduction"  # mastery, awakening and perfection together
TAKES_CARD: Final = "takes_card"  # one ordinary card, in place of a cost: one of the three below
DISCARDED: Final = 1
BLOCKED_THEN_KEPT: Final = 2
BLOCKED_THEN_DISCARDED: Final = 3
BLOCKED_FOR: Final = "blocked_for"  # turns
READS_CARD: Final = "reads_card"  # an amount of it names the card's value

# Tags of an ability.
UNPREPARED: Final = "unprepared"
TOTEM: Final = "totem"

CHANGE: Final = "change"  # a counter: what a gnome last overpaid


@final
class CardCost:
    """What an ability asks of anyone who holds cards."""

    def __init__(self, ability: Ability) -> None:
        self.ability = ability
        self.stat = next((tag for tag in ability.tags if tag in STATS), "")
        self.suit = next((tag for tag in ability.tags if tag in SUITS), "")
        self.unprepared = UNPREPARED in ability.tags
        self.priced = CARD_COST in ability.numbers
        self.cost = ability.numbers.get(CARD_COST, 0) - ability.numbers.get(REDUCTION, 0)
        self.talent = ability.numbers.get(STAT_REDUCTION)
        self.takes_card = TAKES_CARD in ability.numbers
        self.wants_cards = self.priced or self.takes_card
        self.blocks = ability.numbers.get(TAKES_CARD, 0) > DISCARDED
        self.discards = ability.numbers.get(TAKES_CARD) == BLOCKED_THEN_DISCARDED  # once freed
        self.blocked_for = ability.numbers.get(BLOCKED_FOR, 0)
        self.reads_card = READS_CARD in ability.numbers

    def __repr__(self) -> str:
        return f"<CardCost of {self.ability.name!r}: {self.cost} {self.suit}>"

    def applies_to(self, user: Fighter) -> bool:
        return self.priced and (bool(user.cards) or user.stat(HAND) > 0)

    def worth_of(self, card: int) -> int:
        """A card of another suit counts as a 1."""
        if is_blocked(card):
            return 0
        return rank_of(card) if suit_of(card) == self.suit else 1

    def worth(self, paid: tuple[int, ...]) -> int:
        return sum(self.worth_of(card) for card in paid)


_CARD_COSTS: Final[Cache[Ability, CardCost]] = Cache(1024)


def card_cost_of(ability: Ability) -> CardCost:
    known = _CARD_COSTS.get(ability)
    return _CARD_COSTS.put(ability, CardCost(ability)) if known is None else known


def _racial_discount(user: Fighter, suit: str) -> int:
    attackers = [effect for effect in user.effects if effect.condition is BESET]
    return user.count(CHANGE) + (len(attackers) if suit == "clubs" else 0)


def price(user: Fighter, card_cost: CardCost) -> int:
    talent = score(user, card_cost.stat) - AVERAGE if card_cost.talent is None else card_cost.talent
    cost = card_cost.cost - talent + fatigue_penalty(user)
    cost -= channelling_discount(user, card_cost.suit) + _racial_discount(user, card_cost.suit)
    return modified_price(user, card_cost.ability, cost)
