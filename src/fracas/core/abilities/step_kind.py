"""What every kind of step must give: its keys in users' files, what it does, and its words."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

from fracas.core.descriptions.point_of_view import Voice
from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Refusal
from fracas.core.play.context import Context
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.step import Step
from fracas.locales import Message


@dataclass(frozen=True)
class Key:
    """A key of users' files, what it `reads` (see `schema/steps.py`), and the field that it fills.

    With `block`, it holds those keys instead, and a bare value stands for the first of them.
    """

    name: str
    reads: str = ""
    field: str = ""
    beside: tuple[Key, ...] = ()  # those that go with it
    block: tuple[Key, ...] = ()
    needed: bool = False
    default: int | bool | None = None
    listed: bool = False  # a list makes a step of each item


@dataclass(frozen=True, eq=False)
class StepKind(Step):
    """The base of the classes in `steps/`."""

    @staticmethod
    def keys() -> tuple[Key, ...]:
        """How a user writes it: each of these keys makes one."""
        return ()

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        raise NotImplementedError

    def words(self, voice: Voice) -> Message:
        """What it does, by `does` or `says` of `descriptions/phrases.py`."""
        raise NotImplementedError

    def act_on_all(self, ctx: Context, use: Use, targets: list[Fighter]) -> None:
        for target in targets:
            if target.alive:
                self.act(ctx, use, target)

    def square_refusal(self, fight: Fight, user: Fighter, square: int) -> Refusal | None:
        return None

    def target_refusal(self, fight: Fight, user: Fighter, target: Fighter) -> Refusal | None:
        return None


def playable(step: Step) -> StepKind:
    """An ability gives each of its steps the class of its kind."""
    return cast(StepKind, step)
