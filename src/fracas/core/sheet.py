"""What a creature is and carries. All of it is immutable, and shared by copies of a fight."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from fracas.core.board import Area
from fracas.core.modifiers import Condition, Modifier
from fracas.dice import Roll

MELEE: Final = "melee"
RANGED: Final = "ranged"
FREE: Final = "free"

# Whom or what an ability is aimed at.
FOE: Final = "foe"
ALLY: Final = "ally"
ANYONE: Final = "anyone"
SELF: Final = "self"
SQUARE: Final = "square"


@dataclass(frozen=True, eq=False)
class Weapon:
    """Anything that makes an attack: a blade, a fist, the attack of an ability."""

    name: str
    damage: Roll
    type: str = ""
    reach: float = 0.0  # metres; 0 is contact
    ranged: bool = False
    stat: str = ""
    skill: str = ""
    bonus: int = 0
    properties: frozenset[str] = frozenset()
    numbers: dict[str, int] = field(default_factory=dict)  # the game's own: a parry, a thrown range
    tags: tuple[str, ...] = ()  # what a modifier's `when` can match
    modifiers: tuple[Modifier, ...] = ()
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Step:
    """One thing that an ability does. `kind` says which of the other fields count."""

    kind: str
    roll: Roll | None = None
    type: str = ""
    condition: Condition | None = None
    level: int = 1
    turns: int = 0  # 0: until something ends it
    difficulty: int = 0
    metres: float = 0.0
    steps: tuple[Step, ...] = ()  # what a zone does to those in it
    summoned: Sheet | None = None
    on_self: bool = False
    note: str = ""


@dataclass(frozen=True, eq=False)
class Ability:
    name: str
    cost: str = FREE
    spends: dict[str, int] = field(default_factory=dict)  # counters, such as energy
    reach: float = 0.0
    target: str = FOE
    max_targets: int = 1
    area: Area | None = None
    attack: Weapon | None = None  # its attack roll, with the damage that goes with it
    rides: bool = False  # the attack is the weapon's, and `attack` only adds damage
    save: tuple[str, ...] = ()  # the stats or skills that resist it
    difficulty: int = 0
    halves: bool = True  # a save leaves half of the damage, rather than none
    steps: tuple[Step, ...] = ()
    bane: frozenset[str] = frozenset()  # creatures with one of these tags take double
    stock: int = 0  # uses, or an item's count; 0 is no limit, unless it is an item
    item: bool = False
    concentration: bool = False
    trigger: str = ""
    threshold: int = 0  # the HP or the round that the trigger waits for
    tags: tuple[str, ...] = ()
    numbers: dict[str, int] = field(default_factory=dict)
    text: str = ""
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str
    hp: int
    unarmed: Weapon
    stats: dict[str, int] = field(default_factory=dict)  # skills and derived numbers too
    dice: dict[str, Roll] = field(default_factory=dict)  # such as hit dice
    weapons: tuple[Weapon, ...] = ()
    abilities: tuple[Ability, ...] = ()
    triggered: tuple[Ability, ...] = ()
    traits: tuple[Condition, ...] = ()
    tags: frozenset[str] = frozenset()
    skills: frozenset[str] = frozenset()  # those mastered: expertise, proficiency
    resistances: frozenset[str] = frozenset()
    vulnerabilities: frozenset[str] = frozenset()
    immunities: frozenset[str] = frozenset()  # damage types and conditions
    size: int = 1
    dies_at_zero: bool = False
    tactics: str = "skilled"
    prefers: str = ""
    finishes: bool = False
    source: str = ""  # the entry as its user wrote it, in JSON, for editing and export
