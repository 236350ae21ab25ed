"""Working out odds a little at a time: exactly within a budget, and past it by sampling."""

from collections.abc import Callable
from time import monotonic
from typing import Final, final

from fracas.core.branching.branch import WatchedBranch, copy_order
from fracas.core.branching.forecasts import Forecast
from fracas.core.branching.merging import MergedError, TooManyOutcomesError, Tree
from fracas.core.branching.observer import Observer
from fracas.core.branching.roll_sources import Sampler
from fracas.core.branching.state_keys import StartingState
from fracas.core.branching.weights import Shares, certain
from fracas.core.play.actions import Order
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter

# Work is counted in rolls and events rather than in time, so that every machine answers alike.
BUDGET: Final = 600_000
SAMPLES: Final = 10_000
_SAMPLING_BUDGET: Final = 300_000
_CREATURES_A_UNIT: Final = 8  # copying so many is as much work as a roll
_SIDES_IN_A_MOMENT: Final = 400  # listing the outcomes of more dice can take seconds, with no pause

# Runs the rule once in a copy of the fight, and tells the watch of it.
Trial = Callable[[Fight, Observer], None]


@final
class OddsCount:
    """One that `shares_time` with other work is never long about a single roll: it samples."""

    def __init__(self, fight: Fight, trial: Trial, shares_time: bool = False) -> None:
        self._origin = StartingState(fight)
        self._trial = trial
        self._overhead = 1 + len(fight.fighters) // _CREATURES_A_UNIT
        self._tree: Tree | None = Tree(_SIDES_IN_A_MOMENT if shares_time else 0)
        self._exact: Shares | None = None
        self._sampler = Sampler()
        self._budget = BUDGET
        self._sampling_budget = _SAMPLING_BUDGET

    @property
    def done(self) -> bool:
        return self._exact is not None or (self._tree is None and self._sampled_enough())

    def work(self, seconds: float) -> bool:
        """At least one run toward the final answer. True once that is known."""
        deadline = monotonic() + seconds
        while not self.done:
            if self._tree is None:
                self._sample()
            else:
                self._branch(self._tree)
            if monotonic() > deadline:
                break
        return self.done

    def sample(self, seconds: float) -> None:
        """At least one run toward an answer that will do meanwhile."""
        deadline = monotonic() + seconds
        while self._exact is None and not self._sampled_enough():
            self._sample()
            if monotonic() > deadline:
                break

    def forecast(self, who: int) -> Forecast:
        """The best that is known so far. If nothing is, the count is first finished."""
        if not self._sampler.runs:
            self.work(float("inf"))
        if self._exact is not None:
            return Forecast(self._exact, who)
        return Forecast(self._sampler.shares(), who, self._sampler.runs)

    def _branch(self, tree: Tree) -> None:
        watch = Observer(tree, self._origin)
        try:
            self._trial(self._origin.twin(), watch)
            self._exact = tree.end_run(certain(watch.ending()))
        except MergedError as merged:
            self._exact = tree.end_run(merged.shares)
        except TooManyOutcomesError:
            self._budget = 0
        self._budget -= watch.work + self._overhead
        if self._exact is not None or self._budget <= 0:
            self._tree = None

    def _sample(self) -> None:
        watch = Observer(self._sampler, self._origin)
        self._trial(self._origin.twin(), watch)
        self._sampler.end_run(watch.ending())
        self._sampling_budget -= watch.work + self._overhead

    def _sampled_enough(self) -> bool:
        return self._sampler.runs >= SAMPLES or self._sampling_budget <= 0


def count_of(
    fight: Fight, order: Order, watched: list[int], reaction: str = "", shares_time: bool = False
) -> OddsCount:
    """The order is performed unpaid and unchecked. The first of the watched takes `reaction`."""

    def trial(twin: Fight, watch: Observer) -> None:
        watch.start([twin.fighters[id] for id in watched], twin.fighters[order.actor.id])
        branch = WatchedBranch(twin, watch, watched[0], reaction)
        branch.begin()
        order.action.perform(branch, copy_order(order, twin))

    return OddsCount(fight, trial, shares_time)


def forecast(fight: Fight, order: Order, target: Fighter, reaction: str = "") -> Forecast:
    return count_of(fight, order, [target.id], reaction).forecast(target.id)
