"""The refusal of a number gives the range allowed: in options, at the prompt and in files."""

import pytest

from fracas.errors import FracasError
from fracas.testing import Skirmish

ADA = "name: Ada, side: heroes, hp: 9, initiative: 20"
ORC = "name: Orc, side: foes, hp: 9, initiative: 1"
SIMULATE = "simulate --example nx"


@pytest.mark.parametrize(
    ("command", "span"),
    [
        ("serve --port 70000", "from 0 to 65535"),
        (f"{SIMULATE} -n many", "from 1 to 1000000000"),
        (f"{SIMULATE} --workers 1.5 --lang fr", "de 1 à 61"),
        (f"{SIMULATE} --replay 0", "from 1 to 1000000000"),
        (f"{SIMULATE} --precision fine", "from 0.01% to 50%"),
        ("odds x.yaml --advantage lots", "from -50 to 50"),
    ],
)
def test_an_option(run, command, span):
    done = run(*command.split())
    assert (done.code, span in done.err) == (2, True)


def assert_gives(low, high, refused):
    with pytest.raises(FracasError) as caught:
        refused()
    assert f"from {low} to {high}" in caught.value.say("en")
    assert f"de {low} à {high}".replace(".", ",") in caught.value.say("fr")


@pytest.mark.parametrize(
    ("system", "lines", "low", "high"),
    [
        ("aubaine", ["damage Orc -5"], 0, 1000000),
        ("cardenveil", ["award 2000000 xp"], -1000000, 1000000),
        ("nx", ["buy 0 Healing Potion"], 1, 99),
        ("nx", ["condition Orc slowed 1.5"], 1, 100),
        ("nx", ["manoeuvre DEX", "100"], 0, 99),
        ("nx", ["dice 0"], 1, 10000),
        ("nx", ["react dice ask", "check STR", "dice 0"], 1, 20),
        ("nx", ["react dice ask", "check STR", "dice 21"], 1, 20),
        ("plaies", ["kill Orc", "pause 5"], 1, 4),
    ],
)
def test_a_line(system, lines, low, high):
    ada = f"{ADA}, stats: {{CON: 2}}" if system == "plaies" else ADA
    fight = Skirmish(system, ada, ORC)
    assert_gives(low, high, lambda: fight.do(*lines, dice=None))


@pytest.mark.parametrize(
    ("keys", "rules", "low", "high"),
    [
        ("level: 2.5", "", 0, 100),
        ("level: 1234567890123456", "", 0, 100),
        ("speed: -3 m", "", 0, 10000),
        ("abilities: [{name: Nova, damage: 1, area: line 3 m x 900 m}]", "", 0, 200),
        ("size: 1", "stabilise_threshold: hard", 0, 1000),
    ],
)
def test_a_file(keys, rules, low, high):
    assert_gives(low, high, lambda: Skirmish("nx", f"{ADA}, {keys}", house_rules=rules))
