"""Cached estimates. Each depends on its key alone, whichever fight first asked for it.

Only a plain matchup, and each circumstance by itself, is run in the sandbox. Several circumstances
multiply, as there are too many ways to mix them.
"""

from dataclasses import replace
from typing import Final, final

from fracas.core.cache import Cache
from fracas.core.state.conditions import MODIFIER, TRAIT, Condition
from fracas.core.state.effects import Effect, Zone
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.ability_inputs import AbilityInputs
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.circumstances import (
    ACTOR,
    TARGET,
    Circumstance,
    counter_at,
    effect_on,
    holding,
)
from fracas.core.tactics.estimating.estimate import Estimate, Factors
from fracas.core.tactics.estimating.estimator import (
    NEAR,
    classify,
    estimate_in,
    estimate_zone_damage,
    fresh_creatures,
    knock_target_down,
    sandbox_for,
    usual_band,
)
from fracas.core.tactics.estimating.matchups import Matchup, Repertoire, Situation
from fracas.core.tactics.estimating.reaction_estimator import ReactionEstimate, ReactionEstimator
from fracas.core.tactics.estimating.sheet_hooks import SheetHooks
from fracas.core.tactics.estimating.snapshots import Counters, CreatureSnapshot, Snapshot

_CAPACITY: Final = 20_000  # of each table
_REPERTOIRE_WEIGHT: Final = 20  # in matchups
_RULE_SETS: Final = 4


