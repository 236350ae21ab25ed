"""Modifiers, and the traits and conditions that a user makes of them."""

from typing import Annotated

from fracas.core.modifiers import Condition, Modifier
from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import ProblemError, Reading
from fracas.core.schema.values import Flag, Listed, Name, Text, Whole, between, reads, term, whole


def _advantage(typed: str, reading: Reading) -> int:
    if not reading.game.has_advantage:
        raise ProblemError("refusal.no_advantage")
    return whole(typed, -20, 20)


class ModifierEntry(Entry):
    to: Annotated[str, term("modified")]
    bonus: Whole = 0
    advantage: Annotated[int, reads(_advantage)] = 0
    when: Annotated[str, term("situation", "stat", "skill", "damage_type")] = ""
    per_level: Flag = False

    def build(self) -> Modifier:
        return Modifier(self.to, self.bonus, self.advantage, self.when, self.per_level)


def modifiers(entries: tuple[ModifierEntry, ...]) -> tuple[Modifier, ...]:
    return tuple(entry.build() for entry in entries)


class ConditionEntry(Entry):
    """A condition that the file declares, or a creature's passive trait."""

    short_key = "name"

    name: Name
    modifiers: Listed[ModifierEntry] = ()
    flags: Listed[Annotated[str, term("flag")]] = ()
    stacks_to: Annotated[int, between(0, 100)] = 0
    harmful: Flag = True
    lasting: Flag = False
    text: Text = ""

    def build(self, kind: str) -> Condition:
        return Condition(
            self.name,
            "core.modifier",
            modifiers(self.modifiers),
            frozenset(self.flags),
            kind,
            self.harmful,
            self.stacks_to,
            lasting=self.lasting,
            text=self.text,
        )
