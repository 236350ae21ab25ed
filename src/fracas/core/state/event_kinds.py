"""The moments that an ability can wait for, and which of them a sheet or a condition does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from fracas.core.state.clauses import THE_USER, Trigger

if TYPE_CHECKING:
    from fracas.core.state.sheet import Ability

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

    def __repr__(self) -> str:
        return f"<EventKind {(self.doer + self.receiver)[0]}>"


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


@final
class Awaited:
    """The kinds of event that some abilities and endings wait for, as masks of their bits."""

    def __init__(
        self,
        abilities: tuple[Ability, ...] = (),
        endings: tuple[Trigger, ...] = (),
        ambient: bool = False,
    ) -> None:
        self.all: i64 = AMBIENT if ambient else 0
        self.as_doer: i64 = 0
        self.as_receiver: i64 = 0
        self.of_anyone: i64 = 0
        for ability in abilities:
            if ability.per or ability.recharge is not None:
                self.all |= RENEWALS
            if ability.trigger:
                self._add(ability.watch or Trigger(ability.events))
        for trigger in endings:
            self._add(trigger)

    def _add(self, trigger: Trigger) -> None:
        for name in trigger.events:
            kind = BY_NAME[name]
            self.all |= kind.bit
            if trigger.who != THE_USER or kind.bit & EVERYONES:
                self.of_anyone |= kind.bit
            elif name in kind.doer:
                self.as_doer |= kind.bit
            else:
                self.as_receiver |= kind.bit
