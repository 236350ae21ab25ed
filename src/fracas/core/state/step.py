"""A step of an ability, as data. What each kind of step does is in `abilities/steps/`."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, Final

from fracas.core.state.clauses import Fact, Who
from fracas.core.state.conditions import Condition
from fracas.dice import Roll

if TYPE_CHECKING:
    from fracas.core.state.sheet import Ability, Sheet

KINDS: Final[dict[str, Any]] = {}  # each class by its `kind`, in the order in which they happen


@dataclass(frozen=True, eq=False)
class Step:
    """One thing that an ability does. These are the fields that kinds share and games may read."""

    kind: str
    roll: Roll | None = None
    type: str = ""
    condition: Condition | None = None
    level: int = 1
    turns: int = 0  # 0: until something ends it
    difficulty: int = 0
    metres: float = 0.0
    steps: tuple[Step, ...] = ()
    summoned: Sheet | None = None
    on_self: bool = False
    note: str = ""
    count: Roll | None = None  # stands for `level`, if that is only known on use
    who: Who | None = None  # whom it acts on, in place of the targets
    only_if: Fact | None = None
    despite_save: bool = False
    afterwards: bool = False

    @property
    def once(self) -> bool:
        """Does it happen once for the use, to the user unless it has a `who`?"""
        return False

    @property
    def aimed(self) -> bool:
        """Does it act on the ability's targets?"""
        return not (self.on_self or self.once or self.who is not None)

    @property
    def hostile(self) -> bool:
        return False

    @property
    def survives_saves(self) -> bool:
        """Does it act, in its own way, on one who has saved?"""
        return self.despite_save

    @property
    def inner_abilities(self) -> tuple[Ability, ...]:
        return ()

    @property
    def changes(self) -> int:
        """The bits of the events that it changes, and without one of which it means nothing."""
        return 0

    @property
    def picks_a_condition(self) -> bool:
        """Does it act on one of its target's conditions that it does not name?"""
        return False

    @property
    def needs_square(self) -> bool:
        """Is the command's square its own to check, rather than one within the ability's range?"""
        return False

    @property
    def at_chosen_square(self) -> bool:
        """Does it leave something on a square within the ability's range?"""
        return False


def of_its_kind(step: Step) -> Step:
    """A game may make a plain `Step("damage", ...)`: this gives it the class of that kind."""
    if type(step) is not Step:
        return step
    values = {field.name: getattr(step, field.name) for field in fields(step)}
    values["steps"] = tuple([of_its_kind(each) for each in step.steps])
    typed: Step = KINDS[step.kind](**values)
    return typed


def every_step(steps: tuple[Step, ...]) -> list[Step]:
    """The steps, and those inside them."""
    return [each for step in steps for each in (step, *every_step(step.steps))]
