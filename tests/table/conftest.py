import pytest

from fracas.testing import Skirmish

# With no Characteristic, 2d12 hits AC 12 on a 12 or more, and bare hands deal 1d4.
CAST = {
    "Ada": "side: heroes, hp: 10, initiative: 30",
    "Orc": "side: foes, hp: 10, initiative: 20, dies_at_zero: true",
    "Bea": "side: heroes, hp: 10, initiative: 10",
    "Imp": "side: foes, hp: 10, initiative: 5, dies_at_zero: true",
}


@pytest.fixture
def brawl():
    """An Aubaine fight among those named, with any more keys: `brawl(Ada="at: A1", Orc="")`."""

    def start(more="", map="", **cast):
        cast = cast or dict.fromkeys(CAST, "")
        entries = [f"name: {name}, {CAST[name]}, {keys}" for name, keys in cast.items()]
        return Skirmish("aubaine", *entries, more=more, map=map)

    return start
