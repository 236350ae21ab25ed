"""Remembered estimates. Each depends on its key alone, whichever fight first asked for it.

Only a fresh matchup, and each detail by itself, goes to the odds. Several details multiply, as
there are too many ways to mix them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from fracas.core.effects import Effect
from fracas.core.fight import Fight
from fracas.core.fighter import Fighter
from fracas.core.modifiers import ENDS_ON_DAMAGE, NO_ACTION, NO_MOVEMENT, SPEED, TRAIT
from fracas.core.sheet import Sheet, Step, Weapon
from fracas.core.skill.duels import Detail, Duel, Matchup, Profile, effect_detail, variant
from fracas.core.skill.means import Means
from fracas.core.skill.trial import BANDS, NEAR, Estimate, estimate, fell, stage, usual_band
from fracas.dice import average

if TYPE_CHECKING:
    from fracas.core.skill.skilled import Skilled

_CAPACITY: Final = 40_000  # results of the odds, past which the book is dropped
_MIXES_KEPT: Final = 40_000  # duels and their products, which are quick to make again
_A_SHEET: Final = 40  # weighs as much as so many results
_BLOWS_TAKEN: Final = 1.5  # by a creature that is being fought, in a round
_HELD_FAST: Final = 0.3  # of its turn, for one that needs to move and cannot
_UNSEEN_EDGE: Final = 0.2  # of its turn, for a condition that shows in no exchange of blows
_LONGEST: Final = 3  # turns of a condition that count


@final
class Book:
    """All that is known under one set of house rules."""

    def __init__(self, tactics: Skilled, fight: Fight) -> None:
        self._tactics = tactics
        self._coded = frozenset(fight.game.conditions.values()) - tactics.idle
        self._swaying = tactics.swaying
        self._rules = Fight(
            fight.game, "", fight.options.copy(), {}, fight.square_metres, fight.grid
        )
        self._options = fight.options
        self._profiles: dict[Sheet, Profile] = {}
        self._size = self._mixes = 0

    def serves(self, fight: Fight) -> bool:
        rules = self._rules
        return (
            self._size < _CAPACITY
            and rules.game is fight.game
            and rules.square_metres == fight.square_metres
            and (rules.grid is None) == (fight.grid is None)
            and self._same_options(fight)
        )

    def _same_options(self, fight: Fight) -> bool:
        """A fight's house rules are replaced whole, and its copies share them."""
        if fight.options is not self._options and fight.options == self._rules.options:
            self._options = fight.options
        return fight.options is self._options

    def profile(self, fighter: Fighter) -> Profile:
        return self._profile(fighter.first_sheet)

    def _profile(self, sheet: Sheet) -> Profile:
        profile = self._profiles.get(sheet)
        if profile is None:
            means = self._tactics.means(self._rules, sheet)
            profile = self._profiles[sheet] = Profile(self._rules, sheet, means)
            self._size += _A_SHEET
        return profile

    def matchup(self, actor: Profile, sheet: Sheet) -> Matchup:
        matchup = actor.matchups.get(sheet)
        return self._meet(actor, self._profile(sheet)) if matchup is None else matchup

    def _meet(self, one: Profile, other: Profile) -> Matchup:
        there = Matchup(one, other)
        back = there if one is other else Matchup(other, one)
        for matchup in (there, back):
            for means in matchup.actor.at_will:
                harm = self.estimate(matchup.fresh, means, usual_band(means)).harm
                harm *= self._tactics.volley(matchup.actor.sheet, means)
                if harm > matchup.blow:
                    matchup.staple, matchup.blow = means, harm
        there.reply, there.menace = back.staple, back.blow
        back.reply, back.menace = there.staple, there.blow
        one.matchups[other.sheet], other.matchups[one.sheet] = there, back
        self._size += 4
        return there

    def duel(self, profile: Profile, actor: Fighter, target: Fighter) -> Duel:
        duel = self.matchup(profile, target.first_sheet).fresh
        held = actor.held
        if actor.sheet is profile.sheet and not _same(held, profile.held):
            further = duel.by_held.get(held)
            if further is None:
                detail = Detail(0, held)
                detail.held = held
                further = duel.by_held[held] = self._branch(duel, detail)
            duel = further
        for counter in self._swaying:
            if count := actor.count(counter):
                duel = self.with_counter(duel, counter, count)
        for effect in actor.effects:
            if self._sways(effect, target):
                duel = self._with_effect(duel, 0, effect)
        for effect in target.effects:
            if self._sways(effect, actor):
                duel = self._with_effect(duel, 1, effect)
        return duel

    def with_counter(self, duel: Duel, counter: str, count: int) -> Duel:
        """The same duel, were the actor's counter at that."""
        by_count = duel.by_counter.get(counter)
        if by_count is None:
            by_count = duel.by_counter[counter] = {}
        further = by_count.get(count)
        if further is None:
            detail = Detail(0, (counter, count))
            detail.counters[counter] = count
            further = by_count[count] = self._branch(duel, detail)
        return further

    def _sways(self, effect: Effect, other: Fighter) -> bool:
        condition = effect.condition
        if effect.about >= 0 and effect.about != other.id:
            return False
        if condition.modifiers:
            return condition.kind != TRAIT
        return condition in self._coded

    def _with_effect(self, duel: Duel, bearer: int, effect: Effect) -> Duel:
        by_condition = duel.by_target if bearer else duel.by_actor
        ways = by_condition.get(effect.condition)
        if ways is None:
            ways = by_condition[effect.condition] = {}
        key = variant(effect)
        further = ways.get(key)
        if further is None:
            further = ways[key] = self._branch(duel, effect_detail(bearer, effect))
        return further

    def _branch(self, duel: Duel, detail: Detail) -> Duel:
        self._mixes += 4
        if self._mixes > _MIXES_KEPT:
            self._mixes = 0
            for profile in self._profiles.values():
                for matchup in profile.matchups.values():
                    matchup.fresh.by_held.clear()
                    matchup.fresh.by_actor.clear()
                    matchup.fresh.by_target.clear()
                    matchup.fresh.by_counter.clear()
        return Duel(duel.matchup, duel, detail)

    def estimate(self, duel: Duel, means: Means, band: i64) -> Estimate:
        slot = BANDS * means.index + band
        known = duel.estimates[slot]
        if known is None:
            known = duel.estimates[slot] = self._work_out(duel, means, band, "")
        return known

    def reacted(self, duel: Duel, means: Means, band: int, reaction: str) -> Estimate:
        """As `estimate`, for a target that takes a reaction."""
        estimates = duel.reacted.get(reaction)
        if estimates is None:
            estimates = duel.reacted[reaction] = [None] * len(duel.estimates)
        slot = BANDS * means.index + band
        known = estimates[slot]
        if known is None:
            known = estimates[slot] = self._work_out(duel, means, band, reaction)
        return known

    def _work_out(self, duel: Duel, means: Means, band: int, reaction: str) -> Estimate:
        parent, actor = duel.parent, duel.matchup.actor
        if parent is None:
            self._size += 1
            fight = stage(self._rules, actor.sheet, duel.matchup.target.sheet, means, band)
            return estimate(fight, means, reaction)
        self._mixes += 1
        if reaction:
            before = self.reacted(parent, means, band, reaction)
        else:
            before = self.estimate(parent, means, band)
        swayed = self._on_dummy(actor, means, band, reaction, duel.detail)
        return before.scaled(swayed, self._on_dummy(actor, means, band, reaction, None))

    def _on_dummy(
        self, actor: Profile, means: Means, band: int, reaction: str, detail: Detail | None
    ) -> Estimate:
        key = (means.index, band, reaction, None if detail is None else detail.key)
        known = actor.on_dummy.get(key)
        if known is None:
            fight = stage(self._rules, actor.sheet, actor.dummy, means, band)
            if detail is not None:
                detail.apply(fight)
            known = actor.on_dummy[key] = estimate(fight, means, reaction)
            self._size += 1
        return known

    def rescue(self, matchup: Matchup, means: Means, dying: Fighter) -> Estimate:
        """What the means does for a creature that is down."""
        counters = self._tactics.swaying_when_down
        key = (means.index, *[dying.count(counter) for counter in counters])
        known = matchup.rescues.get(key)
        if known is None:
            fight = stage(self._rules, matchup.actor.sheet, matchup.target.sheet, means, NEAR)
            fell(fight, means).counters.update(zip(counters, key[1:], strict=True))
            known = matchup.rescues[key] = estimate(fight, means)
            self._size += 1
        return known

    def edge(self, matchup: Matchup, step: Step) -> float:
        """The HP that the step's condition gains its bearer, the matchup's target, in all."""
        edge = matchup.edges.get(step)
        if edge is None:
            edge = matchup.edges[step] = self._edge(matchup, step)
            self._size += 1
        return edge

    def _edge(self, matchup: Matchup, step: Step) -> float:
        condition = step.condition
        if condition is None:
            return 0.0
        effect = Effect(condition, level=step.level, note=step.note)
        dealt = 0.0
        if NO_ACTION not in condition.flags:
            usable = [matchup.reply] if condition.harmful else matchup.target.at_will
            sways = [self._sway(matchup.target, means, 0, effect) for means in usable]
            dealt = matchup.menace * max(sways or [1.0])
        taken = matchup.blow * self._sway(matchup.actor, matchup.staple, 1, effect)
        edge = dealt - matchup.menace - _BLOWS_TAKEN * (taken - matchup.blow)
        slows = any(each.to == SPEED and each.bonus < 0 for each in condition.modifiers)
        if (slows or NO_MOVEMENT in condition.flags) and not matchup.reply.ranged:
            edge -= _HELD_FAST * dealt
        if step.roll is not None:
            edge -= average(step.roll)
        if abs(edge) < 1e-9 and not condition.modifiers:
            edge = matchup.menace * (-_UNSEEN_EDGE if condition.harmful else _UNSEEN_EDGE)
        brief = bool(condition.spent_by) or ENDS_ON_DAMAGE in condition.flags
        return edge * (1 if brief else min(step.turns or _LONGEST, _LONGEST))

    def _sway(self, actor: Profile, means: Means, bearer: int, effect: Effect) -> float:
        band = usual_band(means)
        plain = self._on_dummy(actor, means, band, "", None).harm
        swayed = self._on_dummy(actor, means, band, "", effect_detail(bearer, effect)).harm
        return swayed / plain if plain > 0.0 else 1.0


def _same(held: tuple[Weapon, ...], usual: tuple[Weapon, ...]) -> bool:
    return len(held) == len(usual) and all(held[hand] is usual[hand] for hand in range(len(held)))
