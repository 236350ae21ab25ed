"""The keys of an ability or an item that all games share."""

import re
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import ValidationInfo, field_validator

from fracas.core.board import Area
from fracas.core.modifiers import DAMAGE
from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import Owner, ProblemError, Reading, Tree, below, reading_in
from fracas.core.schema.steps import StepEntry
from fracas.core.schema.values import (
    MAX_METRES,
    Count,
    Distance,
    Flag,
    Listed,
    Name,
    Positive,
    Text,
    between,
    distance,
    reads,
    term,
    text,
    whole,
)
from fracas.core.schema.weapon import LONGEST_MELEE, tagged
from fracas.core.sheet import ALLY, ANYONE, FOE, FREE, SELF, SQUARE, Ability, Step, Weapon
from fracas.core.triggers import ON_LOW_HP, ON_ROUND
from fracas.dice import Number, Roll
from fracas.locales import fold

MAX_AREA = 200
# A shape, a length, and perhaps a width after an x.
_AREA = re.compile(r"(\D+?)\s*(\d[\d.,]*\s*[^\W\dx]*)(?:\s*[x×]\s*(.+))?")
_EFFECT_KEYS = {*StepEntry.model_fields, "steps", "text"} - {"type", "turns", "on_self"}

Tag = Annotated[str, reads(lambda typed, reading: reading.find(typed, "tag") or fold(typed))]


class TriggerEntry(Entry):
    short_key = "event"

    event: Annotated[str, term("trigger")] = ""
    hp_at_most: Text = ""  # HP, or a share such as 50%
    round: Positive | None = None

    def build(self, owner: Owner) -> tuple[str, int]:
        if len(self.model_fields_set) != 1:
            raise ProblemError("file.one_trigger")
        if self.hp_at_most.endswith("%"):
            return ON_LOW_HP, owner.hp * whole(self.hp_at_most[:-1].strip(), 1, 100) // 100
        if self.hp_at_most:
            return ON_LOW_HP, whole(self.hp_at_most, 1)
        return (ON_ROUND, self.round) if self.round else (self.event, 0)


