"""An ability's price in users' files. Never compiled."""

from typing import Annotated

from fracas.schema_kit import AbilityEntry, Count, Flag, Owner, ProblemError, between, term
from fracas.systems.cardenveil.cards.prices import CARD_COST, REDUCTION, STAT_REDUCTION
from fracas.systems.cardenveil.masteries import mastery, perfection
from fracas.systems.cardenveil.schema_weapons import Family, Small, Suit

_PERFECTED_SUIT = "diamonds"
_REDUCTIONS = ("suit_mastery", "awakening", "perfection", "family", STAT_REDUCTION)


class Priced(AbilityEntry):
    suit: Suit = ""
    card_cost: Count | None = None
    stat_reduction: Annotated[int, between(-100, 100)] | None = None
    suit_mastery: Small = 0
    awakening: Small = 0
    perfection: Small | None = None
    family: Family = ""
    prepared: Flag = True
    card: Annotated[str, term("card_price")] = ""

    @property
    def is_prepared(self) -> bool:
        """What has no price and does not say, such as a feat, is no matter of preparing."""
        return self.prepared and not self.model_fields_set.isdisjoint((CARD_COST, "prepared"))

    def price(self, owner: Owner) -> dict[str, int]:
        """For `Ability.numbers`."""
        if self.card_cost is None:
            for key in self.model_fields_set.intersection(_REDUCTIONS):
                raise ProblemError("file.missing", key, word=CARD_COST)
            return {}
        if not self.suit:
            raise ProblemError("file.missing", CARD_COST, word="suit")
        numbers = {CARD_COST: self.card_cost}
        if self.stat_reduction is not None:
            numbers[STAT_REDUCTION] = self.stat_reduction
        if reduction := self._reduction(owner):
            numbers[REDUCTION] = reduction
        return numbers

    def _reduction(self, owner: Owner) -> int:
        of_suit = max(self.suit_mastery, owner.stat(mastery(self.suit)))
        earned = owner.stat(perfection(self.family)) if self.suit == _PERFECTED_SUIT else 0
        return of_suit + self.awakening + (earned if self.perfection is None else self.perfection)
