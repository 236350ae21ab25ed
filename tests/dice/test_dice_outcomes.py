"""Exact distributions, against hand calculations and against rolling."""

from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fracas.dice import Generator, Recorder, average, parse
from fracas.errors import InputError


@pytest.mark.parametrize(
    ("text", "result", "chance"),
    [
        ("2d6", 7, "1/6"),
        ("1d6 - 1d6", -5, "1/36"),
        ("1d6 / 2", 0, "1/6"),
        ("2d20kh1", 20, "39/400"),
        ("2d20kl1", 20, "1/400"),
        ("4d6dl1", 18, "21/1296"),
        ("4d6dh1", 3, "21/1296"),
        ("1d8!", 8, "0"),
        ("1d8!", 17, "1/512"),
        ("1d6ro1", 1, "1/36"),
        ("1d6ro<=2", 6, "8/36"),
        ("1d6rr1", 2, "1/5"),
        ("1d6!rr6", 5, "1/5"),
        ("2d6min2", 4, "1/9"),
        ("1d20max15", 15, "6/20"),
        ("1d6!max8", 8, "5/36"),
        ("2d12+5 >= 20", 1, "55/144"),
        ("1d20 <= 7", 0, "13/20"),
    ],
)
def test_chances_are_exact(text, result, chance):
    assert parse(text).outcomes().chances().get(result, 0) == Fraction(chance)


def test_ten_advantages_miss_24_only_with_fewer_than_two_twelves():
    outcomes = parse("12d12kh2").outcomes()
    assert outcomes.chances()[24] == 1 - Fraction(11**12 + 12 * 11**11, 12**12)
    assert outcomes.unresolved == 0


@pytest.mark.parametrize("text", ["1d8!", "10d6!", "4d6!kh2", "1d2!ro1", "+".join(["d2!"] * 12)])
def test_explosions_leave_less_than_a_billionth(text):
    outcomes = parse(text).outcomes()
    assert 0 < outcomes.unresolved < Fraction(1, 10**9)
    assert sum(outcomes.chances().values()) + outcomes.unresolved == 1


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("1d8!", 4.5 * 8 / 7),
        ("2d20kh1", 13.825),
        ("1d6/2", 1.5),
        ("2 * 999d1000 - 1d2", 999997.5),
    ],
)
def test_averages(text, mean):
    assert average(parse(text)) == pytest.approx(mean, rel=1e-10)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("1000d100", "10000000 steps"),
        ("200d20kh100", "10000000 steps"),
        ("1d10000 + 1d10000", "10000000 steps"),
        ("1d1000 * 1000 + 1d1000", "100000"),
        ("1000d6!kh1", "4000 digits"),
        ("3d1000kh2", "400 values"),
    ],
)
def test_odds_past_the_budget_are_refused_though_the_dice_can_be_rolled(text, limit):
    roll = parse(text)
    assert roll.sample(Generator(1)) > 0
    with pytest.raises(InputError) as caught:
        roll.outcomes()
    assert f"the limit is {limit}" in caught.value.say("en")


POOLS = st.tuples(
    st.sampled_from(["4d4", "5d4", "4d6"]),
    st.sampled_from(["", "ro1", "ro>=3", "rr<=2", "rr4"]),
    st.sampled_from(["", "", "!"]),
    st.sampled_from(["", "min2", "max3", "max9"]),
    st.sampled_from(["", "kh1", "kl1", "kh2", "kl2", "dl1", "dh1"]),
).map("".join)
SHAPES = ["{}", "{} + 1d4 - 2", "3 - {}", "-({} / 1d3)", "({} - 9) * 1d2", "({} >= 2d6) + 1"]


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(SHAPES), POOLS)
def test_rolling_agrees_with_the_outcomes(shape, pool):
    roll, samples = parse(shape.format(pool)), 1000
    assert parse(str(roll)) == roll
    generator, recorder = Generator(1), Recorder(Generator(1))
    results = [roll.sample(generator) for _ in range(samples)]
    assert [roll.sample(recorder) for _ in range(50)] == results[:50]

    seen, chances = Counter(results), roll.outcomes().chances()
    assert set(seen) <= set(chances)
    assert average(roll) == pytest.approx(float(roll.outcomes().mean), abs=1e-7)
    gap = 0.0
    for result, chance in chances.items():
        gap += seen[result] / samples - float(chance)
        # Kolmogorov's bound, which a true match passes about once in 100,000 times.
        assert abs(gap) < 2.5 / sqrt(samples)


def test_with_several_exploding_dice_a_chance_is_short_by_no_more_than_the_unresolved():
    outcomes = parse("2d6!kl1").outcomes()
    both_reach_7, both_reach_8 = Fraction(6, 36) ** 2, Fraction(5, 36) ** 2
    assert 0 <= both_reach_7 - both_reach_8 - outcomes.chances()[7] <= outcomes.unresolved
