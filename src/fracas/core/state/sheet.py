"""What a creature is and carries. All of it is immutable, and shared by copies of a fight."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Final

from fracas.core.board import Area
from fracas.core.state.clauses import Cost, Fact, Place, Trigger, Who
from fracas.core.state.conditions import Condition
from fracas.core.state.event_kinds import Awaited
from fracas.core.state.modifiers import Modifier
from fracas.core.state.step import Step, of_its_kind
from fracas.dice import Number, Roll

MELEE: Final = "melee"
RANGED: Final = "ranged"
FREE: Final = "free"

# Whom or what an ability is aimed at.
FOE: Final = "foe"
ALLY: Final = "ally"
ANYONE: Final = "anyone"
SELF: Final = "self"
SQUARE: Final = "square"


@dataclass(frozen=True, eq=False, repr=False)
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
    effect: Condition | None = None  # borne while it is in hand

    def __repr__(self) -> str:
        return f"<Weapon {self.name!r}: {self.damage} {self.type}".rstrip() + ">"


@dataclass(frozen=True, eq=False, repr=False)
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
    watch: Trigger | None = None  # unless it only waits for its `trigger` to befall its owner
    optional: bool = False  # its owner is asked, though it costs nothing
    only_if: Fact | None = None
    consumes: tuple[Cost, ...] = ()
    per: str = ""  # when its uses come back, if that is before a long rest
    recharge: Roll | None = None
    affects: Who | None = None  # in its area
    origin: Place | None = None
    own_range: bool = False  # `reach` counts, though it rides a weapon
    weapon_range: bool = False  # the weapon's reach counts, though it rides none
    toward: Place | None = None  # where its area points, if that is not for its user to say
    aims_each: bool = False  # its user points the area anew from each origin
    unseen: bool = False  # its target need not be in sight
    quiet: bool = False  # its use is kept out of the story, and only what it does is told
    attacks: int = 1
    mode: str = ""  # a sheet lists each mode as an ability of the same name
    modes: tuple[Ability, ...] = ()
    hp_cost: Roll | None = None  # which the game's `pay_price` takes
    hp_share: tuple[int, ...] = ()  # so many out of so many, if `threshold` was given as a share
    most_caught: int = 0  # by its area, which then takes the nearest to where it starts

    def __post_init__(self) -> None:
        if any(type(step) is Step for step in self.steps):
            object.__setattr__(self, "steps", tuple([of_its_kind(step) for step in self.steps]))

    def __repr__(self) -> str:
        return f"<Ability {self.name!r}: {self.cost}, steps {[step.kind for step in self.steps]}>"

    def variants(self) -> list[Ability]:
        """Itself and its other modes, side by side."""
        return [replace(self, modes=()), *self.modes] if self.modes else [self]

    def threshold_for(self, sheet: Sheet) -> int:
        """A share follows the owner's HP, which may have been rolled since."""
        share = self.hp_share
        return sheet.hp * share[0] // share[1] if share and sheet.hp else self.threshold

    @property
    def at_weapon_range(self) -> bool:
        return self.weapon_range or (self.rides and not self.own_range)

    @property
    def harmful(self) -> bool:
        """Is it for foes, or does it hurt whoever it is aimed at?"""
        if self.target != ANYONE:
            return self.target == FOE
        return self.attack is not None or any(step.hostile and step.aimed for step in self.steps)

    @property
    def events(self) -> tuple[str, ...]:
        return (self.trigger,) if self.watch is None else self.watch.events


def tags_of(weapon: Weapon | None, ability: Ability | None) -> tuple[str, ...]:
    """What a trigger can tell an event by."""
    tags = () if weapon is None else (*weapon.tags, *sorted(weapon.properties))
    if ability is None:
        return tags
    types = [step.type for step in ability.steps if step.type]
    area = () if ability.area is None else ("area",)
    return (*tags, "ability", ability.name, *ability.tags, *types, *area)


@dataclass(frozen=True, eq=False, repr=False)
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
    conditions: tuple[Condition, ...] = ()  # those of its file, if some name others
    hp_roll: Roll | None = None  # yet to be rolled; `hp` is its average meanwhile
    mistakes: float = 0.0  # the share of its choices in which skilled tactics pass over their best
    morale: float = 0.0  # it gives up at this share of its HP, or of its side
    yields: bool = False  # where it stands; otherwise it flees
    awaited: Awaited = field(init=False, repr=False)

    def __post_init__(self) -> None:
        ambient = any(weapon.effect is not None for weapon in self.weapons)
        object.__setattr__(self, "awaited", Awaited(self.triggered + self.abilities, (), ambient))

    def __repr__(self) -> str:
        return f"<Sheet {self.name!r}: {self.hp} HP>"


def rolls_damage(attack: Weapon) -> bool:
    """An ability's attack may have none, and only lead to its other steps."""
    damage = attack.damage
    return not isinstance(damage, Number) or damage.value != 0
