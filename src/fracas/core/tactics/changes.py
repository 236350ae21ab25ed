"""What a rule changes on average: the state after each branch, set against the state before."""

from collections.abc import Callable
from typing import Final, final

from fracas.core.state.conditions import (
    AURA,
    COMMANDED,
    CONDITION,
    MODIFIER,
    SUMMONED,
    TRAIT,
    Condition,
)
from fracas.core.state.effects import ROUND, Effect, Zone
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import TEMPORARY_HP, Fighter
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.casts import Borne, at_level, borne_as
from fracas.core.tactics.sketch import FINE, Sketch
from fracas.core.tactics.stage import Rehearsal

LONGEST: Final = 4  # turns: what has no end counts for so many

# A summoned creature's sheet, the turns that it stays, and whether it plays them.
Call = tuple[Sheet, int, bool]


@final
class Shift:
    """An effect that goes from one level to another. `borne` is at the higher of the two."""

    def __init__(self, borne: Borne, before: int, after: int, turns: int) -> None:
        self.borne = borne
        self.condition = borne[0]
        self.before = before
        self.after = after
        self.turns = turns  # that it lasts
        self.chance = 0.0
        self.edges: dict[int, float] = {}  # what it gains its bearer, by a matchup's number

    def equals(self, other: "Shift") -> bool:
        levels = self.before == other.before and self.after == other.after
        return levels and self.turns == other.turns and self.borne == other.borne


@final
class Change:
    """To one creature, by its place in the cast."""

    def __init__(self, place: int) -> None:
        self.place = place
        self.harm = 0.0
        self.hurts = 0.0  # the chance of any
        self.healed = 0.0
        self.shielded = 0.0  # temporary HP
        self.moved = 0.0  # the chance
        self.gap = 0.0  # squares further from the actor
        self.gone = 0.0  # the chance that it leaves the fight
        self.counters: dict[str, float] = {}
        self.effects: list[Shift] = []

    @property
    def is_none(self) -> bool:
        amounts = self.harm + self.healed + self.shielded + self.moved + self.gone
        return amounts == 0.0 and not (self.counters or self.effects)


@final
class Outcome:
    def __init__(self, creatures: int) -> None:
        self.changes = [Change(place) for place in range(creatures)]
        self.called: dict[Call, float] = {}
        self.zones: list[Zone] = []  # one of each name


@final
class Observer:
    """Runs scripts, and notes what they change. `idle` conditions only count if they are named."""

    def __init__(self, idle: frozenset[Condition], card: int) -> None:
        self._idle = idle
        self.card = card

    def watch(
        self,
        fight: Fight,
        script: Callable[[Rehearsal, Sketch], None],
        named: set[str],
        reaction: str = "",
        grains: tuple[int, ...] = FINE,
        actor: int = 0,
    ) -> Outcome:
        outcome, forks = Outcome(len(fight.fighters)), Sketch(grains)
        for twin in forks.branches(fight):
            ctx = Rehearsal(twin, forks, reaction, self.card)
            script(ctx, forks)
            chance = forks.likelihood()
            for change in outcome.changes:
                before, after = fight.fighters[change.place], twin.fighters[change.place]
                _note_health(change, chance, before, after, ctx.lost[change.place])
                if after.counters != before.counters:
                    _note_counters(change, chance, fight, before, after)
                if after.square != before.square:
                    was = fight.distance(fight.fighters[actor], before)
                    change.moved += chance
                    change.gap += chance * (twin.distance(twin.fighters[actor], after) - was)
                if after.effects != before.effects:
                    for shift in self._shifts(twin, before, after, named):
                        _note_shift(change, chance, shift)
            _note_newcomers(outcome, chance, fight, twin)
        return outcome

    def _shifts(self, twin: Fight, before: Fighter, after: Fighter, named: set[str]) -> list[Shift]:
        old, new = _strongest(before), _strongest(after)
        found: list[Shift] = []
        for id in old | new:
            was, now = old[id].level if id in old else 0, new[id].level if id in new else 0
            effect = new[id] if id in new else old[id]
            if was != now and self._counts(twin, effect.condition, named):
                borne = at_level(borne_as(effect), max(was, now))
                found.append(Shift(borne, was, now, turns_left(twin, effect)))
        return found

    def _counts(self, fight: Fight, condition: Condition, named: set[str]) -> bool:
        if condition.kind == TRAIT or condition is SUMMONED:
            return False
        if condition.kind == AURA:  # an aura is priced with the effect that spreads it
            return any(zone.gives is condition for zone in fight.zones)
        if condition.id in named or condition.rule == MODIFIER:
            return True
        return condition.kind == CONDITION and condition not in self._idle


def _strongest(bearer: Fighter) -> dict[str, Effect]:
    return {effect.condition.id: effect for effect in reversed(bearer.effects)}


def turns_left(fight: Fight, effect: Effect) -> int:
    """0 if it ends with the turn under way."""
    if effect.condition.kind == AURA:  # its bearer can walk out of it
        return 1
    turns = 0 if effect.ends else LONGEST
    for who, reading in effect.ends:
        if who == ROUND:
            turns = max(turns, reading - fight.round + 1)
        else:
            clock = fight.fighters[who].clock
            turns = max(turns, (reading - clock + 1 - clock % 2) // 2)
    return min(turns, LONGEST)


def _note_health(change: Change, chance: float, before: Fighter, after: Fighter, lost: int) -> None:
    lost += max(0, before.hp - after.hp)
    if lost:
        change.harm += chance * lost
        change.hurts += chance
    change.healed += chance * max(0, after.hp - before.hp)
    if before.alive and not after.alive:
        change.gone += chance


def _note_shift(change: Change, chance: float, shift: Shift) -> None:
    known = next((each for each in change.effects if each.equals(shift)), shift)
    if known is shift:
        change.effects.append(shift)
    known.chance += chance


def _note_counters(
    change: Change, chance: float, fight: Fight, before: Fighter, after: Fighter
) -> None:
    change.shielded += chance * max(0, after.count(TEMPORARY_HP) - before.count(TEMPORARY_HP))
    for name in fight.game.budget + fight.game.resources:
        more = after.count(name) - before.count(name)
        if more and name != TEMPORARY_HP and (name in fight.game.budget or before.stat(name) > 0):
            change.counters[name] = change.counters.get(name, 0.0) + chance * more


def _note_newcomers(outcome: Outcome, chance: float, fight: Fight, twin: Fight) -> None:
    for called in twin.fighters[len(fight.fighters) :]:
        link = called.effect(SUMMONED)
        if link is not None:
            call = (called.sheet, turns_left(twin, link), not called.has(COMMANDED))
            outcome.called[call] = outcome.called.get(call, 0.0) + chance
    for zone in twin.zones:
        known = zone in fight.zones or any(each.name == zone.name for each in outcome.zones)
        if not (known or zone.follows):
            outcome.zones.append(zone)
