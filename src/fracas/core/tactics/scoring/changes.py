"""The score of each thing that can change in a fight, whatever changed it."""

from typing import Final

from fracas.core.play.scope import Scope
from fracas.core.play.who_clauses import has_condition, pick
from fracas.core.state.conditions import SUMMONED, Aura
from fracas.core.state.effects import Zone
from fracas.core.state.fighter import TEMPORARY_HP, UP, Fighter
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.estimating.change_recorder import Changes, CreatureChange, EffectChange
from fracas.core.tactics.estimating.matchups import Matchup
from fracas.core.tactics.estimating.snapshots import EffectSnapshot
from fracas.core.tactics.scoring.conditions import IMMOBILISED, condition_score
from fracas.core.tactics.scoring.hp import (
    HEALING_FACTOR,
    USUAL_WEIGHT,
    damage_score,
    healing_score,
    total_hp,
)
from fracas.core.tactics.turn_state import TurnState

PUSHED: Final = 0.15  # of the target's turn
_PER_SQUARE: Final = 0.01  # of a foe's turn, for each square further from where it would be
_RESOURCE_POINT: Final = 0.5
_LESSER_ACTION: Final = 0.1  # of an attack, for a part of a turn that does not pay for one
_PREREQUISITE: Final = 0.5  # of a turn, for the first marker or summons that an ability needs
_SPENT_STACKS: Final = 0.3  # of what its own were worth gaining: they are there to be spent
_DISMISSED: Final = 0.3  # of what a summons was worth when it came


def changes_score(turn: TurnState, fighters: list[Fighter], changes: Changes) -> float:
    """To the side of whoever plays the turn. `fighters` are those that the sandbox stood for."""
    score = 0.0
    for change in changes.creatures:
        fighter = fighters[change.place]
        if not change.is_empty and turn.knows_of(fighter):
            score += turn.sign(fighter) * creature_change_score(turn, fighter, change)
    return score + _summons_and_markers_score(turn, changes)


def _summons_and_markers_score(turn: TurnState, changes: Changes) -> float:
    actor, needs, score = turn.actor, turn.repertoire.needs, 0.0
    for summons, count in changes.summons.items():
        if summons.acts:
            score += count * _summons_score(turn, summons.sheet, summons.turns)
        elif SUMMONED.id in needs:
            owned = sum(
                [e.alive and has_condition(e, SUMMONED.id, actor.id) for e in turn.fight.fighters]
            )
            score += count * _prerequisite_score(turn) / (1 + owned)
    for zone in changes.zones:
        own = (actor.id, zone.name)
        if zone.name in needs and all((each.source, each.name) != own for each in turn.fight.zones):
            score += _prerequisite_score(turn)
    return score


def _prerequisite_score(turn: TurnState) -> float:
    return _PREREQUISITE * USUAL_WEIGHT * turn.as_target(turn.actor).target_deals


def _summons_score(turn: TurnState, sheet: Sheet, turns: int) -> float:
    deals = turn.estimates.matchup(turn.repertoire, sheet).target_deals
    return USUAL_WEIGHT * deals * turns + sheet.hp / 2


def creature_change_score(turn: TurnState, fighter: Fighter, change: CreatureChange) -> float:
    """To the creature itself."""
    matchup = turn.as_target(fighter)
    score, deals = 0.0, matchup.target_deals
    if change.healing > 0.0:
        score += healing_score(turn, fighter, change.healing)
    if change.damage > 0.0:
        score -= damage_score(change.damage, change.damage_chance, total_hp(fighter), deals)
    if change.temporary_hp > 0.0:
        has = fighter.count(TEMPORARY_HP)
        if change.temporary_hp > 2 * has:
            score += HEALING_FACTOR * (change.temporary_hp - has)
    if change.move_chance > 0.0 and fighter.side != turn.side:
        further = -change.squares_away if matchup.target_attack.ranged else change.squares_away
        score -= deals * (PUSHED * change.move_chance + _PER_SQUARE * further)
    if change.leave_chance > 0.0:
        score -= change.leave_chance * _DISMISSED * _summons_score(turn, fighter.first_sheet, 2)
    for counter, more in change.counters.items():
        score += _counter_score(turn, matchup, fighter, counter, more)
    for effect in change.effects:
        score += effect.chance * effect_score(turn, matchup, fighter, effect)
    return score


def _counter_score(
    turn: TurnState, matchup: Matchup, fighter: Fighter, counter: str, more: float
) -> float:
    if counter not in turn.fight.game.budget:
        room = fighter.stat(counter) - fighter.count(counter)
        return _RESOURCE_POINT * more if more <= room + 1e-6 else 0.0
    attacks = turn.estimates.attacks_per_turn(turn.estimates.reverse(matchup))
    attack = USUAL_WEIGHT * matchup.target_deals / attacks
    pays_for_one = counter == turn.tactics.counter_for(matchup.target_attack.cost)
    if fighter.id not in turn.fight.actors or not pays_for_one:
        return _LESSER_ACTION * attack * more
    return attack * more if fighter is not turn.actor or turn.can_reach_a_foe() else 0.0


def effect_score(turn: TurnState, matchup: Matchup, bearer: Fighter, change: EffectChange) -> float:
    """To its bearer, who is the matchup's target."""
    condition, before, after = change.condition, change.before, change.after
    if not before and not condition.stacks_to and has_condition(bearer, condition.id):
        return 0.0
    if not change.turns and not condition.harmful and not turn.can_still_attack():
        return 0.0
    score = USUAL_WEIGHT * condition_score(turn.estimates, matchup, change)
    if after < before and bearer is turn.actor and condition.id in turn.repertoire.needs:
        score *= _SPENT_STACKS
    if condition.aura is not None and (before == 0 or after == 0):
        aura = _aura_score(turn, bearer, change.effect, condition.aura, change.turns)
        score += aura if after else -aura
    return score


def _aura_score(
    turn: TurnState, owner: Fighter, effect: EffectSnapshot, aura: Aura, turns: int
) -> float:
    """To its owner, from those who stand in it now."""
    if aura.gives is None:
        return 0.0
    given = EffectSnapshot(aura.gives, effect.level, effect.held, effect.difficulty, "", None, -1)
    score, change = 0.0, EffectChange(given, 0, effect.level, turns)
    for each in pick(aura.who, Scope(turn.fight, owner)):
        if each.status == UP and turn.knows_of(each):
            gain = effect_score(turn, turn.as_target(each), each, change)
            score += gain if each.side == owner.side else -gain
    return score


def terrain_score(turn: TurnState, fighter: Fighter, zone: Zone) -> float:
    """To one who is in it: a wall or rough ground holds up a walker, and a cloud a shooter."""
    matchup = turn.as_target(fighter)
    attack = matchup.target_attack
    if attack.ranged:
        hindered = zone.opaque
    else:
        others = turn.fight.foes(fighter)
        engaged = any(turn.fight.distance(fighter, each) <= attack.reach for each in others)
        hindered = (zone.wall or zone.difficult) and not engaged
    return -IMMOBILISED * USUAL_WEIGHT * matchup.target_deals if hindered else 0.0
