"""Estimates a candidate, or a zone, by running it in the sandbox."""

from dataclasses import replace
from typing import Final, final

from fracas.core.abilities.zones import apply_zones
from fracas.core.branching import Branch, Sampler
from fracas.core.play.actions import Order
from fracas.core.rules.health import knock_down
from fracas.core.state.clauses import ANYONE, Who
from fracas.core.state.conditions import MARK, Condition
from fracas.core.state.effects import Effect, Zone
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DOWN, UP, Fighter
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.change_recorder import ChangeRecorder
from fracas.core.tactics.estimating.estimate import Estimate
from fracas.core.tactics.estimating.rough_odds import RoughForks
from fracas.core.tactics.estimating.sandbox import (
    FAR_SQUARES,
    SandboxContext,
    build_sandbox,
    fill_budgets,
)
from fracas.core.tactics.estimating.snapshots import (
    USUAL_HP,
    Counters,
    CreatureSnapshot,
    fresh_creature,
)

# Range bands: where an attack is made from.
NEAR: Final = 0
FAR: Final = 1
ABOVE: Final = 2  # far, and from a height

# An area is tried on one creature at a time, which has this mark.
_SINGLED_OUT: Final = Condition("singled out", "core.ability", kind=MARK)


def usual_band(candidate: Candidate) -> int:
    return FAR if candidate.ranged and candidate.area is None else NEAR


def band_between(fight: Fight, attacker: Fighter, target: Fighter, candidate: Candidate) -> int:
    return NEAR if fight.close(attacker, target, 0.0, candidate.ranged) else FAR


def fresh_creatures(
    actor: Sheet, target: Sheet, candidate: Candidate
) -> tuple[CreatureSnapshot, ...]:
    first = fresh_creature(actor, True)
    return (first,) if candidate.unaimed else (first, fresh_creature(target, not candidate.hostile))


def sandbox_for(
    like: Fight,
    creatures: tuple[CreatureSnapshot, ...],
    candidate: Candidate,
    band: int,
    counters: Counters = (),
) -> Fight:
    """The first creature is about to use the candidate. One that it would help has 1 HP."""
    gap = 1 if band == NEAR or candidate.is_charge else min(candidate.reach, FAR_SQUARES)
    fight = build_sandbox(like, creatures, candidate.hostile, gap, band == ABOVE)
    target = _target(fight, candidate)
    if not candidate.hostile and creatures[target.id].hp == USUAL_HP:
        target.hp = 1
    if candidate.ability is not None:
        fill_budgets(fight)
        for fighter in fight.fighters:
            for resource in fight.game.resources:
                fighter.counters[resource] = fighter.count(resource) // 2
        fight.fighters[0].counters.update(dict(counters))
        for resource, price in candidate.spends:
            fight.fighters[0].gain(resource, price)
    return fight


def _target(sandbox: Fight, candidate: Candidate) -> Fighter:
    return sandbox.fighters[0 if candidate.unaimed else 1]


def knock_target_down(sandbox: Fight, candidate: Candidate) -> Fighter:
    """By the game's own rules."""
    target = _target(sandbox, candidate)
    knock_down(Branch(sandbox, Sampler()), target)
    return target


