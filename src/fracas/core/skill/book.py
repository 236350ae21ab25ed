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
from fracas.core.sheet import Sheet, Step
from fracas.core.skill.duels import (
    Detail,
    Duel,
    Matchup,
    Profile,
    counter_detail,
    effect_detail,
    grip_detail,
    same_grip,
)
from fracas.core.skill.means import Means
from fracas.core.skill.trial import NEAR, NO_SWAY, Estimate, estimate, fell, stage, usual_band
from fracas.dice import average

if TYPE_CHECKING:
    from fracas.core.skill.skilled import Skilled

_CAPACITY: Final = 40_000  # results of the odds, past which the book is dropped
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
        self._reactions = ["", *fight.game.defences]
        self._rules = Fight(
            fight.game, "", fight.options.copy(), {}, fight.square_metres, fight.grid
        )
        self._options = fight.options
        self._profiles: dict[Sheet, Profile] = {}
        self._size = 0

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
        details: list[Detail] = []
        if actor.sheet is profile.sheet and not same_grip(actor.held, profile.held):
            details.append(grip_detail(profile, actor.held))
        for counter in self._swaying:
            if count := actor.count(counter):
                details.append(counter_detail(profile, counter, count))
        for effect in actor.effects:
            if self._sways(effect, target):
                details.append(effect_detail(profile, 0, effect))
        for effect in target.effects:
            if self._sways(effect, actor):
                details.append(effect_detail(profile, 1, effect))
        return Duel(self.matchup(profile, target.first_sheet), details)

    def with_counter(self, duel: Duel, counter: str, count: int) -> Duel:
        """The same duel, were the actor's counter at that."""
        details = duel.details.copy()
        details.append(counter_detail(duel.matchup.actor, counter, count))
        return Duel(duel.matchup, details)

    def _sways(self, effect: Effect, other: Fighter) -> bool:
        condition = effect.condition
        if effect.about >= 0 and effect.about != other.id:
            return False
        if condition.modifiers:
            return condition.kind != TRAIT
        return condition in self._coded

    def estimate(self, duel: Duel, means: Means, band: i64) -> Estimate:
        return self._estimate(duel, means, band, 0)

    def reacted(self, duel: Duel, means: Means, band: int, reaction: str) -> Estimate:
        """As `estimate`, for a target that takes one of the game's defences."""
        return self._estimate(duel, means, band, self._reactions.index(reaction))

    def _estimate(self, duel: Duel, means: Means, band: i64, defence: i64) -> Estimate:
        matchup = duel.matchup
        slot = matchup.actor.slot(means, band, defence)
        known = matchup.estimates[slot]
        if known is None:
            fight = stage(self._rules, matchup.actor.sheet, matchup.target.sheet, means, band)
            known = matchup.estimates[slot] = self._work_out(fight, means, defence)
        swayed = known
        for detail in duel.details:
            factor = detail.factors[slot]
            if factor is None:
                factor = self._factor(matchup.actor, detail, means, band, defence)
            if factor is not NO_SWAY:
                swayed = known.copy() if swayed is known else swayed
                swayed.scale(factor)
        return swayed

    def _factor(
        self, actor: Profile, detail: Detail, means: Means, band: i64, defence: i64
    ) -> Estimate:
        slot = actor.slot(means, band, defence)
        plain, factor = actor.on_dummy[slot], detail.factors[slot]
        if plain is None:
            fight = stage(self._rules, actor.sheet, actor.dummy, means, band)
            plain = actor.on_dummy[slot] = self._work_out(fight, means, defence)
        if factor is None:
            fight = stage(self._rules, actor.sheet, actor.dummy, means, band)
            detail.apply(fight)
            factor = detail.factors[slot] = self._work_out(fight, means, defence).over(plain)
        return factor

    def _work_out(self, fight: Fight, means: Means, defence: i64) -> Estimate:
        self._size += 1
        return estimate(fight, means, self._reactions[defence])

    def rescue(self, matchup: Matchup, means: Means, dying: Fighter) -> Estimate:
        """What the means does for a creature that is down."""
        counters = self._tactics.swaying_when_down
        key = (means.index, *[dying.count(counter) for counter in counters])
        known = matchup.rescues.get(key)
        if known is None:
            fight = stage(self._rules, matchup.actor.sheet, matchup.target.sheet, means, NEAR)
            fell(fight, means).counters.update(zip(counters, key[1:], strict=True))
            known = matchup.rescues[key] = self._work_out(fight, means, 0)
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
        detail = effect_detail(actor, bearer, effect)
        return self._factor(actor, detail, means, usual_band(means), 0).harm
