"""A condition or a trait: the modifiers, flags and abilities that it gives to its bearer."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Final

from fracas.core.state.clauses import Trigger, Who
from fracas.core.state.event_kinds import Awaited

if TYPE_CHECKING:
    from fracas.core.state.sheet import Ability
from fracas.core.state.modifiers import ROLL, Modifier

# Flags that mean the same in every game.
NO_ACTION: Final = "no_action"
NO_REACTION: Final = "no_reaction"
NO_MOVEMENT: Final = "no_movement"
ENDS_ON_DAMAGE: Final = "ends_on_damage"
CONTROLLED: Final = "controlled"  # whoever plays the effect's source plays its bearer
INVISIBLE: Final = "invisible"  # to foes
UNTARGETABLE: Final = "untargetable"
UNPROVOKING: Final = "unprovoking"
SURE_FOOTED: Final = "sure_footed"
IMMOVABLE: Final = "immovable"  # by anyone else
RELAY: Final = "relay"  # the abilities of its source may start from its bearer
PASSES_THROUGH: Final = "passes_through"  # foes are not in its way
NEUTRAL: Final = "neutral"  # neither harmful nor helpful, to abilities that ask
BEFRIENDED: Final = "befriended"  # its bearer counts the effect's source as an ally
TRIPS: Final = "trips"  # gaining it ends a move under way
QUIET: Final = "quiet"  # kept out of the story and off the sheet

# A condition is named by the game's text; a mark is what an action leaves; a trait is for good.
CONDITION: Final = "condition"
MARK: Final = "mark"
TRAIT: Final = "trait"
AURA: Final = "aura"  # borne only while an aura, a terrain or a weapon gives it
MODIFIER: Final = "core.modifier"  # the rule of a condition that a user wrote
REFERENCE: Final = "core.reference"  # that of a mere name, which `Fight.in_full` looks up


@dataclass(frozen=True, eq=False)
class Aura:
    who: Who
    gives: Condition | None = None
    difficult: bool = False

    @property
    def sides(self) -> Who:
        return replace(self.who, within=-1.0)


@dataclass(frozen=True, eq=False, repr=False)
class Condition:
    id: str
    rule: str
    modifiers: tuple[Modifier, ...] = ()
    flags: frozenset[str] = frozenset()
    kind: str = CONDITION
    harmful: bool = True
    stacks_to: int = 0  # levels add up to this; at 0, the higher level is kept
    spent_by: str = ""  # the kind of roll that uses it up
    lasting: bool = False  # it follows a hero from fight to fight
    text: str = ""  # a user's own description
    abilities: tuple[Ability, ...] = ()  # triggered, or granted to its bearer
    resistances: tuple[str, ...] = ()
    vulnerabilities: tuple[str, ...] = ()
    immunities: tuple[str, ...] = ()  # damage types and conditions
    aura: Aura | None = None
    ends_on: tuple[Trigger, ...] = ()
    keeps: tuple[str, ...] = ()  # conditions whose `ends_on` it suspends
    gm: str = ""  # what Fracas does not enforce of it
    source: str = ""  # its entry as it was written, in JSON, if it was declared
    awaited: Awaited = field(init=False, repr=False)

    def __post_init__(self) -> None:
        awaited = Awaited(self.abilities, self.ends_on, self.aura is not None)
        object.__setattr__(self, "awaited", awaited)

    def __repr__(self) -> str:
        return f"<Condition {self.id!r}>"


ADVANTAGE: Final = Condition(
    "advantage", "core.ruling", (Modifier(ROLL, advantage=1, per_level=True),), kind=MARK
)
CONCENTRATING: Final = Condition("concentrating", "core.concentration", kind=MARK, harmful=False)
SUMMONED: Final = Condition("summoned", "core.summon", kind=MARK, harmful=False)
COMMANDED: Final = Condition(
    "commanded", "core.summon", flags=frozenset({NO_REACTION}), kind=MARK, harmful=False
)
FADING: Final = Condition("fading", "core.damage", kind=MARK, harmful=False)
UNSEEN: Final = Condition(
    "invisible", MODIFIER, flags=frozenset({INVISIBLE}), kind=MARK, harmful=False
)
COMMON_MARKS: Final = (ADVANTAGE, CONCENTRATING, SUMMONED, COMMANDED, FADING, UNSEEN)