@final
class EstimateCache:
    """All that is known under one set of house rules."""

    def __init__(self, hooks: SheetHooks, fight: Fight) -> None:
        self.rules = Fight(
            fight.game, "", fight.options.copy(), {}, fight.square_metres, fight.grid
        )
        self.recorder = hooks.new_recorder()
        self._hooks = hooks
        self._game_conditions = frozenset(fight.game.conditions.values()) - hooks.ignored_conditions
        self._repertoires: Cache[Sheet, Repertoire] = Cache(_CAPACITY)
        self._estimates: Cache[object, Estimate] = Cache(_CAPACITY)
        self._factors: Cache[object, Factors] = Cache(_CAPACITY)
        self._reactions: Cache[object, ReactionEstimate] = Cache(_CAPACITY)
        self._zone_damage: Cache[object, float] = Cache(_CAPACITY)
        self.condition_scores: Cache[object, float] = Cache(_CAPACITY)

    def __repr__(self) -> str:
        return f"<EstimateCache for {self.rules.game.id!r}>"

    # Sheets

    def repertoire(self, fighter: Fighter) -> Repertoire:
        return self._repertoire(fighter.first_sheet)

    def _repertoire(self, sheet: Sheet) -> Repertoire:
        repertoire = self._repertoires.get(sheet)
        if repertoire is None:
            repertoire = Repertoire(self.rules, sheet, self._candidates(sheet))
            self._repertoires.put(sheet, repertoire, _REPERTOIRE_WEIGHT)
        return repertoire

    def _candidates(self, sheet: Sheet) -> list[Candidate]:
        candidates = self._hooks.candidates(self.rules, sheet)
        classify(self.rules, self.recorder, sheet, candidates)
        return candidates

    def granted_by(self, condition: Condition, bearer: Repertoire) -> list[Candidate]:
        """The game's tactics see a condition's abilities as those of a sheet that has no other."""
        if not condition.abilities:
            return []
        found = bearer.by_condition.get(condition)
        if found is None:
            sheet = replace(bearer.sheet, abilities=condition.abilities, triggered=())
            found = [
                each for each in self._candidates(sheet) if each.ability in condition.abilities
            ]
            known = len(bearer.candidates) + sum(len(each) for each in bearer.by_condition.values())
            for place, candidate in enumerate(found):
                candidate.index, candidate.granted_by = known + place, condition
                candidate.inputs = AbilityInputs(candidate.ability, condition)
            bearer.by_condition[condition] = found
            self._repertoires.charge(len(found))
        return found

    def matchup(self, actor: Repertoire, target: Sheet) -> Matchup:
        matchup = actor.matchups.get(target)
        if matchup is None:
            matchup = Matchup(actor, self._repertoire(target))
            matchup.actor_attack, matchup.actor_deals = self._best_attack(actor, target)
            matchup.target_attack, matchup.target_deals = self._best_attack(
                matchup.target, actor.sheet
            )
            actor.matchups[target] = matchup
            self._repertoires.charge(1)
        return matchup

    def _best_attack(self, actor: Repertoire, target: Sheet) -> tuple[Candidate, float]:
        best, most = actor.candidates[0], 0.0
        for candidate in actor.at_will:
            damage = self._plain(actor.sheet, target, candidate, usual_band(candidate), "").damage
            damage *= self._hooks.uses_per_turn(actor.sheet, candidate)
            if damage > most:
                best, most = candidate, damage
        return best, most

    def reverse(self, matchup: Matchup) -> Matchup:
        return self.matchup(matchup.target, matchup.actor.sheet)

    def attacks_per_turn(self, matchup: Matchup) -> float:
        return self._hooks.uses_per_turn(matchup.actor.sheet, matchup.actor_attack)

    # Situations

    def situation(self, repertoire: Repertoire, actor: Fighter, target: Fighter) -> Situation:
        found: list[Circumstance] = []
        if actor.sheet is repertoire.sheet and actor.held != repertoire.held:
            found.append(holding(actor.held))
        for counter in self._hooks.roll_counters:
            if count := actor.count(counter):
                found.append(counter_at(counter, count))
        for effect in actor.effects:
            if self._may_change_rolls(effect, target):
                found.append(effect_on(ACTOR, effect))
        for effect in target.effects:
            if self._may_change_rolls(effect, actor):
                found.append(effect_on(TARGET, effect))
        return Situation(self.matchup(repertoire, target.first_sheet), found)

    def with_counter(self, situation: Situation, counter: str, count: int) -> Situation:
        """The same situation, were the actor's counter at that."""
        return Situation(situation.matchup, [*situation.circumstances, counter_at(counter, count)])

    def _may_change_rolls(self, effect: Effect, other: Fighter) -> bool:
        condition = effect.condition
        if effect.about >= 0 and effect.about != other.id:
            return False
        if condition.modifiers or condition.abilities or condition.rule == MODIFIER:
            return condition.kind != TRAIT
        return condition in self._game_conditions

    # Estimates

    def estimate(
        self, situation: Situation, candidate: Candidate, band: int, defence: str = ""
    ) -> Estimate:
        """`defence` is one of the game's `defences`, which the target then takes."""
        actor, target = situation.matchup.actor, situation.matchup.target
        estimate = self._plain(actor.sheet, target.sheet, candidate, band, defence)
        for each in situation.circumstances:
            estimate = estimate.times(self._factors_of(each, actor, candidate, band, defence))
        return estimate

    def full_estimate(
        self, situation: Situation, candidate: Candidate, band: int, snapshot: Snapshot | None
    ) -> Estimate:
        """As `estimate`, with all else that its ability depends on."""
        if snapshot is None and candidate.granted_by is None:
            return self.estimate(situation, candidate, band)
        actor, target = situation.matchup.actor, situation.matchup.target
        if snapshot is None:
            return self._plain(actor.sheet, target.sheet, candidate, band, "")
        estimate = self.estimate_among(snapshot.creatures, candidate, band, snapshot.counters)
        if candidate.granted_by is None:
            in_snapshot = candidate.inputs.conditions
            for each in situation.circumstances:
                if each.effect is None or each.effect.condition.id not in in_snapshot:
                    estimate = estimate.times(self._factors_of(each, actor, candidate, band, ""))
        return estimate

    def estimate_among(
        self,
        creatures: tuple[CreatureSnapshot, ...],
        candidate: Candidate,
        band: int,
        counters: Counters = (),
    ) -> Estimate:
        key = (creatures, candidate, band, counters)
        estimate = self._estimates.get(key)
        if estimate is None:
            sandbox = sandbox_for(self.rules, creatures, candidate, band, counters)
            estimate = self._estimates.put(key, estimate_in(sandbox, self.recorder, candidate))
        return estimate

    def without_and_with(
        self,
        circumstance: Circumstance,
        actor: Repertoire,
        candidate: Candidate,
        band: int,
        defence: str = "",
    ) -> tuple[Estimate, Estimate]:
        """Both are on the actor's dummy, and serve for every target."""
        key = (circumstance, candidate, band, defence)
        changed = self._estimates.get(key)
        if changed is None:
            sandbox = self._sandbox(actor.sheet, actor.dummy, candidate, band)
            circumstance.apply(sandbox)
            changed = estimate_in(sandbox, self.recorder, candidate, defence)
            self._estimates.put(key, changed)
        return self._plain(actor.sheet, actor.dummy, candidate, band, defence), changed

    def rescue(self, matchup: Matchup, candidate: Candidate, dying: Fighter) -> Estimate:
        """What the candidate does for a creature that is down."""
        counters = tuple([(name, dying.count(name)) for name in self._hooks.rescue_counters])
        key = (matchup.target.sheet, candidate, counters)
        estimate = self._estimates.get(key)
        if estimate is None:
            sandbox = self._sandbox(matchup.actor.sheet, matchup.target.sheet, candidate, NEAR)
            knock_target_down(sandbox, candidate).counters.update(dict(counters))
            estimate = self._estimates.put(key, estimate_in(sandbox, self.recorder, candidate))
        return estimate

    def reaction(self, estimator: ReactionEstimator) -> ReactionEstimate:
        key = estimator.key()
        estimate = self._reactions.get(key)
        if estimate is None:
            estimate = self._reactions.put(key, estimator.estimate(self.rules, self.recorder))
        return estimate

    def zone_damage(self, zone: Zone, maker: Sheet, victim: Sheet) -> float:
        key = (zone.ability, zone.difficulty, zone.held, maker, victim)
        damage = self._zone_damage.get(key)
        if damage is None:
            damage = estimate_zone_damage(self.rules, self.recorder, zone, maker, victim)
            self._zone_damage.put(key, damage)
        return damage

    def _plain(
        self, actor: Sheet, target: Sheet, candidate: Candidate, band: int, defence: str
    ) -> Estimate:
        key = (target, candidate, band, defence)  # a candidate belongs to one sheet
        estimate = self._estimates.get(key)
        if estimate is None:
            sandbox = self._sandbox(actor, target, candidate, band)
            estimate = estimate_in(sandbox, self.recorder, candidate, defence)
            self._estimates.put(key, estimate)
        return estimate

    def _factors_of(
        self,
        circumstance: Circumstance,
        actor: Repertoire,
        candidate: Candidate,
        band: int,
        defence: str,
    ) -> Factors:
        key = (circumstance, candidate, band, defence)
        factors = self._factors.get(key)
        if factors is None:
            plain, changed = self.without_and_with(circumstance, actor, candidate, band, defence)
            factors = self._factors.put(key, changed.factors_over(plain))
        return factors

    def _sandbox(self, actor: Sheet, target: Sheet, candidate: Candidate, band: int) -> Fight:
        return sandbox_for(self.rules, fresh_creatures(actor, target, candidate), candidate, band)


@final
class CachesByRules:
    """An estimate cache for each of the last few sets of house rules."""

    def __init__(self) -> None:
        self._caches: Cache[object, EstimateCache] = Cache(_RULE_SETS)
        self._latest: tuple[object, EstimateCache] | None = None  # and the options it was asked for

    def of(self, hooks: SheetHooks, fight: Fight) -> EstimateCache:
        latest = self._latest
        # A fight's house rules are replaced whole, and its copies share them.
        if (
            latest is not None
            and latest[0] is fight.options
            and _same_ground(latest[1].rules, fight)
        ):
            return latest[1]
        key = (fight.game, fight.square_metres, fight.grid is None, repr(fight.options))
        cache = self._caches.get(key) or self._caches.put(key, EstimateCache(hooks, fight))
        self._latest = (fight.options, cache)
        return cache


def _same_ground(one: Fight, other: Fight) -> bool:
    same_squares = one.square_metres == other.square_metres
    return one.game is other.game and same_squares and (one.grid is None) == (other.grid is None)
