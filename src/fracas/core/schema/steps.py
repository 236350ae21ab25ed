"""What an ability does. Its short form and each item of its `steps` have the same keys."""

from collections.abc import Callable
from typing import Annotated, Any

from fracas.core.modifiers import ATTACKED, DAMAGE, DAMAGED, HEALING, MARK, Condition, Modifier
from fracas.core.schema.entry import Entry
from fracas.core.schema.modifiers import ModifierEntry, modifiers
from fracas.core.schema.reading import Owner, ProblemError, below
from fracas.core.schema.values import (
    Count,
    DamageType,
    Dice,
    Distance,
    Flag,
    Listed,
    Text,
    between,
    reads,
    term,
)
from fracas.core.sheet import Step
from fracas.dice import Roll

Turns = Annotated[int, between(0, 10_000)]
ConditionName = Annotated[Text, reads(lambda typed, reading: reading.condition(typed).id)]


class InflictedEntry(Entry):
    short_key = "condition"

    condition: ConditionName
    turns: Turns = 0
    level: Annotated[int, between(1, 100)] = 1
    dc: Count = 0
    damage: Dice = ""  # as each of the bearer's turns starts
    type: DamageType = ""
    stat: Annotated[str, term("stat", "skill")] = ""


class RestoredEntry(Entry):
    resource: Annotated[str, term("counter")]
    amount: Dice


class SummonEntry(Entry):
    short_key = "creature"

    creature: Any
    count: Annotated[int, between(1, 20)] = 1
    turns: Turns = 0


class StepEntry(Entry):
    damage: Dice = ""
    type: DamageType = ""
    heal: Dice = ""
    temporary_hp: Dice = ""
    restores: RestoredEntry | None = None
    clears: Listed[ConditionName] = ()
    inflicts: Listed[InflictedEntry] = ()
    modifiers: Listed[ModifierEntry] = ()
    turns: Turns | None = None  # of the modifiers, or of a zone: 1 unless given
    push: Distance | None = None
    pull: Distance | None = None
    teleport: Distance | None = None
    zone: "StepEntry | None" = None
    summon: SummonEntry | None = None
    on_self: Flag = False

    def own_steps(self, owner: Owner, name: str, dice: Callable[[str], Roll]) -> list[Step]:
        """In the order of the keys above."""
        steps: list[Step] = []

        def add(kind: str, **fields: Any) -> None:
            steps.append(Step(kind, on_self=self.on_self, **fields))

        for kind, key in ((DAMAGE, "damage"), (HEALING, "heal"), ("temporary_hp", "temporary_hp")):
            if written := getattr(self, key):
                with below(key):
                    add(kind, roll=dice(written), type=self.type if kind == DAMAGE else "")
        if self.restores:
            with below("restores"):
                add("restore", roll=dice(self.restores.amount), note=self.restores.resource)
        for cleared in self.clears:
            add("clear", condition=owner.reading.condition(cleared))
        for index, each in enumerate(self.inflicts):
            with below("inflicts", index):
                add(
                    "condition",
                    condition=owner.reading.condition(each.condition),
                    roll=dice(each.damage) if each.damage else None,
                    level=each.level,
                    turns=each.turns,
                    difficulty=each.dc,
                    note=each.stat or each.type,
                )
        if self.modifiers:
            built = modifiers(self.modifiers)
            mark = Condition(name, "core.modifier", built, kind=MARK, harmful=_hurts(built))
            add("condition", condition=mark, turns=self.duration)
        for kind in ("push", "pull", "teleport"):
            if (metres := getattr(self, kind)) is not None:
                add(kind, metres=metres)
        if self.zone:
            with below("zone"):
                add("zone", steps=self.zone.zone_steps(owner, name, dice), turns=self.zone.duration)
        if self.summon:
            with below("summon", "creature"):
                sheet = owner.reading.summon(owner.reading, self.summon.creature)
            add("summon", summoned=sheet, level=self.summon.count, turns=self.summon.turns)
        return steps

    @property
    def duration(self) -> int:
        return 1 if self.turns is None else self.turns

    def zone_steps(self, owner: Owner, name: str, dice: Callable[[str], Roll]) -> tuple[Step, ...]:
        if self.zone or self.summon or self.teleport is not None:
            raise ProblemError("file.zone_steps")
        return tuple(self.own_steps(owner, name, dice))


def _hurts(built: tuple[Modifier, ...]) -> bool:
    gains = [(m.bonus + m.advantage) * (-1 if m.to in (ATTACKED, DAMAGED) else 1) for m in built]
    return sum(gains) < 0
