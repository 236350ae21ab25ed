"""An ability's price in users' files. Never compiled."""

import re
from typing import Annotated

from fracas.schema_kit import AbilityEntry, Count, Flag, Owner, ProblemError, between, term
from fracas.systems.cardenveil.cards import prices
from fracas.systems.cardenveil.cards.prices import CARD_COST, REDUCTION, STAT_REDUCTION
from fracas.systems.cardenveil.creatures.masteries import mastery, perfection
from fracas.systems.cardenveil.schema.weapon import Family, Small, Suit

_PERFECTED_SUIT = "diamonds"
_CARD = re.compile(r"(?i)\b(card|carte)\b")
_PROSE = ("name", "nom", "text", "texte", "gm", "mj")
_REDUCTIONS = ("suit_mastery", "awakening", "perfection", "family", STAT_REDUCTION)


def _names_the_card(tree: object) -> bool:
    """Is `card` in one of its amounts? It only decides which card goes if none is named."""
    if isinstance(tree, dict):
        return any(_names_the_card(value) for key, value in tree.items() if key not in _PROSE)
    if isinstance(tree, list):
        return any(map(_names_the_card, tree))
    return bool(_CARD.search(str(tree)))


class CardPriceKeys(AbilityEntry):
    suit: Suit = ""
    card_cost: Count | None = None
    stat_reduction: Annotated[int, between(-100, 100)] | None = None
    suit_mastery: Small = 0
    awakening: Small = 0
    perfection: Small | None = None
    family: Family = ""
    prepared: Flag = True
    card: Annotated[str, term("card_price")] = ""
    blocked_for: Annotated[int, between(1, 100)] | None = None
    freed_to: Annotated[str, term("freed_to")] = ""

    @property
    def is_prepared(self) -> bool:
        """What has no price and does not say, such as a feat, is no matter of preparing."""
        return self.prepared and not self.model_fields_set.isdisjoint((CARD_COST, "prepared"))

    def price(self, owner: Owner) -> dict[str, int]:
        """For `Ability.numbers`."""
        for key in self.model_fields_set.intersection((prices.BLOCKED_FOR, "freed_to")):
            if self.card != "block":
                raise ProblemError("file.needs_block_card", key)
        if self.takes_card and self.card_cost is not None:
            raise ProblemError("file.card_or_cost", CARD_COST)
        if self.card_cost is None:
            for key in self.model_fields_set.intersection(_REDUCTIONS):
                raise ProblemError("file.missing", key, word=CARD_COST)
            return self._card_taken() if self.takes_card else {}
        if not self.suit:
            raise ProblemError("file.missing", CARD_COST, word="suit")
        numbers = {CARD_COST: self.card_cost}
        if self.stat_reduction is not None:
            numbers[STAT_REDUCTION] = self.stat_reduction
        if reduction := self._reduction(owner):
            numbers[REDUCTION] = reduction
        return numbers

    @property
    def takes_card(self) -> bool:
        return self.card in ("block", "discard")

    def _card_taken(self) -> dict[str, int]:
        freed = (
            prices.BLOCKED_THEN_DISCARDED
            if self.freed_to == "discard"
            else prices.BLOCKED_THEN_KEPT
        )
        numbers = {
            prices.TAKES_CARD: freed if self.card == "block" else prices.DISCARDED,
            prices.BLOCKED_FOR: self.blocked_for or 0,
            prices.READS_CARD: int(_names_the_card(self.source)),
        }
        return {name: number for name, number in numbers.items() if number}

    def _reduction(self, owner: Owner) -> int:
        of_suit = max(self.suit_mastery, owner.stat(mastery(self.suit)))
        earned = owner.stat(perfection(self.family)) if self.suit == _PERFECTED_SUIT else 0
        return of_suit + self.awakening + (earned if self.perfection is None else self.perfection)
