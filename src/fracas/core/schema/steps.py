"""The keys of a step, built from what each kind declares. An ability has them too, for short."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fracas.core.abilities.step_kind import Key
from fracas.core.abilities.steps import STEP_CLASSES
from fracas.core.abilities.steps.delegating import Group
from fracas.core.abilities.steps.terrain import Lingering
from fracas.core.schema.clauses import Costs, Guarded, WhoEntry, costs_of, only_if
from fracas.core.schema.entry import Entry, with_keys
from fracas.core.schema.reading import Owner, ProblemError, below
from fracas.core.schema.step_keys import Building, Fields, reader_of
from fracas.core.schema.values import Flag, Listed
from fracas.core.state.clauses import THE_USER
from fracas.core.state.step import Step, every_step
from fracas.dice import Roll

STEP_KEYS = [(key, kind) for kind in STEP_CLASSES for key in kind.keys()]  # noqa: SIM118
BLOCKS: dict[str, type[Entry]] = {}  # the model of each key that holds a block
_GOES_WITH: dict[str, list[str]] = {}
for _key, _ in STEP_KEYS:
    for _beside in _key.beside:
        _GOES_WITH.setdefault(_beside.name, []).append(_key.name)
_ACCEPTED_ALONE = ("type", "turns")


def _declaration(key: Key, in_block: bool = False) -> tuple[Any, Any]:
    """Its annotation and its default, as pydantic takes them."""
    if key.block:
        keys = {each.name: _declaration(each, True) for each in key.block}
        annotation = BLOCKS[key.name] = with_keys(f"{key.name.title()}Entry", __name__, keys)
        annotation.short_key = key.block[0].name if key.block[0].needed else ""
        default = None
    else:
        annotation, default = reader_of(key).annotation, reader_of(key).default
    if key.listed:
        return Listed[annotation], ()  # type: ignore[valid-type]
    if key.needed:
        return annotation, ...
    if in_block and key.default is not None:
        return annotation, key.default
    return (annotation if default is not None else annotation | None), default


if TYPE_CHECKING:

    class _Declared(Guarded):
        damage: str = ""
        type: str = ""
        heal: str = ""
        modifiers: tuple[Any, ...] = ()
        turns: int | None = None
else:
    _keys = [each for key, _ in STEP_KEYS for each in (key, *key.beside) if each.name != "zone"]
    _Declared = with_keys("_Declared", __name__, {k.name: _declaration(k) for k in _keys}, Guarded)


class StepEntry(_Declared):
    zone: "StepEntry | None" = None
    steps: "Listed[StepEntry]" = ()
    on_self: Flag = False
    who: WhoEntry | None = None
    despite_save: Flag = False
    afterwards: Flag = False
    optional: Flag = False
    consumes: Costs = {}

    def own_steps(self, owner: Owner, name: str, dice: Callable[[str], Roll]) -> list[Step]:
        """As one item of `steps`."""
        building = Building(owner, name, dice)
        steps = self.aimed([*self.short_steps(building), *self.listed_steps(building)], owner)
        fact, costs = only_if(self, owner), costs_of(self.consumes, owner)
        # With a `who`, it is about each of those; a group would only read it of the targets.
        singly = self.who is not None or (len(steps) == 1 and not (self.optional or costs))
        if fact is not None and singly and all(step.only_if is None for step in steps):
            steps, fact = [replace(step, only_if=fact) for step in steps], None
        if fact is None and not costs and not self.optional:
            return steps
        inner = tuple(
            replace(step, afterwards=False) if self.afterwards else step for step in steps
        )
        group = Group(steps=inner, only_if=fact, consumes=costs, optional=self.optional)
        return [replace(group, afterwards=self.afterwards)]

    def short_steps(self, building: Building) -> list[Step]:
        for name, keys in _GOES_WITH.items():
            alone = self.has_key(name) and not any(map(self.has_key, keys))
            if alone and name not in _ACCEPTED_ALONE:
                raise ProblemError("file.goes_with", name, word=name, keys=keys)
        return [
            kind(**fields)
            for key, kind in STEP_KEYS
            if self.has_key(key.name)
            for fields in self._each(key, building)
        ]

    def listed_steps(self, building: Building) -> list[Step]:
        steps: list[Step] = []
        for index, entry in enumerate(self.steps):
            with below("steps", index):
                steps += entry.own_steps(building.owner, building.name, building.dice)
        return steps

    def aimed(self, steps: list[Step], owner: Owner) -> list[Step]:
        """With the keys that say whom they act on, and when."""
        with below("who"):
            who = self.who.build(owner) if self.who is not None and self.has_key("who") else None
        changes: Fields = {k: True for k in ("despite_save", "afterwards") if self.has_key(k)}
        if self.on_self or who == THE_USER:
            changes["on_self"] = True
        elif who is not None:
            changes["who"] = who
        return [_changed(step, changes) for step in steps] if changes else steps

    def _each(self, key: Key, building: Building) -> Iterator[Fields]:
        """The fields of each step that a key makes."""
        beside: Fields = {}
        for other in key.beside:
            value = getattr(self, other.name) if self.has_key(other.name) else other.default
            with below(other.name):
                beside |= {} if value is None else _read(other, value, building)
        values = getattr(self, key.name)
        for index, value in enumerate(values) if key.listed else [(None, values)]:
            with below(key.name, *([] if index is None else [index])):
                fields = _read(key, value, building)
            yield beside | fields

    @property
    def duration(self) -> int:
        """As the block of a `zone`, like the method below."""
        return 1 if self.turns is None else self.turns

    def zone_steps(self, owner: Owner, name: str, dice: Callable[[str], Roll]) -> tuple[Step, ...]:
        steps = tuple(self.own_steps(owner, name, dice))
        for step in every_step(steps):
            if isinstance(step, Lingering) or step.needs_square or step.summoned is not None:
                raise ProblemError("file.zone_steps")
        return steps


StepEntry.model_rebuild()


def _read(key: Key, value: Any, building: Building) -> Fields:
    if not key.block:
        return reader_of(key).fields(key, value, building)
    fields: Fields = {}
    for inner in key.block:
        if (held := getattr(value, inner.name)) not in (None, ""):
            with below(inner.name):
                fields |= _read(inner, held, building)
    return fields


def _changed(step: Step, changes: Fields) -> Step:
    """A step that already says whom it acts on keeps to that."""
    if isinstance(step, Group):
        inner = {key: value for key, value in changes.items() if key != "afterwards"}
        steps = tuple(_changed(each, inner) for each in step.steps)
        return replace(step, steps=steps, afterwards=step.afterwards or "afterwards" in changes)
    if step.on_self or step.who is not None:
        changes = {key: value for key, value in changes.items() if key not in ("on_self", "who")}
    return replace(step, **changes)
