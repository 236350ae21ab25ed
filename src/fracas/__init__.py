"""Fracas: a live table, exact odds and a simulator for tabletop fights.

>>> import fracas
>>> fracas.dice_odds("2d6").outcomes[7]
Fraction(1, 6)

The names below, `fracas.kit`, `fracas.schema_kit` and `fracas.testing` are public. The rest is not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fracas.campaign import Party
    from fracas.errors import FracasError, InputError, RefusedError, StorageError
    from fracas.files.encounter import Encounter, example, load
    from fracas.odds import attack_odds, dice_odds, roll
    from fracas.simulator import balance, compare, simulate
    from fracas.table.replay import replay
    from fracas.table.table import Table

# Imported on first use, so that `fracas --help` does not wait for them.
_HOMES = {
    "campaign": ("Party",),
    "errors": ("FracasError", "InputError", "RefusedError", "StorageError"),
    "files.encounter": ("Encounter", "example", "load"),
    "odds": ("attack_odds", "dice_odds", "roll"),
    "simulator": ("balance", "compare", "simulate"),
    "table.replay": ("replay",),
    "table.table": ("Table",),
}

__all__ = [
    "Encounter",
    "FracasError",
    "InputError",
    "Party",
    "RefusedError",
    "StorageError",
    "Table",
    "attack_odds",
    "balance",
    "compare",
    "dice_odds",
    "example",
    "load",
    "replay",
    "roll",
    "simulate",
]


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"fracas.{module}"), name)
    raise AttributeError(f"module 'fracas' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
