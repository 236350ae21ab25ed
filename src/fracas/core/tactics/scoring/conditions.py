"""The score of a condition to its bearer, found by playing its turns with it and without.

Here the bearer is always the matchup's target. A `nested` effect is one that another effect gives.
"""

from typing import Final, NamedTuple

from fracas.core.play.raising_events import notify
from fracas.core.rules.conditions import cure
from fracas.core.rules.ongoing_damage import take_ongoing_damage
from fracas.core.state import event_kinds
from fracas.core.state.conditions import (
    ENDS_ON_DAMAGE,
    INVISIBLE,
    MODIFIER,
    NO_ACTION,
    NO_MOVEMENT,
    UNTARGETABLE,
    Condition,
)
from fracas.core.state.fighter import NOBODY
from fracas.core.state.modifiers import SPEED
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.change_recorder import CreatureChange, EffectChange
from fracas.core.tactics.estimating.circumstances import ACTOR, TARGET, effect_on
from fracas.core.tactics.estimating.estimate import Estimate
from fracas.core.tactics.estimating.estimate_cache import EstimateCache
from fracas.core.tactics.estimating.estimator import usual_band
from fracas.core.tactics.estimating.matchups import Matchup, Repertoire
from fracas.core.tactics.estimating.rough_odds import RoughForks
from fracas.core.tactics.estimating.sandbox import SandboxContext, build_sandbox, fill_budgets
from fracas.core.tactics.estimating.snapshots import (
    EffectSnapshot,
    at_level,
    fresh_creature,
    restored,
)

IMMOBILISED: Final = 0.3  # of its turn, for one that needs to move and cannot
_ATTACKS_TAKEN: Final = 1.5  # by a creature that is being fought, in a round
_UNTARGETABLE_FACTOR: Final = 0.5  # on the attacks that it takes: others take them instead
_UNMEASURED: Final = 0.2  # of its turn, for a game's condition that shows in no attack
_UNMEASURED_CUSTOM: Final = 0.01  # the same for a user's, whose whole working can be run
_MOST_TURNS: Final = 3  # of a condition that count
_UNSPENT: Final = 0.5  # of what spending it will gain, so that spending beats hoarding
_MOST_STACKS: Final = 5
_GIVEN_AGAIN: Final = 0.4  # of a nested effect, as each time overlaps the last
_REGAINED: Final = 0.5  # of an HP, as there may be none to regain


class _OnOneAttack(NamedTuple):
    """What an effect does to one attack by its bearer, or on it."""

    damage_factor: float
    other_gain: float  # to the bearer
    stay_chance: float  # that the effect outlasts the attack


def condition_score(
    cache: EstimateCache, matchup: Matchup, change: EffectChange, nested: bool = False
) -> float:
    after = _level_score(cache, matchup, change, change.after, nested)
    return after - _level_score(cache, matchup, change, change.before, nested)


def _level_score(
    cache: EstimateCache, matchup: Matchup, change: EffectChange, level: int, nested: bool
) -> float:
    if not level:
        return 0.0
    effect = at_level(change.effect, level)
    key = (matchup.actor.sheet, matchup.target.sheet, effect, change.turns, nested)
    score = cache.condition_scores.get(key)
    if score is None:
        score = _score(cache, matchup, effect, change.turns, nested)
        cache.condition_scores.put(key, score)
    return score


def _score(
    cache: EstimateCache, matchup: Matchup, effect: EffectSnapshot, turns: int, nested: bool
) -> float:
    condition, bearer, foe = effect.condition, matchup.target, matchup.actor
    deals = per_round = once = 0.0
    stay_chance = 1.0  # over a round

    if NO_ACTION not in condition.flags:
        best = [matchup.target_attack]
        attacks = best if condition.harmful else bearer.at_will or best
        made = max([_on_attack(cache, matchup, each, ACTOR, effect, nested) for each in attacks])
        deals = matchup.target_deals * made.damage_factor
        per_round, stay_chance = made.other_gain, made.stay_chance

    taken = _on_attack(cache, matchup, matchup.actor_attack, TARGET, effect, nested)
    factor, stay_chance = taken.damage_factor, stay_chance * taken.stay_chance
    if INVISIBLE in condition.flags or UNTARGETABLE in condition.flags:
        factor *= _UNTARGETABLE_FACTOR
    spared = taken.other_gain - matchup.actor_deals * (factor - 1.0)
    per_round += deals - matchup.target_deals + _ATTACKS_TAKEN * spared
    if _slows(condition) and not matchup.target_attack.ranged:
        per_round -= IMMOBILISED * deals

    if effect.tick is not None or condition.abilities:
        per_round += _passive_gain(cache, matchup, effect, nested, ending=False)
        once = _passive_gain(cache, matchup, effect, nested, ending=True)
    for candidate in cache.granted_by(condition, bearer):
        gain = _ability_gain(cache, bearer, foe, candidate, effect, ACTOR)
        if candidate.limited:
            once += gain
        else:
            per_round += _UNSPENT * gain
    its_own = _stacks_gain(cache, bearer, foe, effect, ACTOR)
    once += its_own - _stacks_gain(cache, foe, bearer, effect, TARGET)

    if abs(per_round) + abs(once) < 1e-9 and not nested:
        coded = condition.rule != MODIFIER and not (condition.modifiers or condition.source)
        guess = matchup.target_deals * (_UNMEASURED if coded else _UNMEASURED_CUSTOM)
        per_round = -guess if condition.harmful else guess
    brief = bool(condition.spent_by) or ENDS_ON_DAMAGE in condition.flags
    rounds = 1 if brief else max(1, min(turns, _MOST_TURNS))
    return once + per_round * sum([stay_chance**later for later in range(rounds)], 0.0)