class AbilityEntry(StepEntry):
    short_key = "name"
    shelves = ("abilities", "items")

    default_cost: ClassVar[str] = "action"
    item_cost: ClassVar[str] = "action"
    default_range: ClassVar[float] = 0.0

    name: Name
    base: Name = ""
    cost: Annotated[str, term("cost")] = ""
    range: Distance | None = None
    target: Annotated[str, term("target")] = ""
    targets: Annotated[int, between(1, 100)] = 1
    area: Area | None = None
    with_weapon: Flag = False
    on_resist: Annotated[str, term("on_resist")] = "half"
    steps: Listed[StepEntry] = ()
    double_against: Listed[Tag] = ()
    uses: Count = 0
    count: Count = 1
    concentration: Flag = False
    when: TriggerEntry | None = None
    level: Positive = 1
    tiers: Any = None
    text: Text = ""

    @classmethod
    def borrows(cls, tree: Tree) -> bool:
        return _EFFECT_KEYS.isdisjoint(tree)

    @classmethod
    def needs_shelf(cls, tree: Tree) -> bool:
        return set(tree) <= {"name", "level"}

    @classmethod
    def completed(cls, tree: Tree, reading: Reading) -> Tree:
        """Each tier up to the ability's level replaces the keys that it gives."""
        tiers = tree.get("tiers", {})
        if not isinstance(tiers, dict):
            raise ProblemError("file.needs_block", "tiers")
        with below("level"):
            level = whole(text(tree.get("level", "1")), 1)
        with below("tiers"):
            ranked = [
                (whole(text(rank), 1), cls.keyed(keys, reading)) for rank, keys in tiers.items()
            ]
        for rank, keys in sorted(ranked, key=lambda tier: tier[0]):
            tree = tree | {
                k: v for k, v in keys.items() if rank <= level or isinstance(v, ProblemError)
            }
        return tree

    @field_validator("area", mode="plain")
    @classmethod
    def _area(cls, value: object, info: ValidationInfo) -> Area:
        with below():
            return cls.read_area(text(value), reading_in(info))

    @classmethod
    def read_area(cls, typed: str, reading: Reading) -> Area:
        """`cone 9 m`, `line 18 m x 3 m`, `circle 3 m` (its radius), `around 5 m`, `square 6 m`."""
        found = _AREA.fullmatch(typed)
        if found is None:
            raise ProblemError("file.not_an_area", word=typed[:80])
        shape = reading.term(re.sub(r"(?i)\s+(de|of)$", "", found[1]), "shape")
        area = Area(shape, distance(found[2], reading), distance(found[3] or "0", reading))
        if not 0 < max(area.metres, area.width) <= MAX_AREA:
            raise ProblemError("file.out_of_range", number=area.metres, low=1, high=MAX_AREA)
        return area

    def dice(self, owner: Owner, typed: str) -> Roll:
        """A game can give its own words a meaning here."""
        return owner.roll(typed)

    def finish(self, owner: Owner, ability: Ability) -> Ability:
        """A game adds its own keys here: the price, the save, the attack."""
        return ability

    def build(self, owner: Owner, item: bool = False) -> Ability:
        steps = self._all_steps(owner)
        if self.area is None and any(step.kind == "zone" for step in steps):
            raise ProblemError("file.zone_needs_area", "zone")
        with below("when"):
            trigger, threshold = self.when.build(owner) if self.when else ("", 0)
        target = self.target or self._usual_target(steps)
        unstated = MAX_METRES if target == ANYONE and not steps else self.default_range
        ability = Ability(
            self.name,
            self.cost or (FREE if trigger else self.item_cost if item else self.default_cost),
            reach=float(unstated) if self.range is None else self.range,
            target=target,
            max_targets=self.targets,
            area=self.area,
            rides=self.with_weapon,
            halves=self.on_resist == "half",
            steps=steps,
            bane=frozenset(self.double_against),
            stock=self.count if item else self.uses or int(trigger == ON_LOW_HP),
            item=item,
            concentration=self.concentration,
            trigger=trigger,
            threshold=threshold,
            text=self.text,
            aliases=self.aliases,
        )
        ability = self.finish(owner, ability)
        return as_attack(ability) if ability.rides and ability.attack is None else ability

    def _all_steps(self, owner: Owner) -> tuple[Step, ...]:
        def dice(typed: str) -> Roll:
            return self.dice(owner, typed)

        steps = self.own_steps(owner, self.name, dice)
        for index, entry in enumerate(self.steps):
            with below("steps", index):
                steps += entry.own_steps(owner, self.name, dice)
        return tuple(steps)

    def _usual_target(self, steps: tuple[Step, ...]) -> str:
        aimed = [s for s in steps if not s.on_self and s.kind not in ("teleport", "summon")]
        if self.with_weapon or any(_hostile(step) for step in aimed):
            return FOE
        if aimed:
            return ALLY
        kinds = {step.kind for step in steps}
        if "teleport" in kinds or ("summon" in kinds and self.range is not None):
            return SQUARE
        return SELF if steps else ANYONE


def _hostile(step: Step) -> bool:
    if step.kind == "condition":
        return step.condition is not None and step.condition.harmful
    return step.kind in (DAMAGE, "push", "pull") or any(map(_hostile, step.steps))


def as_attack(ability: Ability, **weapon: Any) -> Ability:
    """The ability as an attack, whose damage is its first damage step. `weapon` completes it."""
    first = next((s for s in ability.steps if s.kind == DAMAGE and not s.on_self), None)
    attack = Weapon(
        ability.name,
        (first.roll if first else None) or Number(0),
        first.type if first else "",
        ability.reach,
        ability.reach > LONGEST_MELEE or ability.area is not None,
        tags=ability.tags,
    )
    rest = tuple(step for step in ability.steps if step is not first)
    target = FOE if ability.target in (ANYONE, ALLY) else ability.target
    return replace(ability, attack=tagged(replace(attack, **weapon)), steps=rest, target=target)
