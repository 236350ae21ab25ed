"""Remembered estimates. Each depends on its key alone, whichever fight first asked for it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from fracas.core.effects import Effect
from fracas.core.fight import Fight
from fracas.core.fighter import DOWN, Fighter
from fracas.core.modifiers import ENDS_ON_DAMAGE, NO_ACTION, NO_MOVEMENT, SPEED, TRAIT
from fracas.core.sheet import Sheet, Step
from fracas.core.skill.means import Means
from fracas.core.skill.preferences import Preference
from fracas.core.skill.trial import BANDS, FAR, NEAR, Estimate, estimate, stage
from fracas.core.turns import enlist
from fracas.dice import average

if TYPE_CHECKING:
    from fracas.core.skill.skilled import Skilled

_CAPACITY: Final = 30_000  # entries of some 500 bytes
_BLOWS_TAKEN: Final = 1.5  # by a creature that is being fought, in a round
_HELD_FAST: Final = 0.3  # of its turn, for one that needs to move and cannot
_UNSEEN_EDGE: Final = 0.2  # of its turn, for a condition that shows in no exchange of blows
_LONGEST: Final = 3  # turns of a condition that count


@final
class Profile:
    """What a sheet can do."""

    def __init__(self, fight: Fight, sheet: Sheet, means: list[Means]) -> None:
        self.sheet = sheet
        self.means = means
        for index, each in enumerate(means):
            each.index = index
        self.at_will = [m for m in means if m.hostile and not (m.limited or m.triggered)]
        self.farthest = max([each.reach for each in means if each.hostile] or [1])
        self.held = enlist(fight.copy(), "", "", sheet).held
        self.preference = Preference(fight.game, sheet.prefers)
        self.matchups: dict[Sheet, Matchup] = {}

    def named(self, name: str) -> Means:
        """The attack with the weapon or ability that a question names; else its first."""
        for means in self.means:
            tool = means.ability or means.weapon
            if means.hostile and tool is not None and tool.name == name:
                return means
        return self.means[0]


@final
class Matchup:
    """One sheet acting on another."""

    def __init__(self, actor: Profile, target: Profile) -> None:
        self.actor = actor
        self.target = target
        self.staple = actor.means[0]  # the actor's best attack that uses nothing up
        self.blow = 0.0  # what that does to the target
        self.reply = target.means[0]  # the same two, the other way round
        self.menace = 0.0
        self.edges: dict[Step, float] = {}
        self.fresh = Duel(self)


@final
class Duel:
    """A matchup, with all that sways its rolls. Each detail of either creature leads to another."""

    def __init__(self, matchup: Matchup) -> None:
        self.matchup = matchup
        self.by_actor: dict[object, Duel] = {}
        self.by_target: dict[object, Duel] = {}
        self.estimates: list[Estimate | None] = [None] * (BANDS * len(matchup.actor.means))


@final
class Book:
    """All that is known under one set of house rules."""

    def __init__(self, tactics: Skilled, fight: Fight) -> None:
        self._tactics = tactics
        self._idle = tactics.idle
        self._swaying = tactics.swaying
        self._rules = Fight(
            fight.game, "", fight.options.copy(), {}, fight.square_metres, fight.grid
        )
        self._profiles: dict[Sheet, Profile] = {}
        self._size = 0

    def serves(self, fight: Fight) -> bool:
        rules = self._rules
        return (
            self._size < _CAPACITY
            and rules.game is fight.game
            and rules.square_metres == fight.square_metres
            and (rules.grid is None) == (fight.grid is None)
            and rules.options == fight.options
        )

    def profile(self, sheet: Sheet) -> Profile:
        profile = self._profiles.get(sheet)
        if profile is None:
            means = self._tactics.means(self._rules, sheet)
            profile = self._profiles[sheet] = Profile(self._rules, sheet, means)
            self._size += 20  # it keeps the sheet alive
        return profile

    def matchup(self, actor: Profile, sheet: Sheet) -> Matchup:
        return actor.matchups.get(sheet) or self._meet(actor, self.profile(sheet))

    def _meet(self, one: Profile, other: Profile) -> Matchup:
        there = Matchup(one, other)
        back = there if one is other else Matchup(other, one)
        for matchup in (there,) if one is other else (there, back):
            for means in matchup.actor.at_will:
                harm = self._fresh_harm(matchup, means, None, None)
                if harm > matchup.blow:
                    matchup.staple, matchup.blow = means, harm
        there.reply, there.menace = back.staple, back.blow
        back.reply, back.menace = there.staple, there.blow
        one.matchups[other.sheet], other.matchups[one.sheet] = there, back
        self._size += 2
        return there

    def _fresh_harm(
        self, matchup: Matchup, means: Means, on_actor: Effect | None, on_target: Effect | None
    ) -> float:
        band = FAR if means.ranged else NEAR
        fight = stage(self._rules, matchup.actor.sheet, matchup.target.sheet, means, band)
        for fighter, effect in zip(fight.fighters, (on_actor, on_target), strict=True):
            if effect is not None:
                fighter.effects.append(effect)
        return estimate(fight, means).harm * self._tactics.volley(matchup.actor.sheet, means)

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
        back = self.matchup(matchup.target, matchup.actor.sheet)
        dealt = 0.0
        if NO_ACTION not in condition.flags:
            effect = Effect(condition, int(condition.harmful), level=step.level, note=step.note)
            dealt = self._fresh_harm(back, back.staple, effect, None)
        effect = Effect(condition, int(not condition.harmful), level=step.level, note=step.note)
        taken = self._fresh_harm(matchup, matchup.staple, None, effect)
        edge = dealt - back.blow - _BLOWS_TAKEN * (taken - matchup.blow)
        slows = any(each.to == SPEED and each.bonus < 0 for each in condition.modifiers)
        if (slows or NO_MOVEMENT in condition.flags) and not back.staple.ranged:
            edge -= _HELD_FAST * dealt
        if step.roll is not None:
            edge -= average(step.roll)
        if abs(edge) < 1e-9:
            edge = back.blow * (-_UNSEEN_EDGE if condition.harmful else _UNSEEN_EDGE)
        brief = bool(condition.spent_by) or ENDS_ON_DAMAGE in condition.flags
        return edge * (1 if brief else min(step.turns or _LONGEST, _LONGEST))

    def duel(self, profile: Profile, actor: Fighter, target: Fighter) -> Duel:
        """The key is what `_dress` copies, and nothing else."""
        matchup = self.matchup(profile, target.sheet)
        duel = matchup.fresh
        if actor.held != profile.held:
            duel = self._further(duel, duel.by_actor, actor.held)
        for counter in self._swaying:
            if count := actor.count(counter):
                duel = self._further(duel, duel.by_actor, (counter, count))
        for effect in actor.effects:
            if self._sways(effect, target):
                duel = self._further(duel, duel.by_actor, _detail(effect))
        for effect in target.effects:
            if self._sways(effect, actor):
                duel = self._further(duel, duel.by_target, _detail(effect))
        if target.status == DOWN:
            duel = self._further(duel, duel.by_target, self._plight(target))
        return duel

    def _plight(self, target: Fighter) -> tuple[int, ...]:
        return tuple([target.count(counter) for counter in self._tactics.swaying_when_down])

    def _sways(self, effect: Effect, other: Fighter) -> bool:
        if effect.about >= 0 and effect.about != other.id:
            return False
        return effect.condition.kind != TRAIT and effect.condition not in self._idle

    def _further(self, duel: Duel, ways: dict[object, Duel], detail: object) -> Duel:
        further = ways.get(detail)
        if further is None:
            further = ways[detail] = Duel(duel.matchup)
            self._size += 1
        return further

    def estimate(
        self, duel: Duel, actor: Fighter, target: Fighter, means: Means, band: int
    ) -> Estimate:
        known = duel.estimates[BANDS * means.index + band]
        if known is None:
            known = estimate(self._dress(actor, target, means, band), means)
            duel.estimates[BANDS * means.index + band] = known
            self._size += 1
        return known

    def reacted(
        self, duel: Duel, actor: Fighter, target: Fighter, means: Means, band: int, reaction: str
    ) -> Estimate:
        """As `estimate`, for a target that takes a reaction."""
        duel = self._further(duel, duel.by_target, reaction)
        known = duel.estimates[BANDS * means.index + band]
        if known is None:
            known = estimate(self._dress(actor, target, means, band), means, reaction)
            duel.estimates[BANDS * means.index + band] = known
            self._size += 1
        return known

    def _dress(self, actor: Fighter, target: Fighter, means: Means, band: int) -> Fight:
        fight = stage(self._rules, actor.sheet, target.sheet, means, band)
        first, second = fight.fighters[0], fight.fighters[1]
        first.held = actor.held
        for counter in self._swaying:
            first.counters[counter] = actor.count(counter)
        first.effects += [_restaged(e, 0) for e in actor.effects if self._sways(e, target)]
        second.effects += [_restaged(e, 1) for e in target.effects if self._sways(e, actor)]
        if target.status == DOWN and not means.hostile:
            second.status, second.hp = DOWN, 0
            for counter in self._tactics.swaying_when_down:
                second.counters[counter] = target.count(counter)
        return fight


def _detail(effect: Effect) -> object:
    if effect.level == 1 and effect.about < 0 and not effect.note:
        return effect.condition
    return (effect.condition, effect.level, effect.about < 0, effect.note)


def _restaged(effect: Effect, bearer: int) -> Effect:
    other = 1 - bearer
    source = other if effect.condition.harmful else bearer
    about = -1 if effect.about < 0 else other
    return Effect(effect.condition, source, (), effect.level, about, note=effect.note)
