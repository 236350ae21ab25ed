"""The point of view of a sentence: whose ability it is, and what each party is called."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Final

from fracas.core.descriptions.game_wording import Explainer, explainer_of
from fracas.core.descriptions.phrases import phrase, plain
from fracas.core.state.clauses import OTHER, SELF, SOURCE, SUBJECT
from fracas.core.state.conditions import Condition
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.sheet import Ability
from fracas.locales import LANGUAGES, Message
from fracas.locales.catalogues import catalogue

THE_TARGET: Final = phrase("party.target")
EACH_TARGET: Final = phrase("each.targets")
_NO_ABILITY: Final = Ability("")


@dataclass(frozen=True)
class Voice:
    """Every party is in the third person singular, so that no verb or gender has to agree."""

    fight: Fight
    owner: Fighter  # NOBODY if it could be anyone, whose numbers are then left as names
    user: Message
    ability: Ability = _NO_ABILITY
    target: Message = THE_TARGET
    subject: Message | None = None  # of the event, if that is not the user
    other: Message = THE_TARGET
    centre: Message | None = None  # whose aura it is
    gate: str = ""  # what aimed steps wait for: a phrase under `explain.gate`
    glossary: list[Condition] = field(default_factory=list)  # named so far, to be defined after

    @property
    def explainer(self) -> Explainer:
        return explainer_of(self.fight)

    def party(self, name: str) -> Message:
        if name == SELF:
            return self.user
        if name == SUBJECT:
            return self.subject or self.user
        if name == SOURCE:
            return phrase("party.source")
        return self.other if name == OTHER else self.target

    def as_bearer(self) -> Voice:
        """For a condition that anyone may come to bear."""
        return Voice(self.fight, NOBODY, phrase("party.bearer"), glossary=self.glossary)

    def about(self, target: Message) -> Voice:
        return replace(self, target=target)

    def has_phrase(self, key: str) -> bool:
        """A game may word its own damage types, flags and rolls better than the default does."""
        return f"explain.{key}" in catalogue(LANGUAGES[0], self.fight.game.catalogues)


def voice_of(fight: Fight, owner: Fighter) -> Voice:
    return Voice(fight, owner, phrase("party.user") if owner is NOBODY else plain(owner.sheet.name))
