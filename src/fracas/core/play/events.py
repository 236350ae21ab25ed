"""What happens in a fight, as abilities hear of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from fracas.core.play.harm import Harm
from fracas.core.state.effects import Effect
from fracas.core.state.event_kinds import ATTACKING, EventKind
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.sheet import Ability, Weapon, tags_of
from fracas.core.state.step import Step

if TYPE_CHECKING:
    from fracas.core.play.ability_use import Use


class Event:
    """`who` does something to `whom`. Until it is settled, a step may change it.

    An attack or a blow goes through several kinds, as one event.
    """

    def __init__(
        self, kind: EventKind, who: Fighter, whom: Fighter, amount: int, tags: tuple[str, ...]
    ) -> None:
        self.kind = kind
        self.who = who
        self.whom = whom
        self.amount = amount
        self.own_tags = tags
        self.weapon: Weapon | None = None  # of an attack, as is `ability`
        self.ability: Ability | None = None
        self.harm: Harm | None = None  # holds the amount, if that is damage
        self.effect: Effect | None = None  # the one gained or lost
        self.came_from = -1
        self.for_whom = True  # who hears of it: `whom`,
        self.for_others = True  # and everyone else
        self.cancelled = False
        self.again = False  # its roll is to be made once more
        self.factor = 1.0  # on the damage still to come of it
        self.harder = 0  # added to the DC of the ability that is being used
        self.offers: tuple[Listener, ...] = ()  # whose owners have yet to be asked
        self.afterwards: tuple[tuple[Use, Step, list[Fighter]], ...] = ()
        self.lent: tuple[tuple[Fighter, Effect], ...] = ()  # modifiers for this event's roll alone
        self.ending: tuple[tuple[Fighter, Effect], ...] = ()  # effects that end with it
        self.outer: Event | None = None  # the attack that this one interrupts

    def __repr__(self) -> str:
        name = (self.kind.doer + self.kind.receiver)[0]
        return f"<Event {name}: {self.who.name!r} to {self.whom.name!r}, {self.total}>"

    @property
    def tags(self) -> tuple[str, ...]:
        harm = self.harm
        return self.own_tags + (tags_of(self.weapon, self.ability) if harm is None else harm.tags)

    @property
    def total(self) -> int:
        return self.amount if self.harm is None else self.harm.total

    def aimed_at(self, target: Fighter) -> Fighter:
        """The target, or whoever has taken its place."""
        return target if self is UNHEARD else self.whom

    def redirect(self, target: Fighter) -> None:
        if self is not UNHEARD:
            self.whom = target
            if self.harm is not None:
                self.harm.target = target


# Stands for every event that nobody listens for, so that none is made. It never changes.
UNHEARD: Final = Event(ATTACKING, NOBODY, NOBODY, 0, ())


@final
class Listener:
    """An ability that an event has set off. It happens to `subject`; `other` is its other party."""

    def __init__(
        self,
        event: Event,
        owner: Fighter,
        ability: Ability,
        effect: Effect | None,
        subject: Fighter,
        other: Fighter,
    ) -> None:
        self.event = event
        self.owner = owner
        self.ability = ability
        self.effect = effect  # that carries the ability, unless the sheet does
        self.subject = subject
        self.other = other
        self.needs_aiming = False
