"""What a user writes for a condition, a trait or an effect: they all carry the same things."""

import json
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any, get_args

from fracas.core.abilities.steps.changing_events import Extra
from fracas.core.abilities.steps.health import Damage
from fracas.core.play.game import Game
from fracas.core.schema.clauses import TriggerEntry, WhoEntry, all_of
from fracas.core.schema.entry import Entry, read_block
from fracas.core.schema.modifiers import ModifierEntry, hurts, modifiers
from fracas.core.schema.reading import Owner, ProblemError, Reading, Tree, below
from fracas.core.schema.values import Distance, Flag, Listed, Name, Text, between, reads, term
from fracas.core.state.clauses import ALLIES, THE_USER, Fact, Trigger, Who
from fracas.core.state.conditions import (
    AURA,
    CONDITION,
    MODIFIER,
    NO_ACTION,
    NO_MOVEMENT,
    NO_REACTION,
    REFERENCE,
    Aura,
    Condition,
)
from fracas.core.state.granted_by_effects import EVERY_TYPE
from fracas.core.state.sheet import Ability

if TYPE_CHECKING:
    from fracas.core.schema.ability import AbilityEntry

MAX_NESTING = 4  # of abilities within abilities
ABILITY = "ability"  # marks a key that holds the game's own ability block, read when it is built
AnAbility = Annotated[Any, ABILITY]


def ability_model(game: Game) -> "type[AbilityEntry]":
    creature = import_module(f"{game.package}.schema").Creature
    model: type[AbilityEntry] = get_args(creature.model_fields["abilities"].annotation)[0]
    return model


def inner_ability(tree: object, owner: Owner, name: str) -> Ability:
    """Unless it has a name of its own, it goes by that of what holds it."""
    if owner.depth >= MAX_NESTING:
        raise ProblemError("file.ability_depth", limit=MAX_NESTING)
    reading, model = owner.reading, ability_model(owner.reading.game)
    keys = model.keyed(tree, reading)
    if keys.keys().isdisjoint(("base", "name")):
        keys = {"name": name, "steps": []} | keys  # so that it borrows no ready-made namesake
    entry = read_block(model, keys, reading)
    return entry.build(replace(owner, depth=owner.depth + 1))


def _damage_type(typed: str, reading: Reading) -> str:
    return EVERY_TYPE if reading.find(typed, "every") else reading.term(typed, "damage_type")


def immunity(typed: str, reading: Reading) -> str:
    try:
        return reading.condition(typed).id
    except ProblemError:
        return reading.term(typed, "damage_type", "condition")


def _immunity(typed: str, reading: Reading) -> str:
    return EVERY_TYPE if reading.find(typed, "every") else immunity(typed, reading)


class AuraEntry(Entry):
    short_key = "within"

    within: Distance
    affects: WhoEntry | None = None
    difficult: Flag = False


class ConditionEntry(Entry):
    """A condition that the file declares."""

    short_key = "name"

    name: Name
    modifiers: Listed[ModifierEntry] = ()
    abilities: Listed[AnAbility] = ()
    resistances: Listed[Annotated[str, reads(_damage_type)]] = ()
    vulnerabilities: Listed[Annotated[str, reads(_damage_type)]] = ()
    immunities: Listed[Annotated[str, reads(_immunity)]] = ()
    flags: Listed[Annotated[str, term("flag")]] = ()
    aura: AuraEntry | None = None
    ends_on: Listed[TriggerEntry] = ()
    keeps: Listed[Name] = ()
    stacks_to: Annotated[int, between(0, 100)] = 0
    harmful: Flag = True
    lasting: Flag = False
    text: Text = ""
    gm: Text = ""

    def build(self, owner: Owner, kind: str, name: str = "") -> Condition:
        name = self.name or name
        carried = Condition(
            name,
            MODIFIER,
            modifiers(self.modifiers, owner),
            frozenset(self.flags),
            kind,
            self.harmful,
            self.stacks_to,
            abilities=self._abilities(owner, name),
            resistances=self.resistances,
            vulnerabilities=self.vulnerabilities,
            immunities=self.immunities,
            keeps=self._kept(owner),
        )
        return replace(
            carried if self.aura is None else self._around(owner, self.aura, carried),
            lasting=self.lasting,
            text=self.text,
            ends_on=self._endings(owner, kind),
            gm=self.gm,
            source=json.dumps(self.source, ensure_ascii=False) if kind == CONDITION else "",
        )

    def _kept(self, owner: Owner) -> tuple[str, ...]:
        with below("keeps"):
            return tuple(owner.mentioned(name).id for name in self.keeps)

    def _abilities(self, owner: Owner, name: str) -> tuple[Ability, ...]:
        built: list[Ability] = []
        for index, tree in enumerate(self.abilities):
            with below("abilities", index):
                built += map(_as_rider, inner_ability(tree, owner, name).variants())
        return tuple(built)

    def _around(self, owner: Owner, aura: AuraEntry, carried: Condition) -> Condition:
        with below("aura", "affects"):
            who = Who((ALLIES,)) if aura.affects is None else aura.affects.build(owner)
        keys = {
            "modifiers",
            "abilities",
            "resistances",
            "vulnerabilities",
            "immunities",
            "flags",
            "keeps",
        }
        gives = replace(carried, kind=AURA) if keys & self.model_fields_set else None
        reach = Aura(replace(who, within=aura.within), gives, aura.difficult)
        outer = Condition(carried.id, MODIFIER, kind=carried.kind, harmful=carried.harmful)
        return replace(outer, stacks_to=carried.stacks_to, aura=reach)

    def _endings(self, owner: Owner, kind: str) -> tuple[Trigger, ...]:
        if kind == AURA and (self.ends_on or self.aura):
            raise ProblemError("file.follows_its_cause", "ends_on" if self.ends_on else "aura")
        endings = []
        for index, entry in enumerate(self.ends_on):
            with below("ends_on", index):
                if not entry.event:
                    raise ProblemError("file.ends_on_event")
                endings.append(entry.build(owner))
        return tuple(endings)


