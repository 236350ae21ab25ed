"""What a means does on average, found by using it on the stage."""

from dataclasses import replace
from typing import Final, final

from mypy_extensions import mypyc_attr

from fracas.core.abilities.zones import apply_zones
from fracas.core.branching import Branch, Sampler
from fracas.core.play.actions import Order
from fracas.core.rules.health import knock_down
from fracas.core.state.clauses import ANYONE, Who
from fracas.core.state.conditions import MARK, Condition
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DOWN, UP, Fighter
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.casts import Counters, Figure, figure
from fracas.core.tactics.changes import Change, Observer, Outcome
from fracas.core.tactics.means import Means
from fracas.core.tactics.sketch import Sketch
from fracas.core.tactics.stage import FAR_SQUARES, Rehearsal, fill_budgets, set_stage

# Where an attack is made from.
NEAR: Final = 0
FAR: Final = 1
ABOVE: Final = 2  # afar, and from a height
BANDS: Final = 3

# An area is tried on one creature at a time, which bears this.
_SINGLED_OUT: Final = Condition("singled out", "core.ability", kind=MARK)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Estimate:
    def __init__(self) -> None:
        self.harm = 0.0  # the HP that the target loses
        self.hurts = 0.0  # the chance that it loses any
        self.lands = 0.0  # the chance that it gains a condition or is moved
        self.healed = 0.0
        self.raises = 0.0  # the chance that it was down and gets up
        self.backlash = 0.0  # the HP that the actor loses
        self.at_once = False  # does the target lose HP before any zone acts?
        self.rider: Change | None = None  # whatever else befalls the target
        self.landing = 1.0  # a factor on that
        self.besides: Outcome | None = None  # what befalls the others, and what is left behind

    def copy(self) -> "Estimate":
        twin = Estimate()
        twin.harm, twin.hurts, twin.lands = self.harm, self.hurts, self.lands
        twin.healed, twin.raises, twin.backlash = self.healed, self.raises, self.backlash
        twin.rider, twin.landing, twin.besides = self.rider, self.landing, self.besides
        twin.at_once = self.at_once
        return twin

    def over(self, plain: "Estimate") -> "Estimate":
        """The factors by which `scale` would turn the plain one into this."""
        factor = Estimate()
        factor.harm, factor.hurts = _ratio(self.harm, plain.harm), _ratio(self.hurts, plain.hurts)
        factor.lands = _ratio(self.lands, plain.lands)
        factor.healed = _ratio(self.healed, plain.healed)
        same = factor.harm == factor.hurts == factor.lands == factor.healed == 1.0
        return NO_SWAY if same else factor

    def scale(self, factor: "Estimate") -> None:
        self.harm *= factor.harm
        self.hurts = min(1.0, self.hurts * factor.hurts)
        if self.lands > 0.0:
            lands = min(1.0, self.lands * factor.lands)
            self.landing, self.lands = self.landing * lands / self.lands, lands
        self.healed *= factor.healed


# The factors of a detail that changes nothing. Most are such, and they all share this one.
NO_SWAY: Final = Estimate()
NO_SWAY.harm = NO_SWAY.hurts = NO_SWAY.lands = NO_SWAY.healed = 1.0


def _ratio(by: float, over: float) -> float:
    return by / over if over > 0.0 else 1.0


def usual_band(means: Means) -> int:
    return FAR if means.ranged and means.area is None else NEAR


def usual_figures(actor: Sheet, target: Sheet, means: Means) -> tuple[Figure, ...]:
    first = figure(actor, True)
    return (first,) if means.unaimed else (first, figure(target, not means.hostile))


def stage(
    like: Fight, figures: tuple[Figure, ...], means: Means, band: int, counters: Counters = ()
) -> Fight:
    """The first of them is about to use the means. Whom it would help has much to regain."""
    gap = 1 if band == NEAR or means.charges else min(means.reach, FAR_SQUARES)
    fight = set_stage(like, figures, means.hostile, gap, band == ABOVE)
    subject = _subject(fight, means)
    if not means.hostile and not figures[subject.id][3]:
        subject.hp = 1
    if means.ability is not None:
        fill_budgets(fight)
        for fighter in fight.fighters:
            for resource in fight.game.resources:
                fighter.counters[resource] = fighter.count(resource) // 2
        fight.fighters[0].counters.update(dict(counters))
        for resource, price in means.spends:
            fight.fighters[0].gain(resource, price)
    return fight