@final
class _CandidateRun:
    """Uses the candidate on each branch, and adds up what the recorder does not see."""

    def __init__(self, sandbox: Fight, candidate: Candidate) -> None:
        self.candidate = candidate
        self.target = _target(sandbox, candidate)  # as it was before
        self.estimate = Estimate()
        # Who is in range, and in its area, is for the real fight to say.
        self.ability = ability = candidate.ability
        if ability is not None and ability.origin is not None:
            self.ability = ability = replace(ability, origin=None)
        if ability is not None and ability.area and (ability.affects or len(sandbox.fighters) > 2):
            self.ability = replace(ability, affects=Who((ANYONE,), has=_SINGLED_OUT.id))
            self.target.effects.append(Effect(_SINGLED_OUT))

    def run(self, ctx: SandboxContext, forks: RoughForks) -> None:
        fight, before, estimate = ctx.fight, self.target, self.estimate
        target = fight.fighters[before.id]
        order = self._order(fight.fighters[0], target)
        order.action.perform(ctx, order)
        if fight.zones:
            estimate.damages_at_once = estimate.damages_at_once or ctx.lost[target.id] > 0
            apply_zones(ctx, target)
        if before.status == DOWN and _is_out_of_danger(fight, before, target):
            estimate.rescue_chance += forks.likelihood()
        if target.square != before.square or self._has_gained_a_condition(target):
            estimate.effect_chance += forks.likelihood()

    def _order(self, actor: Fighter, target: Fighter) -> Order:
        candidate = self.candidate
        order = candidate.order(actor)
        order.ability = self.ability
        candidate.aim(order, target)
        if target.square >= 0 and candidate.is_charge:
            order.square = target.square + 1  # beyond it, and beside it
        elif order.square < 0 and candidate.needs_square:
            order.square = actor.square
        return order

    def _has_gained_a_condition(self, target: Fighter) -> bool:
        named, old = self.candidate.inputs.conditions, self.target.effects
        return any(each.condition.id in named and each not in old for each in target.effects)


def _is_out_of_danger(fight: Fight, before: Fighter, after: Fighter) -> bool:
    track = fight.game.track
    stable = after.alive and track(fight, before) is not None and track(fight, after) is None
    return stable or after.status == UP


def estimate_in(
    sandbox: Fight, recorder: ChangeRecorder, candidate: Candidate, defence: str = ""
) -> Estimate:
    """The target takes `defence` if it is offered."""
    use = _CandidateRun(sandbox, candidate)
    changes = recorder.record(sandbox, use.run, candidate.inputs.conditions, defence)
    estimate, actor = use.estimate, changes.creatures[0]
    estimate.damage_to_actor = actor.damage
    for resource, price in candidate.spends:  # what runs out is weighed apart
        if abs(more := actor.counters.pop(resource, 0.0) + price) > 1e-6:
            actor.counters[resource] = more
    target = changes.creatures.pop(use.target.id)
    estimate.damage, estimate.damage_chance = target.damage, target.damage_chance
    estimate.healing = target.healing
    target.damage = target.damage_chance = target.healing = 0.0
    estimate.target_change = None if target.is_empty else target
    changes.creatures = [change for change in changes.creatures if not change.is_empty]
    if changes.creatures or changes.summons or changes.zones:
        estimate.side_effects = changes
    return estimate


def classify(
    like: Fight, recorder: ChangeRecorder, sheet: Sheet, candidates: list[Candidate]
) -> None:
    """Run each helpful ability once: does it heal, is that all, or does it do nothing?"""
    for each in candidates:
        if each.ability is not None and not (each.hostile or each.triggered or each.classified):
            sandbox = sandbox_for(like, fresh_creatures(sheet, sheet, each), each, NEAR)
            estimate = estimate_in(sandbox, recorder, each)
            more = estimate.target_change is not None or estimate.side_effects is not None
            nothing_else = not (more or each.inputs.anything)
            each.classified, each.heals = True, each.heals or estimate.healing > 0.0
            each.only_heals = nothing_else and each.heals
            each.does_nothing = nothing_else and not each.heals


def estimate_zone_damage(
    like: Fight, recorder: ChangeRecorder, zone: Zone, maker: Sheet, victim: Sheet
) -> float:
    """To one who walks into it."""
    creatures = (fresh_creature(maker, True), fresh_creature(victim, False))
    sandbox, ability = build_sandbox(like, creatures, True), replace(zone.ability, affects=None)
    sandbox.zones = (Zone(ability, zone.steps, 0, frozenset(), frozenset([1]), zone.difficulty, 0),)
    sandbox.zones[0].held = zone.held
    return recorder.record(sandbox, _enter_the_zone, set()).creatures[1].damage


def _enter_the_zone(ctx: SandboxContext, forks: RoughForks) -> None:
    apply_zones(ctx, ctx.fight.fighters[1])
