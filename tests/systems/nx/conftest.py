import pytest

from fracas.testing import Skirmish

# Ada attacks at +5 (STR 3, level 2). The orc attacks and parries at +3, and dodges at +2.
ADA = {
    "name": "Ada",
    "side": "heroes",
    "initiative": 20,
    "level": 2,
    "hp": 30,
    "hit_dice": "2d4",
    "stats": "{STR: 3, DEX: 2, CON: 1, INT: 4, WIS: 1, CHA: 2}",
    "phys_def": 15,
    "mag_def": 12,
    "weapons": "[{name: Sword, stat: STR, damage: 1d8+1, type: slashing}]",
    "react": "never",
}
ORC = {
    "name": "Orc",
    "side": "foes",
    "initiative": 10,
    "level": 1,
    "hp": 50,
    "stats": "{STR: 2, DEX: 1}",
    "phys_def": 14,
    "mag_def": 11,
    "weapons": "[{name: Axe, stat: STR, damage: 1d6, type: slashing}]",
    "react": "never",
}


def _entry(keys):
    return ", ".join(f"{key}: {value}" for key, value in keys.items() if value is not None)


@pytest.fixture
def duel():
    """Ada, then the orc, with any of their keys replaced. `at` gives their two squares."""

    def start(*others, ada=None, orc=None, at="", **more):
        squares = [{"at": square} for square in at.split()] or [{}, {}]
        pair = (ADA | squares[0] | (ada or {}), ORC | squares[1] | (orc or {}))
        if at:
            more.setdefault("map", " ".join(["." * 26] * 5))
        return Skirmish("nx", *map(_entry, pair), *others, **more)

    return start
