"""The odds: the real rule, run once for each way that its rolls can fall, or else sampled."""

from fracas.core.branching.branch import Branch, copy_order
from fracas.core.branching.exact_or_sampled import OddsCount, count_of, forecast
from fracas.core.branching.forecasts import Forecast
from fracas.core.branching.forks import Fork, Forks
from fracas.core.branching.observer import Observer
from fracas.core.branching.roll_sources import Sampler
from fracas.core.branching.state_keys import state_of

__all__ = [
    "Branch",
    "Forecast",
    "Fork",
    "Forks",
    "Observer",
    "OddsCount",
    "Sampler",
    "copy_order",
    "count_of",
    "forecast",
    "state_of",
]
