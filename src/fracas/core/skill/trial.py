"""What a means does on average: the odds driver, run on two creatures set apart on bare ground."""

from collections import Counter
from functools import lru_cache
from typing import Final, final

from mypy_extensions import mypyc_attr

from fracas.core.abilities.zones import suffer_zones
from fracas.core.board import Grid, Layout
from fracas.core.branching import Branch, Fork, Forks, Sampler
from fracas.core.fight import Fight
from fracas.core.fighter import DOWN, FOES, HEROES, UP, Fighter
from fracas.core.health import knock_down
from fracas.core.modifiers import DAMAGE, HEALING
from fracas.core.roster import enlist
from fracas.core.sheet import Sheet
from fracas.core.skill.means import Means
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
_GRAINS: Final = (24, 5, 2)
_PHASES: Final = 4
_PARTS: Final = 1000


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

    def copy(self) -> "Estimate":
        twin = Estimate()
        twin.harm, twin.hurts, twin.lands = self.harm, self.hurts, self.lands
        twin.healed, twin.raises, twin.backlash = self.healed, self.raises, self.backlash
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
        self.lands = min(1.0, self.lands * factor.lands)
        self.healed *= factor.healed


# The factors of a detail that changes nothing. Most are such, and they all share this one.
NO_SWAY: Final = Estimate()
NO_SWAY.harm = NO_SWAY.hurts = NO_SWAY.lands = NO_SWAY.healed = 1.0


def _ratio(by: float, over: float) -> float:
    return by / over if over > 0.0 else 1.0


class _Sketch(Forks):
    """Forks on every roll, but follows fewer outcomes of each later one.

    Neighbouring branches take different ones, so that together they cover the whole roll.
    """

    def fork(self, roll: Roll, purpose: str) -> Fork:
        path, depth = self.path, self.passed
        grain = _GRAINS[depth] if depth < len(_GRAINS) else 1
        phase = sum([fork.taken for fork in path]) % _PHASES if depth else -1
        summed = purpose in (DAMAGE, HEALING) and isinstance(roll, NODES)
        if summed:
            grain = 1 if depth and len(path[0].values) >= 2 * _PHASES else min(2, grain)
        return Fork(_thinned(roll, summed, grain, phase))


@lru_cache(maxsize=4096)
def _thinned(roll: Roll, summed: bool, grain: int, phase: int) -> Outcomes:
    """All the outcomes if they are few, else one from each of `grain` equally likely shares."""
    try:
        outcomes = _around_mean(roll) if summed else roll.outcomes()
    except InputError:  # too many to list; these fixed faces are none of the fight's
        source = Generator(0)
        outcomes = Outcomes(dict(Counter([roll.sample(source) for _ in range(_PARTS)])), _PARTS)
    if len(outcomes.weights) <= grain:
        return outcomes
    # How far into its share each is taken, in eighths: the middle, or by the phase.
    offset = _PHASES if phase < 0 else 2 * phase + 1
    weights: dict[int, int] = {}
    below = shares = 0
    for result, weight in sorted(outcomes.weights.items()):
        below += weight
        eighths = 2 * _PHASES * grain * below // outcomes.denominator
        reached = (eighths + 2 * _PHASES - offset) // (2 * _PHASES)
        if reached > shares:
            weights[result], shares = reached - shares, reached
    return Outcomes(weights, grain)


def _around_mean(roll: Roll) -> Outcomes:
    """The two totals on either side of the mean, weighted so as to keep it."""
    low, rest = divmod(round(average(roll) * _PARTS), _PARTS)
    return Outcomes({low: _PARTS - rest, low + 1: rest} if rest else {low: _PARTS}, _PARTS)


def usual_band(means: Means) -> int:
    return FAR if means.ranged and means.area is None else NEAR


@lru_cache(maxsize=8)
def _ground(square_metres: float, ledge: bool) -> Grid:
    row = (_LEDGE_METRES if ledge else ".") + "." * 2 * _FAR_SQUARES
    return Grid(Layout(len(row), 1, row, square_metres=square_metres))


def stage(like: Fight, actor: Sheet, target: Sheet, means: Means, band: int) -> Fight:
    """Two fresh creatures under the rules of `like`. The first is about to use the means."""
    grid = None if like.grid is None else _ground(like.square_metres, band == ABOVE)
    fight = Fight(like.game, "", like.options, {}, like.square_metres, grid)
    fight.round, fight.active, fight.actors, fight.order = 1, 0, [0], [0, 1]
    first = enlist(fight, "1", FOES if means.hostile else HEROES, actor)
    second = enlist(fight, "2", HEROES, target)
    first.initiative = second.initiative = 0
    first.size = second.size = first.clock = 1
    first.hp = second.hp = _TIRELESS
    if not means.hostile:
        _subject(fight, means).hp = 1
    if grid is not None:
        first.square, second.square = 0, 1 if band == NEAR else min(means.reach, _FAR_SQUARES)
    return fight


def _subject(fight: Fight, means: Means) -> Fighter:
    return fight.fighters[0 if means.unaimed else 1]


def fell(fight: Fight, means: Means) -> Fighter:
    """Bring a staged target down, by the game's own rules."""
    target = _subject(fight, means)
    knock_down(Branch(fight, Sampler()), target)
    return target


def estimate(fight: Fight, means: Means, reaction: str = "") -> Estimate:
    """Run a staged fight once for each branch. The target takes `reaction` if it is offered."""
    result, before = Estimate(), _subject(fight, means)
    forks = _Sketch()
    for twin in forks.branches(fight):
        branch = Branch(twin, forks, 1, reaction)
        actor, target = twin.fighters[0], _subject(twin, means)
        order = means.order(actor)
        means.aim(order, target)
        order.action.perform(branch, order)
        if twin.zones:
            suffer_zones(branch, target)
        chance = forks.likelihood()
        if target.hp < before.hp:
            result.harm += chance * (before.hp - target.hp)
            result.hurts += chance
        else:
            result.healed += chance * (target.hp - before.hp)
        if before.status == DOWN and _out_of_danger(twin, before, target):
            result.raises += chance
        if means.riders and _marked(before, target, means):
            result.lands += chance
        result.backlash += chance * max(0, fight.fighters[0].hp - actor.hp)
    return result


def _out_of_danger(fight: Fight, before: Fighter, after: Fighter) -> bool:
    track = fight.game.track
    steadied = after.alive and track(fight, before) is not None and track(fight, after) is None
    return steadied or after.status == UP


def _marked(before: Fighter, after: Fighter, means: Means) -> bool:
    gained = [effect.condition for effect in after.effects if effect not in before.effects]
    return after.square != before.square or any(step.condition in gained for step in means.riders)
