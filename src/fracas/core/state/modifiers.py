"""A modifier: a bonus or an advantage, and the rolls and numbers that it can apply to."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from fracas.core.state.clauses import Fact
from fracas.dice import Roll

if TYPE_CHECKING:
    pass

# What a roll is for, and what a modifier applies to. A game may add words of its own.
ROLL: Final = "roll"  # every attack, save and check of the bearer
ATTACK: Final = "attack"
ATTACKED: Final = "attacked"  # attacks on the bearer
DAMAGE: Final = "damage"
DAMAGED: Final = "damaged"  # damage that the bearer takes
DEFENCE: Final = "defence"
REACTION: Final = "reaction"
SAVE: Final = "save"
CHECK: Final = "check"
HEALING: Final = "healing"
INITIATIVE: Final = "initiative"
SPEED: Final = "speed"  # in squares
PRICE: Final = "price"  # of the bearer's abilities


@dataclass(frozen=True)
class Modifier:
    """`when` narrows it to rolls with that tag: melee, ranged, a stat, a skill, a damage type."""

    to: str
    bonus: int = 0
    advantage: int = 0
    when: str = ""
    per_level: bool = False
    amount: Roll | None = None  # a further bonus, which is only known on use
    only_if: Fact | None = None
    factor: float = 1.0  # on speed
    reads_fight: bool = False  # its amount or its `if` needs more than its bearer
