"""The keys of the cache: a sheet, two sheets, and the details that sway their rolls."""

from __future__ import annotations

import itertools
from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.rules.joining import enlist
from fracas.core.state.conditions import AURA, CONDITION, Condition
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Sheet, Weapon
from fracas.core.tactics.casts import Borne, held_by
from fracas.core.tactics.means import Means
from fracas.core.tactics.preferences import Preference
from fracas.core.tactics.stage import fill_budgets
from fracas.core.tactics.trial import BANDS, Estimate

_NUMBERS: Final = itertools.count()


@final
class Profile:
    """What a sheet can do."""

    def __init__(self, fight: Fight, sheet: Sheet, means: list[Means]) -> None:
        self.sheet = sheet
        self.means = means
        for index, each in enumerate(means):
            each.index = index
        self.at_will = [m for m in means if _is_at_will(m)]
        self.leaps = [m for m in means if m.unaimed and m.leap and not m.triggered]
        self.granted = means  # out of turn
        self.in_turn = [m for m in means if not (m.triggered or m.vain)]
        self.needs = {name for each in means for name in each.reads.needs}
        self.by_ability = {m.ability: m for m in reversed(means) if m.ability is not None}
        self.by_condition: dict[Condition, list[Means]] = {}  # what each grants it
        self.count = len(means)  # of all its means, those included
        self.farthest = max([each.reach for each in means if each.hostile] or [1])
        self.held = enlist(fight.copy(), "", "", sheet).held
        self.preference = Preference(fight.game, sheet.prefers)
        self.matchups: dict[Sheet, Matchup] = {}
        self.slots = BANDS * len(means) * (1 + len(fight.game.defences))
        # How much a detail sways an attack is measured once, on the sheet's own likeness.
        self.dummy = replace(sheet, immunities=frozenset(), resistances=frozenset(), triggered=())
        self.on_dummy = self.blanks()
        self.grips: list[Detail] = []
        self.counts: dict[str, dict[int, Detail]] = {}
        self.own_effects: dict[Condition, list[Detail]] = {}
        self.target_effects: dict[Condition, list[Detail]] = {}

    def blanks(self) -> list[Estimate | None]:
        """Room for an estimate of each means, from each band, against each defence or none."""
        return [None] * self.slots

    def slot(self, means: Means, band: i64, defence: i64) -> i64:
        return (defence * len(self.means) + means.index) * BANDS + band

    def named(self, name: str) -> Means:
        """The attack with the weapon or ability that a question names; else its first."""
        for means in self.means:
            tool = means.ability or means.weapon
            if means.hostile and tool is not None and tool.name == name:
                return means
        return self.means[0]

    def tagged(self, tags: tuple[str, ...]) -> Means:
        """The same, by an event's tags."""
        for means in reversed(self.means):
            tool = means.ability or means.weapon
            if means.hostile and tool is not None and tool.name in tags and not means.words:
                return means
        return self.means[0]


def _is_at_will(means: Means) -> bool:
    conditional = means.from_afar or (means.ability is not None and means.ability.only_if)
    return means.hostile and not (means.limited or means.triggered or conditional)


@final
class Matchup:
    """One sheet acting on another."""

    def __init__(self, actor: Profile, target: Profile) -> None:
        self.number = next(_NUMBERS)  # a key that does not keep it alive
        self.actor = actor
        self.target = target
        self.staple = actor.means[0]  # the actor's best attack that uses nothing up
        self.blow = 0.0  # what a turn of that does to the target
        self.reply = target.means[0]  # the same two, the other way round
        self.menace = 0.0
        self.edges: dict[tuple[Borne, int, bool], float] = {}
        self.rescues: dict[tuple[int, ...], Estimate] = {}
        self.estimates = actor.blanks()

    @property
    def fresh(self) -> Duel:
        """With nothing to sway it. It is not kept, as the collector cannot see a duel's cycle."""
        return Duel(self, [])


@final
class Detail:
    """One thing about the actor (0) or the target (1) that may sway a roll."""

    def __init__(self, actor: Profile, bearer: int) -> None:
        self.factors = actor.blanks()  # what it multiplies each estimate by
        self.estimates: dict[int, Estimate] = {}  # those that they come from
        self.bearer = bearer
        self.effect: Effect | None = None
        self.held: tuple[Weapon, ...] | None = None
        self.counters: dict[str, int] = {}

    def apply(self, fight: Fight) -> None:
        fighter: Fighter = fight.fighters[self.bearer]
        if self.effect is not None and self.effect.condition.abilities:
            fill_budgets(fight)
        fighter.counters.update(self.counters)
        if self.effect is not None:
            fighter.effects.append(self.effect)
        if self.held is not None:
            fighter.held = self.held


def grip_detail(actor: Profile, held: tuple[Weapon, ...]) -> Detail:
    for detail in actor.grips:
        if detail.held is not None and same_grip(detail.held, held):
            return detail
    detail = Detail(actor, 0)
    detail.held = held
    actor.grips.append(detail)
    return detail


def same_grip(held: tuple[Weapon, ...], usual: tuple[Weapon, ...]) -> bool:
    if held is usual:
        return True
    return len(held) == len(usual) and all(held[hand] is usual[hand] for hand in range(len(held)))


def counter_detail(actor: Profile, counter: str, count: int) -> Detail:
    by_count = actor.counts.get(counter)
    if by_count is None:
        by_count = actor.counts[counter] = {}
    detail = by_count.get(count)
    if detail is None:
        detail = by_count[count] = Detail(actor, 0)
        detail.counters[counter] = count
    return detail


def effect_detail(actor: Profile, bearer: int, effect: Effect) -> Detail:
    by_condition = actor.target_effects if bearer else actor.own_effects
    variants = by_condition.get(effect.condition)
    if variants is None:
        variants = by_condition[effect.condition] = []
    for detail in variants:
        if detail.effect is not None and _alike(detail.effect, effect):
            return detail
    detail, other = Detail(actor, bearer), 1 - bearer
    condition = effect.condition
    if condition.kind == AURA:  # on the stage, nothing is there to give it
        condition = replace(condition, kind=CONDITION)
    source = other if condition.harmful else bearer
    about = -1 if effect.about < 0 else other
    detail.effect = Effect(condition, source, (), effect.level, about, note=effect.note)
    detail.effect.held = held_by(effect)
    variants.append(detail)
    return detail


def _alike(one: Effect, other: Effect) -> bool:
    aimed_alike = (one.about < 0) == (other.about < 0)
    return (
        aimed_alike
        and one.level == other.level
        and one.note == other.note
        and (one.held == other.held or one.held == held_by(other))
    )


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Duel:
    """A matchup, with all that now sways its actor's rolls."""

    def __init__(self, matchup: Matchup, details: list[Detail]) -> None:
        self.matchup = matchup
        self.details = details
