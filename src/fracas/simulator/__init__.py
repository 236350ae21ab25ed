"""The Monte Carlo simulator: many fights, under the full rules."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fracas.simulator.balancing.balance import Balance, balance
    from fracas.simulator.comparison import EncounterComparison, compare
    from fracas.simulator.simulation import Simulation, simulate
    from fracas.simulator.weighing import Weighing, weigh

# Imported on first use: a worker needs the loop, and neither the readers of files nor the words.
_HOMES = {
    "balancing.balance": ("Balance", "balance"),
    "comparison": ("EncounterComparison", "compare"),
    "simulation": ("Simulation", "simulate"),
    "weighing": ("Weighing", "weigh"),
}

__all__ = [
    "Balance",
    "EncounterComparison",
    "Simulation",
    "Weighing",
    "balance",
    "compare",
    "simulate",
    "weigh",
]


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
