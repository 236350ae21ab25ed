"""The odds: the real rule, run once for each way that its rolls can fall, or else sampled."""

from fracas.core.branching.branch import Branch, transplant
from fracas.core.branching.chance import Sampler
from fracas.core.branching.count import Count, count_of, forecast
from fracas.core.branching.forecasts import Forecast
from fracas.core.branching.forks import Fork, Forks
from fracas.core.branching.states import state_of
from fracas.core.branching.watch import Watch

__all__ = [
    "Branch",
    "Count",
    "Forecast",
    "Fork",
    "Forks",
    "Sampler",
    "Watch",
    "count_of",
    "forecast",
    "state_of",
    "transplant",
]
