"""The odds count a roll's outcomes and the table samples it. Every face is tried, to compare."""

from collections import Counter
from fractions import Fraction

import pytest

from fracas.dice import Source, parse
from fracas.systems.cardenveil.abilities.advantage import BestOf
from fracas.systems.cardenveil.attack.critical_chains import (
    BRUTAL_CRITICALS,
    NO_CRITICALS,
    USUAL_CRITICALS,
    Chain,
    criticals_of,
    total_of,
)


class OutOfFacesError(Exception):
    """Its argument is the sides of the die that was asked for."""


class Scripted(Source):
    def __init__(self, faces, records):
        self.faces, self.records = list(faces), records

    def face(self, sides):
        if not self.faces:
            raise OutOfFacesError(sides)
        return self.faces.pop(0)


def tried(roll, most_dice, records=False):
    """The chance of each result, from every run of faces that ends within that many dice."""
    chances, runs = Counter(), [((), 1)]
    while runs:
        faces, one_in = runs.pop()
        try:
            chances[roll.sample(Scripted(faces, records))] += Fraction(1, one_in)
        except OutOfFacesError as wanted:
            sides = wanted.args[0]
            if len(faces) < most_dice:
                runs += [((*faces, face), one_in * sides) for face in range(1, sides + 1)]
    return dict(chances)


@pytest.mark.rule("cardenveil.critical")
@pytest.mark.parametrize(("advantage", "held"), [(0, 0), (-1, 0), (1, 0), (0, 1)])
@pytest.mark.parametrize("criticals", [USUAL_CRITICALS, BRUTAL_CRITICALS, NO_CRITICALS])
@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("automatic", [False, True])
def test_a_chain_up_to_its_second_critical(advantage, held, criticals, double, automatic):
    chain = Chain(3, advantage, held, 1, criticals, double, automatic, counted=True)
    first = 0 if automatic and criticals != NO_CRITICALS else 1 + double + 2 * abs(advantage)
    again = 2 if criticals == BRUTAL_CRITICALS else 1
    exact = {r: p for r, p in chain.outcomes().chances().items() if criticals_of(r) <= 2}
    assert exact == tried(chain, first + (again + 2 * held) + again)


@pytest.mark.rule("cardenveil.critical")
@pytest.mark.parametrize("advantage", [-2, 0, 2])
@pytest.mark.parametrize("misses_on", [0, 2, 4])
def test_a_chain_whose_criticals_are_not_counted(advantage, misses_on):
    chain = Chain(4, advantage, 0, misses_on, USUAL_CRITICALS, False, False, counted=False)
    # Two more dice are tried, so every total short of three 4s is complete.
    exact = {r: p for r, p in chain.outcomes().chances().items() if total_of(r) < 12}
    assert exact == tried(chain, 1 + 2 * abs(advantage) + 2)


@pytest.mark.rule("cardenveil.critical-advantage")
@pytest.mark.parametrize(("sides", "advantage"), [(3, 1), (3, 2), (2, 3)])
@pytest.mark.parametrize("automatic", [False, True])
def test_a_chain_whose_advantages_fade(sides, advantage, automatic):
    chain = Chain(sides, advantage, advantage - 1, 1, USUAL_CRITICALS, False, automatic, True, True)
    rolls = [1 + 2 * max(0, advantage - criticals) for criticals in range(3)]
    exact = {r: p for r, p in chain.outcomes().chances().items() if criticals_of(r) <= 2}
    assert exact == tried(chain, sum(rolls[automatic:]))


@pytest.mark.rule("cardenveil.ability-power")
@pytest.mark.parametrize("records", [False, True])
@pytest.mark.parametrize(
    ("dice", "advantage"), [("2d3", 1), ("2d3", -1), ("1d3 - 2", 2), ("1d4", -2)]
)
def test_the_best_of_several_rolls(dice, advantage, records):
    roll = BestOf(parse(dice), advantage)
    assert roll.outcomes().chances() == tried(roll, 6, records)
