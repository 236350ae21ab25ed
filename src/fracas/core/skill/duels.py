"""The keys of the cache: a sheet, two sheets, and two sheets with all that sways their rolls."""

from __future__ import annotations

from dataclasses import replace
from typing import final

from fracas.core.effects import Effect
from fracas.core.fight import Fight
from fracas.core.fighter import Fighter
from fracas.core.modifiers import Condition
from fracas.core.roster import enlist
from fracas.core.sheet import Sheet, Step, Weapon
from fracas.core.skill.means import Means
from fracas.core.skill.preferences import Preference
from fracas.core.skill.trial import BANDS, Estimate


@final
class Profile:
    """What a sheet can do."""

    def __init__(self, fight: Fight, sheet: Sheet, means: list[Means]) -> None:
        self.sheet = sheet
        self.means = means
        for index, each in enumerate(means):
            each.index = index
        self.at_will = [m for m in means if m.hostile and not (m.limited or m.triggered)]
        self.leaps = [m for m in means if m.unaimed and m.leap and not m.triggered]
        self.granted = [m for m in means if not (m.unaimed and m.leap)]  # out of turn
        self.in_turn = [m for m in self.granted if not m.triggered]
        self.farthest = max([each.reach for each in means if each.hostile] or [1])
        self.held = enlist(fight.copy(), "", "", sheet).held
        self.preference = Preference(fight.game, sheet.prefers)
        self.matchups: dict[Sheet, Matchup] = {}
        # How much a detail sways an attack is measured once, on the sheet's own likeness.
        self.dummy = replace(sheet, immunities=frozenset(), resistances=frozenset(), triggered=())
        self.on_dummy: dict[tuple[int, int, str, object], Estimate] = {}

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
        self.blow = 0.0  # what a turn of that does to the target
        self.reply = target.means[0]  # the same two, the other way round
        self.menace = 0.0
        self.edges: dict[Step, float] = {}
        self.rescues: dict[tuple[int, ...], Estimate] = {}
        self.fresh = Duel(self, None, None)


@final
class Detail:
    """One thing about the actor (0) or the target (1) that may sway a roll. `key` says it all."""

    def __init__(self, bearer: int, key: object) -> None:
        self.bearer = bearer
        self.key = (bearer, key)
        self.effect: Effect | None = None
        self.held: tuple[Weapon, ...] | None = None
        self.counters: dict[str, int] = {}

    def apply(self, fight: Fight) -> None:
        fighter: Fighter = fight.fighters[self.bearer]
        fighter.counters.update(self.counters)
        if self.effect is not None:
            fighter.effects.append(self.effect)
        if self.held is not None:
            fighter.held = self.held


def variant(effect: Effect) -> object:
    """What tells it from others of its condition. A tuple is a slow key, and seldom needed."""
    number = 2 * effect.level + int(effect.about >= 0)
    return (number, effect.note) if effect.note else number


def effect_detail(bearer: int, effect: Effect) -> Detail:
    other = 1 - bearer
    source = other if effect.condition.harmful else bearer
    about = -1 if effect.about < 0 else other
    detail = Detail(bearer, (effect.condition, variant(effect)))
    detail.effect = Effect(effect.condition, source, (), effect.level, about, note=effect.note)
    return detail


@final
class Duel:
    """A node in a tree whose root is a matchup, and whose every branch adds one detail."""

    def __init__(self, matchup: Matchup, parent: Duel | None, detail: Detail | None) -> None:
        self.matchup = matchup
        self.parent = parent
        self.detail = detail
        self.by_held: dict[tuple[Weapon, ...], Duel] = {}
        self.by_actor: dict[Condition, dict[object, Duel]] = {}  # then by the effect's variant
        self.by_target: dict[Condition, dict[object, Duel]] = {}
        self.by_counter: dict[str, dict[int, Duel]] = {}
        self.estimates: list[Estimate | None] = [None] * (BANDS * len(matchup.actor.means))
        self.reacted: dict[str, list[Estimate | None]] = {}  # the same, by reaction