def _slows(condition: Condition) -> bool:
    slower = any(m.to == SPEED and (m.bonus < 0 or m.factor < 1.0) for m in condition.modifiers)
    return slower or NO_MOVEMENT in condition.flags


def _on_attack(
    cache: EstimateCache,
    matchup: Matchup,
    attack: Candidate,
    place: int,
    effect: EffectSnapshot,
    nested: bool,
) -> _OnOneAttack:
    """`place` is the bearer's in that attack: ACTOR or TARGET."""
    attacker, own = matchup.target if place == ACTOR else matchup.actor, effect.condition
    circumstance = effect_on(place, restored(effect))
    plain, changed = cache.without_and_with(circumstance, attacker, attack, usual_band(attack))
    gain = _bearer_gain(cache, matchup, _other_changes(changed), place, own, nested)
    gain -= _bearer_gain(cache, matchup, _other_changes(plain), place, own, nested)
    stay_chance = 1.0
    for creature in _other_changes(changed):
        for change in creature.effects:
            if creature.place == place and change.condition.id == own.id and not change.after:
                stay_chance -= change.chance
    return _OnOneAttack(changed.factors_over(plain).damage, gain, stay_chance)


def _other_changes(estimate: Estimate) -> list[CreatureChange]:
    """All but the damage to its target."""
    others = [] if estimate.side_effects is None else estimate.side_effects.creatures
    return others if estimate.target_change is None else [estimate.target_change, *others]


def _bearer_gain(
    cache: EstimateCache,
    matchup: Matchup,
    creatures: list[CreatureChange],
    place: int,
    own: Condition,
    nested: bool,
) -> float:
    """From all that changes but its `own` condition. It has that place among the two."""
    gain = 0.0
    for creature in creatures:
        is_bearer = creature.place == place
        score = _REGAINED * (creature.healing + creature.temporary_hp) - creature.damage
        theirs = matchup if is_bearer else cache.reverse(matchup)
        for change in creature.effects:
            if not nested and (change.condition.id != own.id or not is_bearer):
                score += _GIVEN_AGAIN * change.chance * condition_score(cache, theirs, change, True)
        gain += score if is_bearer else -score
    return gain


def _passive_gain(
    cache: EstimateCache, matchup: Matchup, effect: EffectSnapshot, nested: bool, ending: bool
) -> float:
    """What it does by itself as a round goes by, or as it ends, with a foe beside its bearer."""
    condition = effect.condition

    def play(ctx: SandboxContext, forks: RoughForks) -> None:
        bearer, foe = ctx.fight.fighters[ACTOR], ctx.fight.fighters[TARGET]
        if ending:
            cure(ctx, bearer, condition)
            return
        notify(ctx, event_kinds.ROUND_START, NOBODY)
        take_ongoing_damage(ctx, bearer)
        for each in (bearer, foe):
            notify(ctx, event_kinds.TURN_START, each)
            notify(ctx, event_kinds.TURN_END, each)
        notify(ctx, event_kinds.ROUND_END, NOBODY)

    def gain(effects: tuple[EffectSnapshot, ...]) -> float:
        first = fresh_creature(matchup.target.sheet, True, effects)
        second = fresh_creature(matchup.actor.sheet, False)
        sandbox = build_sandbox(cache.rules, (first, second), False)
        fill_budgets(sandbox)
        changes = cache.recorder.record(sandbox, play, set())
        return _bearer_gain(cache, matchup, changes.creatures, ACTOR, condition, nested)

    return gain((effect._replace(source=TARGET if condition.harmful else ACTOR),)) - gain(())


def _stacks_gain(
    cache: EstimateCache, user: Repertoire, other: Repertoire, effect: EffectSnapshot, place: int
) -> float:
    """What the user's abilities will make of it, on the user (ACTOR) or on the other (TARGET).

    Each stack has its share of a full pile, so that the first is worth having too.
    """
    condition = effect.condition
    full = at_level(effect, max(effect.level, min(condition.stacks_to, _MOST_STACKS)))
    best = 0.0
    for candidate in user.on_turn:
        if condition.id in candidate.inputs.needs and (place == ACTOR or candidate.hostile):
            best = max(best, _ability_gain(cache, user, other, candidate, full, place))
    return _UNSPENT * best * effect.level / full.level


def _ability_gain(
    cache: EstimateCache,
    user: Repertoire,
    other: Repertoire,
    candidate: Candidate,
    effect: EffectSnapshot,
    place: int,
) -> float:
    """How much more an ability does with the effect than its user could do without."""
    ability, matchup = candidate.ability, cache.matchup(user, other.sheet)
    if ability is None or candidate.triggered:
        return 0.0

    def gain(effects: tuple[EffectSnapshot, ...]) -> float:
        first = fresh_creature(user.sheet, True, effects if place == ACTOR else ())
        second = fresh_creature(
            other.sheet, not candidate.hostile, effects if place == TARGET else ()
        )
        creatures = (first,) if candidate.unaimed else (first, second)
        estimate = cache.estimate_among(creatures, candidate, usual_band(candidate))
        temporary = 0.0 if estimate.target_change is None else estimate.target_change.temporary_hp
        damage = estimate.damage if candidate.hostile else 0.0
        return damage + _REGAINED * (estimate.healing + temporary)

    replaces_an_attack = candidate.cost == matchup.actor_attack.cost
    without = matchup.actor_deals / cache.attacks_per_turn(matchup) if replaces_an_attack else 0.0
    if not (ability.consumes or ability.only_if or candidate.granted_by):
        without = max(without, gain(()))
    return max(0.0, gain((effect._replace(source=ACTOR),)) - without)
