"""What the words of an ability or a modifier refer to, at one moment."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from fracas.core.state.conditions import SUMMONED
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter

if TYPE_CHECKING:
    from fracas.core.play.ability_use import Use
    from fracas.core.play.context import Context
    from fracas.core.play.events import Event


@final
class Scope:
    """A speed or a price is worked out with no fight, and so may only read its bearer."""

    def __init__(
        self,
        fight: Fight | None,
        user: Fighter,
        target: Fighter = NOBODY,
        effect: Effect | None = None,
        tags: tuple[str, ...] = (),
    ) -> None:
        self._fight = fight
        self.user = user
        self.target = target
        self.effect = effect
        self._tags = tags
        self._event: Event | None = None
        self.ctx: Context | None = None  # None while an order is only being checked
        self.use: Use | None = None
        self.named: tuple[Fighter, ...] = ()  # the targets, until there is a use
        self.subject = user
        self.other = target
        self.amount = 0
        self.square = -1  # the one named in the command

    def hear(self, event: Event, subject: Fighter, other: Fighter) -> None:
        self.subject, self.other = subject, other
        self._event, self.amount = event, event.total

    @property
    def tags(self) -> tuple[str, ...]:
        return self._tags if self._event is None else self._event.tags

    @property
    def fight(self) -> Fight:
        assert self._fight is not None
        return self._fight

    @property
    def source(self) -> Fighter:
        """Whoever gave the condition, or else summoned the user."""
        link = self.effect
        if link is None or link.source < 0:
            link = self.user.effect(SUMMONED)
        return NOBODY if link is None else self.fight.fighter(link.source)

    @property
    def card(self) -> int:
        """The card that paid for the use, or else for its condition; -1 if none did."""
        if self.use is not None and self.use.card >= 0:
            return self.use.card
        return -1 if self.effect is None else self.effect.card
