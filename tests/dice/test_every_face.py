"""`sample` and `outcomes` agree exactly, over every sequence of faces."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from fracas.dice import EXPRESSION_CLASSES, Recorder, Source, Stat, parse
from fracas.dice.notation import parse_amount
from fracas.dice.traversal import parts


class OutOfFacesError(Exception):
    pass


class Faces(Source):
    def __init__(self, faces):
        self.left = iter(faces)

    def face(self, sides):
        face = next(self.left, None)
        if face is None:
            raise OutOfFacesError(sides)
        return face


def sampled(roll, most_faces, through=lambda source: source):
    """The chance of each result, and that of needing more than `most_faces`."""
    chances, unfinished, pending = Counter(), Fraction(0), [((), Fraction(1))]
    while pending:
        faces, chance = pending.pop()
        try:
            chances[roll.sample(through(Faces(faces)))] += chance
        except OutOfFacesError as wanted:
            (sides,) = wanted.args
            if len(faces) == most_faces:
                unfinished += chance
            else:
                pending += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return dict(chances), unfinished


ARITHMETIC = [
    *("3", "STR", "-1d4", "1d4 + STR - 1d3", "1d3 * (1d4 - 2)", "(1d6 - 3) / 1d3"),
    *(f"1d4 {sign} 1d3" for sign in ("<", "<=", "=", ">=", ">")),
    *("max(1d4, 2d2)", "min(1d4, 2d2)"),
]
BOUNDS = ["", "min2", "max2"]
KEEPS = ["", "kh1", "kl1", "kh2", "kl2", "kh3", "kl3"]
POOLS = [f"4d3{a}{b}{c}" for a, b, c in product(["", "ro1", "ro>=2"], BOUNDS, KEEPS)]
ENDLESS = [
    *(f"1d3{a}{b}" for a, b in product(["!", "ro1!", "ro3!", "rr1", "rr3!"], [*BOUNDS, "max7"])),
    *("2d2!", "2d2!kh1", "2d2!kl1", "2d3rr1"),
    *("1d3!1", "1d3!2", "1d3!1max4", "1d3ro1!2"),
]


def amount(text):
    return parse_amount(text, lambda name: Stat(name, 2))


def test_the_cases_cover_every_class():
    def classes(roll):
        return {type(roll)}.union(*map(classes, parts(roll)))

    assert set().union(*map(classes, map(amount, ARITHMETIC))) == set(EXPRESSION_CLASSES)


@pytest.mark.parametrize("text", ARITHMETIC + POOLS)
def test_a_roll_that_ends_has_exactly_its_outcomes(text):
    roll = amount(text)
    assert sampled(roll, 8) == (roll.outcomes().chances(), 0)


@pytest.mark.parametrize("keep", KEEPS)
def test_recording_the_dropped_dice_changes_no_chance(keep):
    roll = parse(f"4d3ro1{keep}")
    assert sampled(roll, 8, Recorder) == (roll.outcomes().chances(), 0)


@pytest.mark.parametrize("text", ENDLESS)
def test_a_roll_that_may_never_end_agrees_but_for_what_was_not_followed(text):
    roll = parse(text)
    (seen, unfinished), outcomes = sampled(roll, 18), roll.outcomes()
    assert unfinished < Fraction(1, 10_000)
    chances = outcomes.chances()
    for result in seen | chances:
        assert -outcomes.unresolved <= chances.get(result, 0) - seen.get(result, 0) <= unfinished
