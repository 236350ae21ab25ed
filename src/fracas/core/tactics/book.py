"""Remembered estimates. Each depends on its key alone, whichever fight first asked for it.

Only a fresh matchup, and each detail by itself, goes to the odds. Several details multiply, as
there are too many ways to mix them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from fracas.core.state.conditions import MODIFIER, TRAIT
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.casts import Cast, Counters, Figure
from fracas.core.tactics.changes import Observer
from fracas.core.tactics.duels import (
    Detail,
    Duel,
    Matchup,
    Profile,
    counter_detail,
    effect_detail,
    grip_detail,
    same_grip,
)
from fracas.core.tactics.means import Means
from fracas.core.tactics.replies import Reply
from fracas.core.tactics.trial import (
    NEAR,
    NO_SWAY,
    Estimate,
    estimate,
    fell,
    sound_out,
    stage,
    usual_band,
    usual_figures,
)

if TYPE_CHECKING:
    from fracas.core.tactics.skilled import Skilled

_CAPACITY: Final = 40_000  # results of the odds, past which the book is dropped
_A_SHEET: Final = 40  # weighs as much as so many results


@final
class Book:
    """All that is known under one set of house rules."""

    def __init__(self, tactics: Skilled, fight: Fight) -> None:
        self.tactics = tactics
        self._coded = frozenset(fight.game.conditions.values()) - tactics.idle
        self._swaying = tactics.swaying
        self._reactions = ["", *fight.game.defences]
        self.rules = Fight(
            fight.game, "", fight.options.copy(), {}, fight.square_metres, fight.grid
        )
        self._options = fight.options
        self._profiles: dict[Sheet, Profile] = {}
        self.size = 0
        self.observer = Observer(tactics.idle, tactics.usual_card)
        self._among: dict[object, Estimate] = {}
        self.stings: dict[object, float] = {}
        self.replies: dict[object, Reply] = {}

    def serves(self, fight: Fight) -> bool:
        rules = self.rules
        return (
            self.size < _CAPACITY
            and rules.game is fight.game
            and rules.square_metres == fight.square_metres
            and (rules.grid is None) == (fight.grid is None)
            and self._same_options(fight)
        )

    def _same_options(self, fight: Fight) -> bool:
        """A fight's house rules are replaced whole, and its copies share them."""
        if fight.options is not self._options and fight.options == self.rules.options:
            self._options = fight.options
        return fight.options is self._options

    def profile(self, fighter: Fighter) -> Profile:
        return self._profile(fighter.first_sheet)

    def _profile(self, sheet: Sheet) -> Profile:
        profile = self._profiles.get(sheet)
        if profile is None:
            means = self.tactics.means(self.rules, sheet)
            sound_out(self.observer, self.rules, sheet, means)
            profile = self._profiles[sheet] = Profile(self.rules, sheet, means)
            self.size += _A_SHEET
        return profile

    def reverse(self, matchup: Matchup) -> Matchup:
        return self.matchup(matchup.target, matchup.actor.sheet)

    def volley(self, matchup: Matchup) -> float:
        return self.tactics.volley(matchup.actor.sheet, matchup.staple)

    def matchup(self, actor: Profile, sheet: Sheet) -> Matchup:
        matchup = actor.matchups.get(sheet)
        return self._meet(actor, self._profile(sheet)) if matchup is None else matchup

    def _meet(self, one: Profile, other: Profile) -> Matchup:
        there = Matchup(one, other)
        back = there if one is other else Matchup(other, one)
        for matchup in (there, back):
            for means in matchup.actor.at_will:
                harm = self.estimate(matchup.fresh, means, usual_band(means)).harm
                harm *= self.tactics.volley(matchup.actor.sheet, means)
                if harm > matchup.blow:
                    matchup.staple, matchup.blow = means, harm
        there.reply, there.menace = back.staple, back.blow
        back.reply, back.menace = there.staple, there.blow
        one.matchups[other.sheet], other.matchups[one.sheet] = there, back
        self.size += 4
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
        if condition.modifiers or condition.abilities or condition.rule == MODIFIER:
            return condition.kind != TRAIT
        return condition in self._coded

    def estimate(self, duel: Duel, means: Means, band: i64) -> Estimate:
        return self._estimate(duel, means, band, 0)

    def reacted(self, duel: Duel, means: Means, band: int, reaction: str) -> Estimate:
        """As `estimate`, for a target that takes one of the game's defences."""
        return self._estimate(duel, means, band, self._reactions.index(reaction))

    def foresee(self, duel: Duel, means: Means, band: i64, cast: Cast | None) -> Estimate:
        """As `estimate`, with all that its ability reads of the fight."""
        if cast is None and means.carrier is None:
            return self._estimate(duel, means, band, 0)
        actor = duel.matchup.actor
        if cast is None:
            figures = usual_figures(actor.sheet, duel.matchup.target.sheet, means)
            return self.estimate_among(means, band, figures, ())
        known = self.estimate_among(means, band, cast.figures, cast.counters)
        if means.carrier is not None or not duel.details:
            return known
        staged = means.reads.conditions
        details = [d for d in duel.details if not (d.effect and d.effect.condition.id in staged)]
        return self._swayed(known, actor, details, means, band, 0)

    def estimate_among(
        self, means: Means, band: int, figures: tuple[Figure, ...], counters: Counters
    ) -> Estimate:
        key = (means, band, figures, counters)
        known = self._among.get(key)
        if known is None:
            fight = stage(self.rules, figures, means, band, counters)
            known = self._among[key] = self._work_out(fight, means, 0)
        return known

    def _estimate(self, duel: Duel, means: Means, band: i64, defence: i64) -> Estimate:
        matchup = duel.matchup
        slot = matchup.actor.slot(means, band, defence)
        known = matchup.estimates[slot]
        if known is None:
            fight = self._stage(matchup.actor.sheet, matchup.target.sheet, means, band)
            known = matchup.estimates[slot] = self._work_out(fight, means, defence)
        if not duel.details:
            return known
        return self._swayed(known, matchup.actor, duel.details, means, band, defence)

    def _swayed(
        self,
        known: Estimate,
        actor: Profile,
        details: list[Detail],
        means: Means,
        band: i64,
        defence: i64,
    ) -> Estimate:
        swayed, slot = known, actor.slot(means, band, defence)
        for detail in details:
            factor = detail.factors[slot]
            if factor is None:
                plain, other = self.compare(actor, detail, means, band, defence)
                factor = detail.factors[slot] = other.over(plain)
            if factor is not NO_SWAY:
                swayed = known.copy() if swayed is known else swayed
                swayed.scale(factor)
        return swayed

    def compare(
        self, actor: Profile, detail: Detail, means: Means, band: i64, defence: i64
    ) -> tuple[Estimate, Estimate]:
        """On the actor's own likeness, without the detail and with it."""
        slot = actor.slot(means, band, defence)
        plain, other = actor.on_dummy[slot], detail.estimates.get(slot)
        if plain is None:
            fight = self._stage(actor.sheet, actor.dummy, means, band)
            plain = actor.on_dummy[slot] = self._work_out(fight, means, defence)
        if other is None:
            fight = self._stage(actor.sheet, actor.dummy, means, band)
            detail.apply(fight)
            other = detail.estimates[slot] = self._work_out(fight, means, defence)
        return plain, other

    def _stage(self, actor: Sheet, target: Sheet, means: Means, band: int) -> Fight:
        return stage(self.rules, usual_figures(actor, target, means), means, band)

    def _work_out(self, fight: Fight, means: Means, defence: i64) -> Estimate:
        self.size += 1
        return estimate(self.observer, fight, means, self._reactions[defence])

    def rescue(self, matchup: Matchup, means: Means, dying: Fighter) -> Estimate:
        """What the means does for a creature that is down."""
        counters = self.tactics.swaying_when_down
        key = (means.index, *[dying.count(counter) for counter in counters])
        known = matchup.rescues.get(key)
        if known is None:
            fight = self._stage(matchup.actor.sheet, matchup.target.sheet, means, NEAR)
            fell(fight, means).counters.update(zip(counters, key[1:], strict=True))
            known = matchup.rescues[key] = self._work_out(fight, means, 0)
        return known
