"""Labelled bonuses and advantages, and the conditions that carry them."""

from dataclasses import dataclass
from typing import Final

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

# Flags that mean the same in every game.
NO_ACTION: Final = "no_action"
NO_REACTION: Final = "no_reaction"
NO_MOVEMENT: Final = "no_movement"
ENDS_ON_DAMAGE: Final = "ends_on_damage"
CONTROLLED: Final = "controlled"  # whoever plays the effect's source plays its bearer

# A condition is named by the game's text; a mark is what an action leaves; a trait is for good.
CONDITION: Final = "condition"
MARK: Final = "mark"
TRAIT: Final = "trait"


@dataclass(frozen=True)
class Modifier:
    """`when` narrows it to rolls with that tag: melee, ranged, a stat, a skill, a damage type."""

    to: str
    bonus: int = 0
    advantage: int = 0
    when: str = ""
    per_level: bool = False


@dataclass(frozen=True, eq=False)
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


ADVANTAGE: Final = Condition(
    "advantage", "core.ruling", (Modifier(ROLL, advantage=1, per_level=True),), kind=MARK
)
CONCENTRATING: Final = Condition("concentrating", "core.concentration", kind=MARK, harmful=False)
SUMMONED: Final = Condition("summoned", "core.summon", kind=MARK, harmful=False)
COMMON_MARKS: Final = (ADVANTAGE, CONCENTRATING, SUMMONED)
