"""What a means does on average: the odds driver, run on two creatures set apart on bare ground."""

from functools import lru_cache
from typing import Final, final

from fracas.core.board import Grid, Layout
from fracas.core.branching import Branch, Copier, Fork, turn_over
from fracas.core.fight import Fight
from fracas.core.fighter import DOWN, HEROES, UP, Fighter
from fracas.core.modifiers import DAMAGE, HEALING
from fracas.core.sheet import Sheet
from fracas.core.skill.means import Means
from fracas.core.steps import suffer_zones
from fracas.core.turns import enlist
from fracas.dice import NODES, Generator, Outcomes, Roll, average
from fracas.errors import InputError

# Where an attack is made from.
NEAR: Final = 0
FAR: Final = 1
ABOVE: Final = 2  # afar, and from a height
BANDS: Final = 3

_FAR_SQUARES: Final = 4
_LEDGE_METRES: Final = "5"
_TIRELESS: Final = 1_000_000  # HP that no blow exhausts
# The outcomes followed for a branch's first roll, its second, and so on; then one.
_GRAINS: Final = (24, 20, 3, 2)
_PARTS: Final = 1000


@final
class Estimate:
    def __init__(self) -> None:
        self.harm = 0.0  # the HP that the target loses
        self.hurts = 0.0  # the chance that it loses any
        self.lands = 0.0  # the chance that it gains a condition or is moved
        self.healed = 0.0
        self.raises = 0.0  # the chance that it was down and gets up
        self.backlash = 0.0  # the HP that the actor loses


class _Sketch(Branch):
    """Branches on the rolls of both creatures, but follows only so many outcomes of each."""

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        depth = self.passed
        if depth == len(self.forks):
            grain = _GRAINS[depth] if depth < len(_GRAINS) else 1
            summed = purpose in (DAMAGE, HEALING) and isinstance(roll, NODES)
            self.forks.append(Fork(_around_mean(roll, grain) if summed else _thinned(roll, grain)))
        return self.follow()


@lru_cache(maxsize=1024)
def _around_mean(roll: Roll, grain: int) -> Outcomes:
    """The two totals on either side of the mean, weighted so as to keep it."""
    try:
        low, rest = divmod(round(average(roll) * _PARTS), _PARTS)
    except InputError:
        return _thinned(roll, grain)
    if grain == 1 or rest == 0:
        return Outcomes({low: 1}, 1)
    return Outcomes({low: _PARTS - rest, low + 1: rest}, _PARTS)


@lru_cache(maxsize=1024)
def _thinned(roll: Roll, grain: int) -> Outcomes:
    """All the outcomes if they are few, else the middle one of each of `grain` equal shares."""
    weights: dict[int, int] = {}
    try:
        outcomes = roll.outcomes()
    except InputError:  # too many to list; these fixed faces are none of the fight's
        source = Generator(0)
        for _ in range(grain):
            result = roll.sample(source)
            weights[result] = weights.get(result, 0) + 1
        return Outcomes(weights, grain)
    if len(outcomes.weights) <= grain:
        return outcomes
    below = shares = 0
    for result, weight in sorted(outcomes.weights.items()):
        below += weight
        reached = (2 * grain * below // outcomes.denominator + 1) // 2
        if reached > shares:
            weights[result], shares = reached - shares, reached
    return Outcomes(weights, grain)


@lru_cache(maxsize=8)
def _ground(square_metres: float, ledge: bool) -> Grid:
    row = (_LEDGE_METRES if ledge else ".") + "." * 2 * _FAR_SQUARES
    return Grid(Layout(len(row), 1, row, square_metres=square_metres))


def stage(like: Fight, actor: Sheet, target: Sheet, means: Means, band: int) -> Fight:
    """Two fresh creatures under the rules of `like`. The first is about to use the means."""
    grid = None if like.grid is None else _ground(like.square_metres, band == ABOVE)
    fight = Fight(like.game, "", like.options, {}, like.square_metres, grid)
    fight.round, fight.active, fight.actors, fight.order = 1, 0, [0], [0, 1]
    first = enlist(fight, "1", "foes", actor)
    second = enlist(fight, "2", HEROES if means.hostile else "foes", target)
    first.initiative = second.initiative = 0
    first.size = second.size = first.clock = 1
    first.hp, second.hp = _TIRELESS, _TIRELESS if means.hostile else 1
    if grid is not None:
        first.square, second.square = 0, 1 if band == NEAR else min(means.reach, _FAR_SQUARES)
    return fight


def estimate(fight: Fight, means: Means, reaction: str = "") -> Estimate:
    """Run a staged fight once for each branch. The target takes `reaction` if it is offered."""
    result, before = Estimate(), fight.fighters[1]
    forks: list[Fork] = []
    copier = Copier(fight)
    while True:
        sketch = _Sketch(copier.fresh(), forks, 0, 1, reaction)
        actor, target = sketch.fight.fighters[0], sketch.fight.fighters[1]
        order = means.order(actor)
        means.aim(order, target)
        order.action.perform(sketch, order)
        if sketch.fight.zones:
            suffer_zones(sketch, target)
        chance = 1.0
        for fork in forks:
            chance *= fork.weights[fork.taken] / fork.denominator
        if target.hp < before.hp:
            result.harm += chance * (before.hp - target.hp)
            result.hurts += chance
        else:
            result.healed += chance * (target.hp - before.hp)
        if before.status == DOWN and target.status == UP:
            result.raises += chance
        if means.riders and _marked(before, target, means):
            result.lands += chance
        result.backlash += chance * (_TIRELESS - actor.hp)
        if not turn_over(forks):
            return result


def _marked(before: Fighter, after: Fighter, means: Means) -> bool:
    gained = [effect.condition for effect in after.effects if effect not in before.effects]
    return after.square != before.square or any(step.condition in gained for step in means.riders)
