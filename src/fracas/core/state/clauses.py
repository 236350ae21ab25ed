"""The small records that abilities are made of: who, where, if, when, and at what price."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from fracas.dice import Roll
from fracas.dice.deferred import Deferred

# Whom a `Who` picks, as its user sees them.
SELF: Final = "self"
ALLIES: Final = "allies"
FOES: Final = "foes"
ANYONE: Final = "anyone"
CHOSEN: Final = "chosen"
SUMMONS: Final = "summons"
SOURCE: Final = "source"
SUBJECT: Final = "subject"
OTHER: Final = "other"
TARGET: Final = "target"

# Places that are no creature's.
AREA_END: Final = "area_end"
REMEMBERED: Final = "remembered"
MARKER: Final = "marker"

# What a `Cost` takes, besides SUMMONS.
STACKS: Final = "stacks"
COUNTER: Final = "counter"


@dataclass(frozen=True)
class Who:
    """Creatures of any of the `kinds`, narrowed by the other fields."""

    kinds: tuple[str, ...]
    within: float = -1.0  # metres; any distance if negative
    has: str = ""  # a condition's id
    mine: bool = False  # that condition came from the user
    tag: str = ""
    among: tuple[str, ...] = ()  # they must be of one of these kinds too
    but: tuple[str, ...] = ()  # and of none of these


THE_USER: Final = Who((SELF,))


@dataclass(frozen=True)
class Place:
    """The squares of `who`, or else those that `kind` names."""

    kind: str = ""
    who: Who | None = None
    marker: str = ""


CHOSEN_SQUARE: Final = Place(CHOSEN)


@dataclass(frozen=True)
class Fact:
    """One node of an `if`. `play/if_clauses.py` says what each kind makes of the other fields."""

    kind: str
    parts: tuple[Fact, ...] = ()
    words: tuple[str, ...] = ()
    number: int = 0
    out_of: int = 0  # the number is a share of the maximum
    metres: float = 0.0
    roll: Roll | None = None
    who: Who | None = None


@dataclass(frozen=True)
class Trigger:
    """Events to wait for, by the names that users know them under."""

    events: tuple[str, ...]
    who: Who = THE_USER
    only_if: Fact | None = None


@dataclass(frozen=True)
class Cost:
    kind: str
    what: str
    amount: int  # 0: all there is, which must be at least one


@dataclass(frozen=True, repr=False)
class Named(Deferred):
    """A number that is only known on use, such as `spent`, `stacks(Embers)` or `count(foes)`."""

    name: str
    word: str = ""  # the condition, the score, or the question for the GM
    who: Who | None = None
    usual: int = 0  # the answer where no GM is asked

    def __str__(self) -> str:
        return f"{self.name}({self.word})" if self.word else self.name
