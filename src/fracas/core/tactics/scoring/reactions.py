"""The score of a reaction: what it changes, what it does to its event, and what it uses up."""

from typing import Final

from fracas.core.play.events import Event, Listener
from fracas.core.play.questions import Question
from fracas.core.rules.limited_uses import ROUND, TURN, uses_left
from fracas.core.state import event_kinds
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.sheet import Ability
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.change_recorder import MOST_TURNS, EffectChange
from fracas.core.tactics.estimating.circumstances import ACTOR, TARGET, effect_on
from fracas.core.tactics.estimating.estimator import band_between
from fracas.core.tactics.estimating.reaction_estimator import (
    UNCHANGED,
    EventChange,
    ReactionEstimator,
)
from fracas.core.tactics.estimating.snapshots import EffectSnapshot, restored
from fracas.core.tactics.scoring.changes import (
    PUSHED,
    changes_score,
    creature_change_score,
    effect_score,
)
from fracas.core.tactics.scoring.hp import (
    USUAL_WEIGHT,
    damage_score,
    healing_score,
    hp_weight,
    rolled_damage_score,
    total_hp,
)
from fracas.core.tactics.turn_state import TurnState

# Parts of a foe's turn.
_LAST_USE: Final = 0.6  # what the last use before a rest is kept for
_ANY_USE: Final = 0.15  # and any other, however many are left
_RESOURCE: Final = 0.25  # for what costs one
_UNMEASURED: Final = 0.5  # for a reaction of the game that has no odds

_SAVE_AT_STAKE: Final = 0.5  # of an ability's mean score, either way


def reaction_score(turn: TurnState, candidate: Candidate, listener: Listener) -> float:
    """Of a triggered ability to its owner's side, whatever it costs."""
    estimator = ReactionEstimator(turn.fight, candidate, listener, turn.repertoire.dummy)
    estimate, fighters = turn.estimates.reaction(estimator), estimator.snapshot.fighters
    score, event = changes_score(turn, fighters, estimate.changes), listener.event
    if candidate.inputs.changes_event:
        for change, chance in estimate.event_changes.items():
            whom = event.whom if change.new_target < 0 else fighters[change.new_target]
            score += chance * _event_score(turn, event, whom, change)
        score -= _event_score(turn, event, event.whom, UNCHANGED)
    return score


def reaction_cost(turn: TurnState, candidate: Candidate, ability: Ability) -> float:
    """The score that it must beat: higher, the sooner it runs out."""
    cost = turn.tactics.off_turn_penalty(turn, candidate.cost)
    if candidate.limited:
        foe_turn = USUAL_WEIGHT * turn.as_target(turn.actor).actor_deals
        if candidate.stock and ability.per not in (TURN, ROUND):
            cost += foe_turn * max(_ANY_USE, _LAST_USE / max(1, uses_left(turn.actor, ability)))
        elif not candidate.stock and not ability.consumes:
            cost += foe_turn * _RESOURCE
    return cost


def _event_score(turn: TurnState, event: Event, whom: Fighter, change: EventChange) -> float:
    """What is still to come of the event, for the side of whoever plays."""
    kind, sign, cancelled = event.kind, turn.sign(whom), change.cancelled
    amount = event.total + change.extra_amount
    if kind is event_kinds.HEALING:
        return 0.0 if cancelled else sign * healing_score(turn, whom, amount)
    if event.harm is not None:
        return -sign * rolled_damage_score(turn, whom, amount, event.harm.type)
    if kind is event_kinds.PUSHING:
        return 0.0 if cancelled else -sign * PUSHED * turn.as_target(whom).target_deals
    if kind is event_kinds.GAINING:
        return 0.0 if cancelled else sign * _gained_condition_score(turn, event)
    if event.who.id < 0 or whom.id < 0:
        return 0.0
    if kind is event_kinds.USING and "helpful" in event.tags:
        return 0.0 if cancelled else sign * USUAL_WEIGHT * turn.as_target(event.who).target_deals
    mean, chance = _incoming_attack(turn, event, whom, change.roll_effects)
    if kind is event_kinds.SAVED or kind is event_kinds.FAILED_SAVE:
        failed = (kind is event_kinds.FAILED_SAVE) != cancelled
        share = 1.0 if change.rerolled else 1.0 + (_SAVE_AT_STAKE if failed else -_SAVE_AT_STAKE)
    elif cancelled or (kind is event_kinds.MISSING and not change.rerolled):
        share = 0.0
    else:
        share = 1.0 / chance if kind is event_kinds.HITTING and not change.rerolled else 1.0
    return -sign * mean * share * change.factor


def _gained_condition_score(turn: TurnState, event: Event) -> float:
    fight, id, matchup = turn.fight, event.tags[0], turn.as_target(event.whom)
    condition = fight.conditions.get(id) or fight.game.conditions.get(id)
    if condition is None:  # one written on the spot
        return matchup.target_deals * (-1.0 if "harmful" in event.tags else 1.0)
    effect = EffectSnapshot(condition, event.amount, 0, 0, "", None, -1)
    change = EffectChange(effect, 0, event.amount, MOST_TURNS // 2)
    return effect_score(turn, matchup, event.whom, change)


def _incoming_attack(
    turn: TurnState, event: Event, target: Fighter, roll_effects: tuple[EffectSnapshot, ...]
) -> tuple[float, float]:
    """What the attack or the ability costs its target on average, and the chance that it lands."""
    cache, attacker = turn.estimates, event.who
    repertoire = cache.repertoire(attacker)
    attack = repertoire.attack_tagged(event.tags)
    situation = cache.situation(repertoire, attacker, target)
    roller = TARGET if event.kind is event_kinds.SAVING else ACTOR
    for effect in roll_effects:
        situation.circumstances.append(effect_on(roller, restored(effect)))
    estimate = cache.estimate(situation, attack, band_between(turn.fight, attacker, target, attack))
    deals = turn.as_target(target).target_deals
    score = damage_score(estimate.damage, estimate.damage_chance, total_hp(target), deals)
    if estimate.target_change is not None:
        gain = creature_change_score(turn, target, estimate.target_change)
        score -= estimate.change_factor * gain
    return score, max(estimate.damage_chance, estimate.effect_chance) or 1.0


def defence_score(turn: TurnState, question: Question, option: str) -> float:
    """By the odds of the attack with it and without, if it is one of the game's `defences`."""
    fight, who, attacker, cache = turn.fight, turn.actor, question.whom, turn.estimates
    matchup = turn.as_target(who)
    if attacker is NOBODY or option not in fight.game.defences:
        return _UNMEASURED * matchup.actor_deals
    repertoire = cache.repertoire(attacker)
    attack = repertoire.attack_named(question.what)
    situation = cache.situation(repertoire, attacker, who)
    band = band_between(fight, attacker, who, attack)
    plain = cache.estimate(situation, attack, band)
    defended = cache.estimate(situation, attack, band, option)
    spared = plain.damage - defended.damage + defended.damage_to_actor
    if _has_hit(question) and plain.damage_chance > 0.0:
        spared = min(spared / plain.damage_chance, float(question.amount))
    return spared * hp_weight(matchup.target_deals, total_hp(who))


def _has_hit(question: Question) -> bool:
    return any(c.listener is not None and c.listener.event.harm for c in question.choices)
