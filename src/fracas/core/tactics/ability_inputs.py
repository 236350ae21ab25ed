"""What an ability depends on besides the two sheets: conditions, counters, HP, other creatures."""

from dataclasses import fields
from typing import Final, final

from fracas.core.board import Area
from fracas.core.state.clauses import (
    ALLIES,
    ANYONE,
    COUNTER,
    FOES,
    SOURCE,
    STACKS,
    SUMMONS,
    Cost,
    Fact,
    Named,
    Place,
    Who,
)
from fracas.core.state.conditions import SUMMONED, Condition
from fracas.core.state.sheet import Ability
from fracas.core.state.step import Step
from fracas.dice import Roll
from fracas.dice.deferred import deferred_parts

_THIRD_PARTIES: Final = frozenset({ALLIES, FOES, ANYONE, SUMMONS, SOURCE})
_MOST_SPENT: Final = 12  # of a resource, by what takes all there is


@final
class AbilityInputs:
    """Found in its clauses, whatever its steps are. A condition may be what grants the ability."""

    def __init__(self, ability: Ability | None = None, granted_by: Condition | None = None) -> None:
        self.conditions: set[str] = set()  # all that it names
        self.needs: set[str] = set()  # the conditions and markers that it tests, counts or spends
        self.any_condition = False
        self.counters: dict[str, int] = {}  # the most of each that it can spend
        self.hp_thresholds: list[Fact] = []
        self.own_hp = False
        self.others: list[tuple[Who, float]] = []  # and how near the target, if that counts
        self.areas: list[Area] = []  # of the abilities inside it
        self.sides = False
        self.tags = False  # a creature's or the event's
        self.amount = False  # the event's
        self.changes_event = False
        if ability is not None:
            # Its own `if` is checked in the fight itself, so only what it needs is kept of it.
            self._note(ability.only_if)
            self.others, self.hp_thresholds, self.sides = [], [], False
            self._note_ability(ability)
            self._note_place(ability.origin)
        if granted_by is not None:
            self.needs.add(granted_by.id)
        self.conditions |= self.needs
        amounts = bool(self.counters or self.hp_thresholds) or self.own_hp
        # It depends on the fight even where nobody has a condition.
        self.always = amounts or self.sides or bool(self.others or self.areas)
        self.anything = self.always or self.any_condition or bool(self.conditions)

    def _note_ability(self, ability: Ability) -> None:
        self._note(ability.steps)
        self._note(ability.consumes)
        self._note(None if ability.attack is None else ability.attack.damage)

    def _note(self, part: object) -> None:
        if isinstance(part, tuple):
            for each in part:
                self._note(each)
        elif isinstance(part, Step):
            self.any_condition = self.any_condition or part.picks_a_condition
            self.changes_event = self.changes_event or part.changes != 0
            for field in fields(part):
                self._note(getattr(part, field.name))
        elif isinstance(part, Ability):
            self.areas += [] if part.area is None else [part.area]
            self.sides = self.sides or part.affects is not None
            self._note(part.only_if)
            self._note_ability(part)
        elif isinstance(part, Condition):
            self.conditions.add(part.id)
        elif isinstance(part, Fact):
            self._note_fact(part)
        elif isinstance(part, Who):
            self._note_who(part, -1.0)
        elif isinstance(part, Place):
            self._note_place(part)
        elif isinstance(part, Cost):
            self._note_cost(part)
        elif isinstance(part, Roll):
            for name in deferred_parts(part):
                if isinstance(name, Named):
                    self._note_name(name)

    def _note_fact(self, fact: Fact) -> None:
        if fact.kind == "has":
            self.needs.update(fact.words)
        elif fact.kind == "hp_at_most":
            self.hp_thresholds.append(fact)
        elif fact.kind in ("tag", "event"):
            self.tags = True
        elif fact.kind == "near" and fact.who is not None:
            self._note_who(fact.who, fact.metres)
        elif fact.who is not None:
            self.sides = True
            self._note_filters(fact.who)
        self._note(fact.parts)
        self._note(fact.roll)

    def _note_who(self, who: Who, metres: float) -> None:
        self._note_filters(who)
        if not _THIRD_PARTIES.isdisjoint(who.kinds):
            self.others.append((who, metres))

    def _note_filters(self, who: Who) -> None:
        self.tags = self.tags or bool(who.tag)
        if who.has:
            self.needs.add(who.has)
        if SUMMONS in who.kinds:
            self.needs.add(SUMMONED.id)

    def _note_place(self, place: Place | None) -> None:
        if place is not None and place.marker:
            self.needs.add(place.marker)
        elif place is not None and place.who is not None:
            self._note_filters(place.who)

    def _note_cost(self, cost: Cost) -> None:
        if cost.kind == COUNTER:
            most = self.counters.get(cost.what, 0) + (cost.amount or _MOST_SPENT)
            self.counters[cost.what] = most
        elif cost.kind == STACKS:
            self.needs.add(cost.what)
        else:
            self._note_who(Who((SUMMONS,)), -1.0)

    def _note_name(self, name: Named) -> None:
        self.own_hp = self.own_hp or name.name == "hp"
        self.amount = self.amount or name.name == "amount"
        if name.name == STACKS:
            self.needs.add(name.word)
        self._note(name.who)


NO_INPUTS: Final = AbilityInputs()
