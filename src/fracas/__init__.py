"""Fracas: a live table, exact odds and a simulator for tabletop fights.

>>> import fracas
>>> fracas.dice_odds("2d6").outcomes[7]
Fraction(1, 6)

to load      `load`, `example`; each gives an `Encounter`
to prepare   `Library`
to play      `Table`, and `Party` between fights
for odds     `roll`, `dice_odds`, `attack_odds`
to simulate  `simulate`, `balance`, `compare`, `weigh`, `calibrate`, `replay`
to catch     `FracasError`: an `InputError`, a `RefusedError` or a `StorageError`

These names, `fracas.kit`, `fracas.schema_kit` and `fracas.testing` are public. The rest is not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fracas.campaign import Party
    from fracas.campaign.calibration import calibrate
    from fracas.errors import FracasError, InputError, RefusedError, StorageError
    from fracas.files.encounters.encounter import Encounter, example, load
    from fracas.library.library import Library
    from fracas.odds import attack_odds, dice_odds, roll
    from fracas.simulator import balance, compare, simulate, weigh
    from fracas.table.replay import replay
    from fracas.table.table import Table

    __version__: str

# Imported on first use, so that `fracas --help` does not wait for them.
_HOMES = {
    "campaign": ("Party",),
    "campaign.calibration": ("calibrate",),
    "errors": ("FracasError", "InputError", "RefusedError", "StorageError"),
    "files.encounters.encounter": ("Encounter", "example", "load"),
    "library.library": ("Library",),
    "odds": ("attack_odds", "dice_odds", "roll"),
    "simulator": ("balance", "compare", "simulate", "weigh"),
    "table.replay": ("replay",),
    "table.table": ("Table",),
}

__all__ = [
    "Encounter",
    "FracasError",
    "InputError",
    "Library",
    "Party",
    "RefusedError",
    "StorageError",
    "Table",
    "attack_odds",
    "balance",
    "calibrate",
    "compare",
    "dice_odds",
    "example",
    "load",
    "replay",
    "roll",
    "simulate",
    "weigh",
]


def _find(name: str) -> object:
    if name == "__version__":
        return import_module("importlib.metadata").version("fracas")
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"fracas.{module}"), name)
    raise AttributeError(f"module 'fracas' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or else a type checker would accept any misspelt name
    __getattr__ = _find
