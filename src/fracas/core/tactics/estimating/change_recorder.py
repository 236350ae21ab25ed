"""Records what a rule changes on average, comparing the fight before it with each branch."""

from collections.abc import Callable
from typing import Final, NamedTuple, final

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
from fracas.core.tactics.estimating.rough_odds import FINE, RoughForks
from fracas.core.tactics.estimating.sandbox import SandboxContext
from fracas.core.tactics.estimating.snapshots import EffectSnapshot, at_level, effect_snapshot

MOST_TURNS: Final = 4  # what has no end counts for so many


class Summons(NamedTuple):
    sheet: Sheet
    turns: int
    acts: bool  # it plays turns of its own


@final
class EffectChange:
    """An effect that goes from one level to another. `effect` is at the higher of the two."""

    def __init__(self, effect: EffectSnapshot, before: int, after: int, turns: int) -> None:
        self.effect = effect
        self.condition = effect.condition
        self.before = before
        self.after = after
        self.turns = turns  # that it lasts
        self.chance = 0.0

    def equals(self, other: "EffectChange") -> bool:
        levels = self.before == other.before and self.after == other.after
        return levels and self.turns == other.turns and self.effect == other.effect


@final
class CreatureChange:
    """Amounts are means over all the branches."""

    def __init__(self, place: int) -> None:
        self.place = place  # among the sandbox's creatures
        self.damage = 0.0
        self.damage_chance = 0.0
        self.healing = 0.0
        self.temporary_hp = 0.0
        self.move_chance = 0.0
        self.squares_away = 0.0  # how much further from the actor it ends
        self.leave_chance = 0.0  # that it leaves the fight
        self.counters: dict[str, float] = {}
        self.effects: list[EffectChange] = []

    @property
    def is_empty(self) -> bool:
        amounts = self.damage + self.healing + self.temporary_hp
        chances = self.move_chance + self.leave_chance
        return amounts + chances == 0.0 and not (self.counters or self.effects)


@final
class Changes:
    def __init__(self, creatures: int) -> None:
        self.creatures = [CreatureChange(place) for place in range(creatures)]
        self.summons: dict[Summons, float] = {}  # how many of each
        self.zones: list[Zone] = []  # one of each name


@final
class ChangeRecorder:
    """An `ignored` condition is only recorded where the ability names it."""

    def __init__(self, ignored: frozenset[Condition], typical_card: int) -> None:
        self._ignored = ignored
        self._typical_card = typical_card

    def record(
        self,
        fight: Fight,
        rule: Callable[[SandboxContext, RoughForks], None],
        named: set[str],
        defence: str = "",
        widths: tuple[int, ...] = FINE,
        actor: int = 0,
    ) -> Changes:
        changes, forks = Changes(len(fight.fighters)), RoughForks(widths)
        for twin in forks.branches(fight):
            ctx = SandboxContext(twin, forks, defence, self._typical_card)
            rule(ctx, forks)
            chance = forks.likelihood()
            for change in changes.creatures:
                before, after = fight.fighters[change.place], twin.fighters[change.place]
                _note_health(change, chance, before, after, ctx.lost[change.place])
                if after.counters != before.counters:
                    _note_counters(change, chance, fight, before, after)
                if after.square != before.square:
                    was = fight.distance(fight.fighters[actor], before)
                    now = twin.distance(twin.fighters[actor], after)
                    change.move_chance += chance
                    change.squares_away += chance * (now - was)
                if after.effects != before.effects:
                    for each in self._effect_changes(twin, before, after, named):
                        _note_effect(change, chance, each)
            _note_summons_and_zones(changes, chance, fight, twin)
        return changes

    def _effect_changes(
        self, twin: Fight, before: Fighter, after: Fighter, named: set[str]
    ) -> list[EffectChange]:
        old, new = _by_condition(before), _by_condition(after)
        found: list[EffectChange] = []
        for id in old | new:
            was, now = old[id].level if id in old else 0, new[id].level if id in new else 0
            effect = new[id] if id in new else old[id]
            if was != now and self._matters(twin, effect.condition, named):
                snapshot = at_level(effect_snapshot(effect), max(was, now))
                found.append(EffectChange(snapshot, was, now, _turns_left(twin, effect)))
        return found

    def _matters(self, fight: Fight, condition: Condition, named: set[str]) -> bool:
        if condition.kind == TRAIT or condition is SUMMONED:
            return False
        if condition.kind == AURA:  # an aura is scored with the effect that spreads it
            return any(zone.gives is condition for zone in fight.zones)
        if condition.id in named or condition.rule == MODIFIER:
            return True
        return condition.kind == CONDITION and condition not in self._ignored


def _by_condition(bearer: Fighter) -> dict[str, Effect]:
    """The first effect of each."""
    return {effect.condition.id: effect for effect in reversed(bearer.effects)}


def _turns_left(fight: Fight, effect: Effect) -> int:
    """0 if it ends with the turn under way."""
    if effect.condition.kind == AURA:  # its bearer can walk out of it
        return 1
    turns = 0 if effect.ends else MOST_TURNS
    for who, reading in effect.ends:
        if who == ROUND:
            turns = max(turns, reading - fight.round + 1)
        else:
            clock = fight.fighters[who].clock
            turns = max(turns, (reading - clock + 1 - clock % 2) // 2)
    return min(turns, MOST_TURNS)


def _note_health(
    change: CreatureChange, chance: float, before: Fighter, after: Fighter, lost: int
) -> None:
    lost += max(0, before.hp - after.hp)
    if lost:
        change.damage += chance * lost
        change.damage_chance += chance
    change.healing += chance * max(0, after.hp - before.hp)
    if before.alive and not after.alive:
        change.leave_chance += chance


def _note_effect(change: CreatureChange, chance: float, effect: EffectChange) -> None:
    known = next((each for each in change.effects if each.equals(effect)), effect)
    if known is effect:
        change.effects.append(effect)
    known.chance += chance


def _note_counters(
    change: CreatureChange, chance: float, fight: Fight, before: Fighter, after: Fighter
) -> None:
    change.temporary_hp += chance * max(0, after.count(TEMPORARY_HP) - before.count(TEMPORARY_HP))
    for name in fight.game.budget + fight.game.resources:
        more = after.count(name) - before.count(name)
        if more and name != TEMPORARY_HP and (name in fight.game.budget or before.stat(name) > 0):
            change.counters[name] = change.counters.get(name, 0.0) + chance * more


def _note_summons_and_zones(changes: Changes, chance: float, fight: Fight, twin: Fight) -> None:
    for newcomer in twin.fighters[len(fight.fighters) :]:
        link = newcomer.effect(SUMMONED)
        if link is not None:
            summons = Summons(newcomer.sheet, _turns_left(twin, link), not newcomer.has(COMMANDED))
            changes.summons[summons] = changes.summons.get(summons, 0.0) + chance
    for zone in twin.zones:
        known = zone in fight.zones or any(each.name == zone.name for each in changes.zones)
        if not (known or zone.follows):
            changes.zones.append(zone)
