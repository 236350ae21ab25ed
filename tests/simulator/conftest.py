from textwrap import dedent

import pytest

# Two against two, with the same numbers on both sides.
BRAWL = """
    system: aubaine
    name: Brawl
    combatants:
      - {name: Ada, side: heroes, hp: 14, tactics: simple, weapons: [{name: Axe, damage: 1d8}]}
      - {name: Bo, side: heroes, hp: 14, tactics: simple, weapons: [{name: Axe, damage: 1d8}]}
      - {name: Orc, side: foes, count: 2, hp: 14, tactics: simple,
         weapons: [{name: Club, damage: 1d8}]}
"""


@pytest.fixture
def file(tmp_path):
    """Writes an encounter, and gives its path."""

    def write(text, name="fight.yaml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def brawl(file):
    return file(BRAWL, "brawl.yaml")


@pytest.fixture
def findings():
    """All that a result says, but for how long it took."""
    return lambda result: result.as_dict() | {"seconds": 0}
