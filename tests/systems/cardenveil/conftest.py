import pytest

from fracas.testing import Skirmish

# Ada's modifiers are Strength +3, Agility +2, Spirit +3 and Social +2; the orc's, Strength +2.
ADA = {
    "name": "Ada",
    "side": "heroes",
    "hp": 50,
    "stats": "{STR: 16, AGI: 14, SPI: 16, SOC: 14}",
    "weapons": "[Flail]",
}
ORC = {
    "name": "Orc",
    "side": "foes",
    "hp": 60,
    "initiative": 10,
    "stats": "{STR: 14}",
    "weapons": "[Flail]",
}
OTHERS = {
    "Bo": {"name": "Bo", "side": "heroes", "hp": 30, "weapons": "[Flail]"},
    "Imp": {"name": "Imp", "side": "foes", "hp": 30, "initiative": 5, "weapons": "[Flail]"},
}


def _entry(keys):
    return ", ".join(f"{key}: {value}" for key, value in ({"react": "never"} | keys).items())


@pytest.fixture
def duel():
    """Ada and the orc, then Bo and the imp if given. `at` lists their squares in that order.

    It starts in the players' phase of round 1, or with `gm`, on the orc's turn before it.
    """

    def start(ada=None, orc=None, bo=None, imp=None, at="", gm=False, **more):
        cast = [ADA | (ada or {}), ORC | (orc or {})]
        cast += [
            OTHERS[name] | keys for name, keys in (("Bo", bo), ("Imp", imp)) if keys is not None
        ]
        if at:
            cast = [keys | {"at": square} for keys, square in zip(cast, at.split(), strict=True)]
            more.setdefault("map", " ".join(["." * 26] * 7))
        fight = Skirmish("cardenveil", *map(_entry, cast), **more)
        while not gm and fight.state["phase"] == "gm":
            fight.do("end")
        return fight

    return start
