"""The score of using a candidate on one creature, to harm it or to help it."""

from typing import Final

from fracas.core.state.fighter import DOWN, Fighter
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.estimate import Estimate
from fracas.core.tactics.estimating.estimator import NEAR
from fracas.core.tactics.estimating.matchups import Situation
from fracas.core.tactics.estimating.snapshots import Snapshot, snapshot_for
from fracas.core.tactics.scoring.changes import changes_score, creature_change_score, terrain_score
from fracas.core.tactics.scoring.hp import LIFE, damage_score, healing_score, total_hp
from fracas.core.tactics.turn_state import TurnState

_ENDLESS_ZONE_TURNS: Final = 2
_LONG_FIGHT: Final = 4  # rounds


def attack_score(
    turn: TurnState,
    candidate: Candidate,
    target: Fighter,
    situation: Situation,
    band: int,
    side_effects: bool = True,
) -> float:
    """What the target stands to lose."""
    snapshot = _snapshot(turn, candidate, target)
    estimate = turn.estimates.full_estimate(situation, candidate, band, snapshot)
    deals = situation.matchup.target_deals
    if target.status == DOWN:
        return estimate.damage_chance * (1.0 + deals)
    if not estimate.damage and _only_puts_off_the_end(turn, candidate, situation):
        return 0.0
    score = damage_score(estimate.damage, estimate.damage_chance, total_hp(target), deals)
    if estimate.healing:
        score -= healing_score(turn, target, estimate.healing)
    if estimate.target_change is not None:
        gain = creature_change_score(turn, target, estimate.target_change)
        score -= estimate.change_factor * gain
    if estimate.side_effects is None:
        return score
    score = -_with_its_zone(turn, candidate, target, estimate, -score)
    return score + _side_effects_score(turn, target, estimate, snapshot) if side_effects else score


def _only_puts_off_the_end(turn: TurnState, candidate: Candidate, situation: Situation) -> bool:
    """In a long fight, a harmless act that never runs out gives way to a blow every other round."""
    round, matchup = turn.fight.round, situation.matchup
    instead = candidate.cost == matchup.actor_attack.cost and matchup.actor_deals > 0.0
    return instead and not candidate.limited and round >= _LONG_FIGHT and round % 2 == 0


def help_score(
    turn: TurnState, candidate: Candidate, target: Fighter, side_effects: bool = True
) -> float:
    """What the target stands to gain."""
    matchup = turn.against(target)
    deals = matchup.target_deals
    if target.status == DOWN and not candidate.heals and not candidate.unaimed:
        return 0.0
    if target.status == DOWN and candidate.heals:
        estimate = turn.estimates.rescue(matchup, candidate, target)
        score = estimate.healing + estimate.rescue_chance * (LIFE + 2.0 * deals)
        return score * turn.tactics.rescue_factor(turn, target)
    snapshot = _snapshot(turn, candidate, target)
    estimate = turn.estimates.full_estimate(matchup.plain, candidate, NEAR, snapshot)
    score = healing_score(turn, target, estimate.healing)
    if estimate.damage:
        score -= damage_score(estimate.damage, estimate.damage_chance, total_hp(target), deals)
    if estimate.target_change is not None:
        score += creature_change_score(turn, target, estimate.target_change)
    if estimate.side_effects is None:
        return score
    score = _with_its_zone(turn, candidate, target, estimate, score)
    return score + _side_effects_score(turn, target, estimate, snapshot) if side_effects else score


def side_effects_score(turn: TurnState, candidate: Candidate, target: Fighter) -> float:
    """What comes of a use only once, however many it catches besides this target."""
    snapshot = _snapshot(turn, candidate, target)
    estimate = turn.estimates.full_estimate(turn.against(target).plain, candidate, NEAR, snapshot)
    return _side_effects_score(turn, target, estimate, snapshot)


def _snapshot(turn: TurnState, candidate: Candidate, target: Fighter) -> Snapshot | None:
    if not candidate.inputs.anything:
        return None
    return snapshot_for(turn.fight, candidate, turn.actor, target, turn.repertoire.dummy)


def _side_effects_score(
    turn: TurnState, target: Fighter, estimate: Estimate, snapshot: Snapshot | None
) -> float:
    if estimate.side_effects is None:
        return 0.0
    fighters = [turn.actor, target] if snapshot is None else snapshot.fighters
    return changes_score(turn, fighters, estimate.side_effects)


def _with_its_zone(
    turn: TurnState, candidate: Candidate, target: Fighter, estimate: Estimate, gain: float
) -> float:
    """The target's gain, over the turns that it spends in the zone that an area leaves."""
    if estimate.side_effects is None or candidate.area is None or not estimate.side_effects.zones:
        return gain
    fight, zone = turn.fight, estimate.side_effects.zones[0]
    covered = any(each.name == zone.name and fight.is_in(target, each) for each in fight.zones)
    if covered:  # where zones of one ability overlap, only one counts
        return gain / 2 if estimate.damages_at_once else 0.0
    lasts = zone.last_round - 1 if zone.last_round else _ENDLESS_ZONE_TURNS
    turns = min(candidate.zone_turns, lasts) if zone.steps else 1
    return gain * turns + terrain_score(turn, target, zone)