def _subject(fight: Fight, means: Means) -> Fighter:
    return fight.fighters[0 if means.unaimed else 1]


def fell(fight: Fight, means: Means) -> Fighter:
    """Bring a staged target down, by the game's own rules."""
    target = _subject(fight, means)
    knock_down(Branch(fight, Sampler()), target)
    return target


@final
class _Trial:
    def __init__(self, fight: Fight, means: Means) -> None:
        self.means = means
        self.before = _subject(fight, means)
        self.raises = 0.0
        self.lands = 0.0
        self.at_once = False
        # Who is in range, and in its area, is for the fight itself to say.
        self.ability = ability = means.ability
        if ability is not None and ability.origin is not None:
            self.ability = ability = replace(ability, origin=None)
        if ability is not None and ability.area and (ability.affects or len(fight.fighters) > 2):
            self.ability = replace(ability, affects=Who((ANYONE,), has=_SINGLED_OUT.id))
            self.before.effects.append(Effect(_SINGLED_OUT))

    def run(self, ctx: Rehearsal, forks: Sketch) -> None:
        fight, before = ctx.fight, self.before
        target = fight.fighters[before.id]
        order = self._order(fight.fighters[0], target)
        order.action.perform(ctx, order)
        if fight.zones:
            self.at_once = self.at_once or ctx.lost[target.id] > 0
            apply_zones(ctx, target)
        if before.status == DOWN and _out_of_danger(fight, before, target):
            self.raises += forks.likelihood()
        if target.square != before.square or self._is_marked(target):
            self.lands += forks.likelihood()

    def _order(self, actor: Fighter, target: Fighter) -> Order:
        means = self.means
        order = means.order(actor)
        order.ability = self.ability
        means.aim(order, target)
        if target.square >= 0 and means.charges:
            order.square = target.square + 1  # beyond it, and beside it
        elif order.square < 0 and means.needs_square:
            order.square = actor.square
        return order

    def _is_marked(self, target: Fighter) -> bool:
        named, old = self.means.reads.conditions, self.before.effects
        return any(each.condition.id in named and each not in old for each in target.effects)


def estimate(observer: Observer, fight: Fight, means: Means, reaction: str = "") -> Estimate:
    """Run a staged fight once for each branch. The target takes `reaction` if it is offered."""
    trial, result = _Trial(fight, means), Estimate()
    outcome = observer.watch(fight, trial.run, means.reads.conditions, reaction)
    result.raises, result.lands, result.at_once = trial.raises, trial.lands, trial.at_once
    own = outcome.changes[0]
    result.backlash = own.harm
    for resource, price in means.spends:  # what runs out is weighed apart
        if abs(more := own.counters.pop(resource, 0.0) + price) > 1e-6:
            own.counters[resource] = more
    rider = outcome.changes.pop(trial.before.id)
    result.harm, result.hurts, result.healed = rider.harm, rider.hurts, rider.healed
    rider.harm = rider.hurts = rider.healed = 0.0
    result.rider = None if rider.is_none else rider
    outcome.changes = [change for change in outcome.changes if not change.is_none]
    if outcome.changes or outcome.called or outcome.zones:
        result.besides = outcome
    return result


def sound_out(observer: Observer, like: Fight, sheet: Sheet, found: list[Means]) -> None:
    """Try each ability that helps, once: does it heal, is that all, or does it do nothing?"""
    for means in found:
        if means.ability is not None and not (means.hostile or means.triggered or means.tried):
            fight = stage(like, usual_figures(sheet, sheet, means), means, NEAR)
            expected = estimate(observer, fight, means)
            alone = expected.rider is None and expected.besides is None and not means.reads.anything
            means.tried, means.heals = True, means.heals or expected.healed > 0.0
            means.mends, means.vain = alone and means.heals, alone and not means.heals


def _out_of_danger(fight: Fight, before: Fighter, after: Fighter) -> bool:
    track = fight.game.track
    steadied = after.alive and track(fight, before) is not None and track(fight, after) is None
    return steadied or after.status == UP