class TraitEntry(ConditionEntry):
    """A creature's passive. A bare name is the ready-made one, if there is one."""

    shelves = ("traits",)

    base: Name = ""

    @classmethod
    def borrows(cls, tree: Tree) -> bool:
        return set(tree) == {"name"}

    @classmethod
    def needs_shelf(cls, tree: Tree) -> bool:
        return False


class EffectEntry(ConditionEntry):
    """A condition written where it is given."""

    short_key = ""

    name: Name = ""

    def build(self, owner: Owner, kind: str, name: str = "") -> Condition:
        built = super().build(owner, kind, name)
        hinders = not built.flags.isdisjoint({NO_ACTION, NO_MOVEMENT, NO_REACTION})
        helps = built.resistances or built.immunities
        harms = hurts(built.modifiers) or any(map(_hurts_its_bearer, built.abilities))
        usual = not helps and (hinders or bool(built.vulnerabilities) or harms)
        return replace(built, harmful=self.harmful if "harmful" in self.model_fields_set else usual)


def _hurts_its_bearer(ability: Ability) -> bool:
    """As a hunter's mark does."""
    own = ability.watch is None or ability.watch.who == THE_USER
    worse = any(isinstance(step, Extra) for step in ability.steps)
    return own and worse and ability.trigger == "taking_damage"


def reference_to(tree: object, reading: Reading) -> Condition:
    """All that other conditions need to know of one, before any of them is built."""
    keys = ConditionEntry.keyed(tree, reading)
    known = {key: keys[key] for key in ("name", "harmful") if key in keys}
    entry = read_block(ConditionEntry, known, reading)
    return Condition(entry.name, REFERENCE, harmful=entry.harmful)


def declared(tree: object, reading: Reading) -> Condition:
    """A condition that anyone may bear, so that its scores are only known on use."""
    entry = ConditionEntry.model_validate(tree, context=reading)
    return entry.build(Owner(reading, False, 0, {}, entry.source, unknown=True), CONDITION)


def _as_rider(ability: Ability) -> Ability:
    """The damage of `when: hit` joins the hit's own, and the other steps come after it."""
    joining = [step for step in ability.steps if isinstance(step, Damage) and step.aimed]
    if ability.events != ("hit",) or not joining or ability.attack or ability.save or ability.area:
        return ability
    steps = tuple(
        Extra(roll=step.roll, type=step.type, only_if=step.only_if)
        if step in joining
        else replace(step, afterwards=True)
        for step in ability.steps
    )
    waiting = narrowed(replace(ability, steps=steps), "attack")
    assert waiting.watch is not None
    watch = replace(waiting.watch, events=("dealing_damage",))
    return replace(waiting, trigger=watch.events[0], watch=watch)


def narrowed(ability: Ability, tag: str) -> Ability:
    """A triggered ability, for events with that tag alone."""
    watch = ability.watch or Trigger((ability.trigger,))
    facts = [Fact("event", words=(tag,)), *filter(None, [watch.only_if])]
    return replace(ability, watch=replace(watch, only_if=all_of(facts)))
