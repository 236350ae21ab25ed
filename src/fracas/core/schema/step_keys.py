"""How each kind of value that a step declares is read from a file, and what it becomes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fracas.core.abilities.step_kind import Key
from fracas.core.abilities.steps.conditions import MOST_STACKS
from fracas.core.abilities.steps.summons import MOST_SUMMONED
from fracas.core.schema.amounts import Amount, well_formed
from fracas.core.schema.clauses import PlaceEntry, WhoEntry
from fracas.core.schema.conditions import AnAbility, EffectEntry, inner_ability
from fracas.core.schema.modifiers import Advantage, ModifierEntry, hurts, modifiers
from fracas.core.schema.reading import Owner, ProblemError, Reading, unknown
from fracas.core.schema.values import (
    Count,
    DamageType,
    Distance,
    Factor,
    Flag,
    Listed,
    Name,
    Text,
    between,
    is_whole,
    reads,
    term,
    whole,
)
from fracas.core.state.conditions import AURA, MARK, MODIFIER, Condition
from fracas.core.state.sheet import Ability
from fracas.dice import Roll

Turns = Annotated[int, between(0, 10_000)]
ConditionName = Annotated[Text, reads(lambda typed, reading: reading.condition(typed).id)]
Fields = dict[str, Any]


@dataclass(frozen=True)
class Building:
    """The ability whose steps are being built."""

    owner: Owner
    name: str
    dice: Callable[[str], Roll]


@dataclass(frozen=True)
class Reader:
    annotation: Any
    default: Any = None
    field: str = ""  # of the step, unless the key names one; else the key's own name
    convert: Callable[[Any, Building], Any] = lambda value, _: value

    def fields(self, key: Key, value: Any, building: Building) -> Fields:
        converted = self.convert(value, building)
        if isinstance(converted, dict):
            return converted
        return {key.field or self.field or key.name: converted}


def _number_up_to(most: int) -> Any:
    """A whole number, or an amount."""

    def read(typed: str, reading: Reading) -> int | str:
        return whole(typed, 1, most) if is_whole(typed) else well_formed(typed, reading)

    return Annotated[int | str, reads(read)]


def _count(value: int | str, building: Building) -> Fields:
    return {"level": value} if isinstance(value, int) else {"count": building.dice(value)}


def _budget(typed: str, reading: Reading) -> str:
    found = [reading.find(typed, group) for group in ("cost", "counter")]
    for counter in found:
        if counter in reading.game.budget:
            return counter
    raise unknown(typed, "cost", list(reading.game.budget))


def _checked(typed: str, reading: Reading) -> str:
    if not reading.game.has_margins:
        raise ProblemError("file.no_margins")
    scores = [reading.term(word.strip(), "skill", "stat") for word in typed.split("+")]
    if not reading.game.can_check(tuple(scores)):
        raise ProblemError("file.not_a_check", word=typed[:80])
    return "+".join(scores)


def _mark(entries: tuple[ModifierEntry, ...], building: Building) -> Condition:
    try:
        built = modifiers(entries, building.owner)
    except ProblemError as problem:
        problem.path = problem.path[1:]  # the step names its key itself
        raise
    return Condition(building.name, MODIFIER, built, kind=MARK, harmful=hurts(built))


def _following(tree: object, building: Building) -> Ability:
    ability = inner_ability(tree, building.owner, building.name)
    if ability.area is None and ability.max_targets > ability.attacks:  # it names nobody anew
        raise ProblemError("file.missing", "targets", word="area")
    return ability


def _zone(entry: Any, building: Building) -> Fields:
    steps = entry.zone_steps(building.owner, building.name, building.dice)
    return {"steps": steps, "turns": entry.duration}


def _creature(tree: object, building: Building) -> object:
    reading = building.owner.reading
    return reading.summon(reading, tree)


_READERS = {
    "amount": Reader(Amount, "", "roll", lambda typed, b: b.dice(typed)),
    "count": Reader(_number_up_to(MOST_STACKS), 1, convert=_count),
    "few": Reader(_number_up_to(MOST_SUMMONED), 1, convert=_count),
    "change": Reader(Annotated[int, between(-10, 10)], 1),
    "turns": Reader(Turns, None, "turns"),
    "difficulty": Reader(Count, 0),
    "advantage": Reader(Advantage),
    "factor": Reader(Factor),
    "distance": Reader(Distance, None, "metres"),
    "flag": Reader(Flag, False),
    "switch": Reader(Flag, False, convert=lambda value, _: {}),
    "text": Reader(Text, ""),
    "name": Reader(Name, ""),
    "damage_type": Reader(DamageType, ""),
    "budget": Reader(Annotated[str, reads(_budget)], ""),
    "checked": Reader(Annotated[str, reads(_checked)], ""),
    "who": Reader(WhoEntry, convert=lambda entry, b: entry.build(b.owner)),
    "place": Reader(PlaceEntry, convert=lambda entry, b: entry.place(b.owner)),
    "condition": Reader(
        ConditionName, "", "condition", lambda id, b: b.owner.reading.condition(id)
    ),
    "mentioned": Reader(Name, "", "condition", lambda name, b: b.owner.mentioned(name)),
    "cleared": Reader(Name, "", "condition", lambda name, b: b.owner.cleared(name)),
    "modifiers": Reader(Listed[ModifierEntry], (), "condition", _mark),
    "effect": Reader(EffectEntry, convert=lambda entry, b: entry.build(b.owner, MARK, b.name)),
    "ambient": Reader(EffectEntry, convert=lambda entry, b: entry.build(b.owner, AURA, b.name)),
    "creature": Reader(Any, convert=_creature),
    "ability": Reader(AnAbility, convert=_following),
    # `StepEntry` declares this key itself, as it holds steps.
    "zone": Reader(None, convert=_zone),
}


def reader_of(key: Key) -> Reader:
    """`term stat skill` reads a word of those groups of the catalogues."""
    kind, *groups = key.reads.split()
    return Reader(Annotated[str, term(*groups)], "") if groups else _READERS[kind]
