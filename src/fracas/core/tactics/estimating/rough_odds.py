"""Approximate odds: every roll forks, on fewer and fewer of its outcomes."""

from collections import Counter
from functools import lru_cache
from typing import Final

from fracas.core.branching import Fork, Forks
from fracas.core.state.modifiers import DAMAGE, HEALING
from fracas.dice import EXPRESSION_CLASSES, Generator, Outcomes, Roll, average
from fracas.errors import InputError

# The outcomes followed for a branch's first roll, its second, and so on; then one.
FINE: Final[tuple[int, ...]] = (24, 5, 2)
COARSE: Final[tuple[int, ...]] = (4,)  # for what is not cached
_PHASES: Final = 4
_PARTS: Final = 1000


class RoughForks(Forks):
    """Forks on every roll, but follows fewer outcomes of each later one.

    Neighbouring branches take different ones, so that together they cover the whole roll.
    """

    def __init__(self, widths: tuple[int, ...]) -> None:
        super().__init__()
        self._widths = widths

    def fork(self, roll: Roll, purpose: str) -> Fork:
        path, depth = self.path, self.passed
        width = self._widths[depth] if depth < len(self._widths) else 1
        phase = sum([fork.taken for fork in path]) % _PHASES if depth else -1
        summed = purpose in (DAMAGE, HEALING) and isinstance(roll, EXPRESSION_CLASSES)
        if summed:
            width = 1 if depth and len(path[0].values) >= 2 * _PHASES else min(2, width)
        return Fork(_fewer_outcomes(roll, summed, width, phase))


@lru_cache(maxsize=4096)
def _fewer_outcomes(roll: Roll, summed: bool, width: int, phase: int) -> Outcomes:
    """All the outcomes if they are few, else one from each of `width` equally likely shares."""
    try:
        outcomes = _around_mean(roll) if summed else roll.outcomes()
    except InputError:  # too many to list; these fixed faces are none of the fight's
        source = Generator(0)
        outcomes = Outcomes(dict(Counter([roll.sample(source) for _ in range(_PARTS)])), _PARTS)
    if len(outcomes.weights) <= width:
        return outcomes
    # How far into its share each is taken, in eighths: the middle, or by the phase.
    offset = _PHASES if phase < 0 else 2 * phase + 1
    weights: dict[int, int] = {}
    below = shares = 0
    for result, weight in sorted(outcomes.weights.items()):
        below += weight
        eighths = 2 * _PHASES * width * below // outcomes.denominator
        reached = (eighths + 2 * _PHASES - offset) // (2 * _PHASES)
        if reached > shares:
            weights[result], shares = reached - shares, reached
    return Outcomes(weights, width)


def _around_mean(roll: Roll) -> Outcomes:
    """The two totals on either side of the mean, weighted so as to keep it."""
    low, rest = divmod(round(average(roll) * _PARTS), _PARTS)
    return Outcomes({low: _PARTS - rest, low + 1: rest} if rest else {low: _PARTS}, _PARTS)
