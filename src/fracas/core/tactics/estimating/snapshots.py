"""Snapshots: what an ability depends on in a fight, to key the cache and to build a sandbox."""

from typing import Final, NamedTuple, final

from fracas.core.board import Area
from fracas.core.play.scope import Scope
from fracas.core.play.who_clauses import pick
from fracas.core.rules.targeting import caught_in_area
from fracas.core.state.conditions import AURA, SUMMONED, TRAIT, Condition
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.granted_by_effects import effect_granting
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.ability_inputs import AbilityInputs
from fracas.core.tactics.candidates import Candidate
from fracas.dice import Roll

USUAL_HP: Final = 0  # the sandbox chooses
_MOST_CREATURES: Final = 6
_QUARTERS: Final = 4

Counters = tuple[tuple[str, int], ...]


class EffectSnapshot(NamedTuple):
    condition: Condition
    level: int
    held: int
    difficulty: int
    note: str
    tick: Roll | None
    source: int  # a place among the creatures, or -1


class CreatureSnapshot(NamedTuple):
    sheet: Sheet
    friendly: bool  # to the actor
    far: bool  # beside a distant target, rather than beside the actor
    hp: int
    effects: tuple[EffectSnapshot, ...]


@final
class Snapshot:
    """The actor comes first, then any target. `creatures[n]` stands for `fighters[n]`."""

    def __init__(
        self, fighters: list[Fighter], creatures: tuple[CreatureSnapshot, ...], counters: Counters
    ) -> None:
        self.fighters = fighters
        self.creatures = creatures
        self.counters = counters  # the actor's


def effect_snapshot(effect: Effect, source: int = -1) -> EffectSnapshot:
    condition, held = effect.condition, relevant_held(effect)
    difficulty = effect.difficulty if condition.abilities else 0
    return EffectSnapshot(
        condition, effect.level, held, difficulty, effect.note, effect.tick, source
    )


def relevant_held(effect: Effect) -> int:
    """The number that it holds, if anything could read that; else 0."""
    condition = effect.condition
    if not effect.held or condition.abilities or condition.aura is not None:
        return effect.held
    return effect.held if any(each.amount is not None for each in condition.modifiers) else 0


def restored(snapshot: EffectSnapshot) -> Effect:
    condition, level, held, difficulty, note, tick, source = snapshot
    effect = Effect(condition, source, (), level, -1, difficulty, note, tick=tick)
    effect.held = held
    return effect


def at_level(effect: EffectSnapshot, level: int) -> EffectSnapshot:
    return effect if effect.level == level else effect._replace(level=level)


def fresh_creature(
    sheet: Sheet, friendly: bool, effects: tuple[EffectSnapshot, ...] = ()
) -> CreatureSnapshot:
    return CreatureSnapshot(sheet, friendly, False, USUAL_HP, effects)


def snapshot_for(
    fight: Fight, candidate: Candidate, actor: Fighter, target: Fighter, stand_in: Sheet
) -> Snapshot | None:
    """None if the candidate would work as it does between two fresh creatures."""
    inputs = candidate.inputs
    if not (inputs.always or _has_an_input(inputs, actor) or _has_an_input(inputs, target)):
        return None
    parties = [actor] if candidate.unaimed else [actor, target]
    others: list[Fighter] = []
    if inputs.others or inputs.areas:
        effect = None if candidate.ability is None else effect_granting(actor, candidate.ability)
        centre = target if candidate.is_charge else actor
        others = third_parties(inputs, Scope(fight, actor, target, effect), centre, inputs.areas)
    return take_snapshot(fight, inputs, parties, others, stand_in, len(parties))


def _has_an_input(inputs: AbilityInputs, fighter: Fighter) -> bool:
    return any(_is_input(inputs, each) for each in fighter.effects)


def _is_input(inputs: AbilityInputs, effect: Effect) -> bool:
    condition = effect.condition
    if condition.kind == TRAIT:  # the sheet brings it
        return False
    if condition.id in inputs.conditions or not inputs.needs.isdisjoint(condition.flags):
        return True
    return inputs.any_condition and condition.kind != AURA


def third_parties(
    inputs: AbilityInputs, scope: Scope, centre: Fighter, areas: list[Area]
) -> list[Fighter]:
    """Whom an ability picks or catches besides its target, as far as its user knows."""
    fight, actor, target = scope.fight, scope.user, scope.target
    found: list[Fighter] = []
    for who, metres in inputs.others:
        found += [
            each for each in pick(who, scope) if metres < 0.0 or fight.reaches(target, each, metres)
        ]
    for area in areas:
        found += fight.foes(actor)[:2] if fight.grid is None else []
        found += caught_in_area(fight, centre, area, target.square)
    return [each for each in found if each.hp > 0 and fight.knows_of(actor, each)]


def take_snapshot(
    fight: Fight,
    inputs: AbilityInputs,
    parties: list[Fighter],
    others: list[Fighter],
    stand_in: Sheet,
    own_sheets: int,
) -> Snapshot:
    """So that few snapshots differ, only the first `own_sheets` creatures keep their sheet."""
    actor, fighters = parties[0], parties.copy()
    target = parties[1] if len(parties) > 1 else NOBODY
    ranked = {
        (each.side == actor.side, _is_far(fight, actor, target, each), each.id) for each in others
    }
    far = [False] * len(parties)
    for _, is_far, id in sorted(ranked):
        if fight.fighters[id] not in parties and len(fighters) < _MOST_CREATURES:
            fighters.append(fight.fighters[id])
            far.append(is_far)
    creatures: list[CreatureSnapshot] = []
    for place, each in enumerate(fighters):
        itself = place < own_sheets or inputs.tags or each.has(SUMMONED)
        hp = _rounded_hp(inputs, each, place == 0) if place < len(parties) else USUAL_HP
        sheet = each.first_sheet if itself else stand_in
        effects = _input_effects(inputs, each, fighters)
        creatures.append(CreatureSnapshot(sheet, each.side == actor.side, far[place], hp, effects))
    counters = [(name, min(most, actor.count(name))) for name, most in inputs.counters.items()]
    return Snapshot(fighters, tuple(creatures), tuple(counters))


def _is_far(fight: Fight, actor: Fighter, target: Fighter, one: Fighter) -> bool:
    if target is NOBODY or fight.distance(actor, target) <= 1:
        return False
    return fight.distance(one, target) < fight.distance(one, actor)


def _input_effects(
    inputs: AbilityInputs, bearer: Fighter, fighters: list[Fighter]
) -> tuple[EffectSnapshot, ...]:
    found: list[EffectSnapshot] = []
    for effect in bearer.effects:
        if _is_input(inputs, effect):
            sources = [place for place, each in enumerate(fighters) if each.id == effect.source]
            found.append(effect_snapshot(effect, sources[0] if sources else -1))
    return tuple(found)


def _rounded_hp(inputs: AbilityInputs, fighter: Fighter, is_actor: bool) -> int:
    """Up to the next threshold that the ability tests, or to a quarter if it counts them."""
    counted = inputs.own_hp and is_actor
    if not (counted or inputs.hp_thresholds):
        return USUAL_HP
    most = fighter.first_sheet.hp
    levels = [most * f.number // f.out_of if f.out_of else f.number for f in inputs.hp_thresholds]
    if counted:
        levels += [most * quarter // _QUARTERS for quarter in range(1, _QUARTERS)]
    return max(1, min([most, *[level for level in levels if level >= fighter.hp]]))
