"""What happens in a fight, as abilities hear of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from fracas.core.effects import Effect
from fracas.core.fighter import NOBODY, Fighter
from fracas.core.harm import Harm
from fracas.core.sheet import Ability, Step

if TYPE_CHECKING:
    from fracas.core.abilities.use import Use

# Each kind of event has a bit in `Context.listening`, after these two.
AMBIENT: Final = 1  # an aura, a terrain or a weapon gives an effect
RENEWALS: Final = 2  # uses come back within the fight

BY_NAME: Final[dict[str, EventKind]] = {}
_KINDS: Final[list[EventKind]] = []


@final
class EventKind:
    """One moment, by its names for whoever acts and for whoever is acted on."""

    def __init__(self, doer: str = "", receiver: str = "") -> None:
        self.doer = tuple(doer.split())
        self.receiver = tuple(receiver.split())
        self.bit: i64 = 4 << len(_KINDS)
        _KINDS.append(self)
        for name in self.doer + self.receiver:
            BY_NAME[name] = self


ATTACKING: Final = EventKind("attacking", "attacked")
HITTING: Final = EventKind("hitting", "taking_hit")
MISSING: Final = EventKind("missing")
HIT: Final = EventKind("hit", "being_hit")
MISS: Final = EventKind("miss", "being_missed")
USING: Final = EventKind("using")
USED: Final = EventKind("used")
TARGETING: Final = EventKind(receiver="targeted")
SAVING: Final = EventKind("forcing_save", "saving")
SAVED: Final = EventKind(receiver="saved")
FAILED_SAVE: Final = EventKind(receiver="failed_save")
FAILED_ROLL: Final = EventKind("failed_roll")
DEALING: Final = EventKind("dealing_damage")
TAKING: Final = EventKind(receiver="taking_damage")
DAMAGED: Final = EventKind("dealt_damage", "damaged")
LOW_HP: Final = EventKind(receiver="hp_at_most")
HEALING: Final = EventKind("healing", "being_healed")
HEALED: Final = EventKind(receiver="healed")
DROPPING: Final = EventKind(receiver="dropping")
DROPPED: Final = EventKind("drops", "dropped")
PUSHING: Final = EventKind(receiver="being_pushed")
MOVED: Final = EventKind("moved entering closing_in")
CROSSING: Final = EventKind("crossing", "being_crossed")
GAINING: Final = EventKind(receiver="gaining_condition")
GAINED: Final = EventKind(receiver="gained_condition starts")
LOST: Final = EventKind(receiver="lost_condition ends")
TURN_START: Final = EventKind("turn_start")
TURN_END: Final = EventKind("turn_end")
ROUND_START: Final = EventKind("round_start round")
ROUND_END: Final = EventKind("round_end")
FIGHT_START: Final = EventKind("fight_start")

EVERYONES: Final = ROUND_START.bit | ROUND_END.bit | FIGHT_START.bit  # these have no subject
BY_THE_CLOCK: Final = EVERYONES | TURN_START.bit | TURN_END.bit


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
        self.tags = tags
        self.harm: Harm | None = None  # holds the amount, if that is damage
        self.effect: Effect | None = None  # the one gained or lost
        self.came_from = -1
        self.cancelled = False
        self.again = False  # its roll is to be made once more
        self.factor = 1.0  # on the damage still to come of it
        self.harder = 0  # added to the DC of the ability that is being used
        self.offers: list[Listener] = []  # whose owners have yet to be asked
        self.afterwards: list[tuple[Use, Step, list[Fighter]]] = []
        self.lent: list[tuple[Fighter, Effect]] = []  # modifiers for this event's roll alone
        self.ending: list[tuple[Fighter, Effect]] = []  # effects that end with it
        self.outer: Event | None = None  # the attack that this one interrupts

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
