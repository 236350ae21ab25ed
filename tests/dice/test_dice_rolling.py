"""Rolling with known faces."""

import copy
import pickle
from collections import Counter

import pytest

from fracas.dice import (
    EXPRESSION_CLASSES,
    Die,
    Generator,
    Number,
    Outcomes,
    Pool,
    Recorder,
    Roll,
    Source,
    Sum,
    average,
    parse,
    plus,
    pools,
    resized,
)
from fracas.errors import InputError


class Script(Source):
    def __init__(self, faces):
        self.faces = list(faces)

    def face(self, sides):
        assert 1 <= self.faces[0] <= sides
        return self.faces.pop(0)


class Coin(Roll):
    """A roll of a game's own, worth 0 or 10."""

    def sample(self, source):
        return 10 * (source.face(2) - 1)

    def outcomes(self):
        return Outcomes({0: 1, 10: 1}, 2)

    def highest(self):
        return 10


# A face written with a minus sign is one that must not count.
@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d12+5", [3, 12], 20),
        ("D20 + 3", [17], 20),
        ("d%", [100], 100),
        ("2D6 − 1", [1, 4], 4),
        ("(1d6+2)*2", [3], 10),
        ("2d8 + 2×3", [1, 8], 15),
        ("5 + (7 ÷ 2)", [], 8),
        ("-7 / 2", [], -4),
        ("10 - 7 / 2", [], 7),
        ("10 - 1d4 - 1d6", [1, 5], 4),
        ("4d12kh2", [-3, 11, -7, 9], 20),
        ("4d12kl2", [3, -11, 7, -9], 10),
        ("2d20kh", [-4, 15], 15),
        ("3d20kl1", [-9, 4, -4], 4),
        ("2d6kh2", [1, 2], 3),
        ("4d6dl1", [5, -1, 3, 6], 14),
        ("4d6pl1", [5, -1, 3, 6], 14),
        ("4d6dh1", [5, 1, 3, -6], 9),
        ("4d6ph1", [5, 1, 3, -6], 9),
        ("1d8!", [8, 8, 2], 18),
        ("1d8!", [8] * 200 + [1], 1601),
        ("2d6!kh1", [6, 1, -5], 7),
        ("2d6!kl1", [-6, -1, 5], 5),
        ("2d6ro1", [-1, 1, 4], 5),
        ("2d6ro<=2", [-2, 1, -1, 6], 7),
        ("1d6ro>=5", [-5, 6], 6),
        ("1d6rr1", [-1, -1, -1, 2], 2),
        ("1d6!rr1", [6, -1, 2], 8),
        ("2d6kh1ro1", [-1, -2, -1, 5], 5),
        ("2d6min2", [1, 5], 7),
        ("2d6mi2", [1, 1], 4),
        ("1d20max15", [19], 15),
        ("1d20ma15", [14], 14),
        ("1d6!max10", [6, 5], 10),
        ("2d12+5 >= 20", [7, 8], 1),
        ("2d12+5 ≥ 20", [7, 7], 0),
        ("1d20 <= 7", [7], 1),
        ("1d20 <= 7", [8], 0),
        ("1d20 < 7", [7], 0),
        ("1d20 > 7", [8], 1),
        ("1d20 == 7", [7], 1),
        ("1d8! >= 9", [8, 1], 1),
        ("(1d20 >= 10) * 1d6", [10, 4], 4),
    ],
)
def test_known_faces_give_the_total_and_show_what_was_dropped(text, faces, total):
    roll = parse(text)
    plain, recorded = Script(map(abs, faces)), Recorder(Script(map(abs, faces)))
    assert roll.sample(plain) == roll.sample(recorded) == total
    assert plain.faces == []
    assert [die.face if die.kept else -die.face for die in recorded.dice] == faces


def test_a_recorder_passes_drops_on_to_its_source():
    inner = Recorder(Script([3, 2, 9]))
    parse("1d4 + 2d10kh1").sample(Recorder(inner))
    assert inner.dice == [Die(4, 3, True), Die(10, 2, False), Die(10, 9, True)]


def draw(generator, count=20):
    return [generator.face(1000) for _ in range(count)]


def test_the_generator_multiplies_with_carry():
    generator = Generator(0)
    generator.state = 5 * 2**32 + 2
    # 2 × 2083801278 + 5 = 4167602561, which is 97.03 % of 2**32.
    assert generator.face(100) == 98
    assert generator.state == 4167602561


def test_a_saved_state_or_the_same_seed_replays_the_same_faces():
    generator = Generator(7, 3)
    state, faces = generator.state, draw(generator)
    generator.state = state
    assert draw(generator) == faces
    generator.reseed(7, 3)
    assert draw(generator) == faces


def test_every_integer_is_a_seed_of_its_own():
    seeds = [(0, 0), (1, 0), (0, 1), (-1, 0), (2**64, 0), (2**64 + 1, 0), (10**5000, -(10**30))]
    assert len({tuple(draw(Generator(*seed))) for seed in seeds}) == len(seeds)


@pytest.mark.parametrize(
    "pair",
    [
        lambda n, _: (Generator(n).face(6), Generator(n + 1).face(6)),
        lambda n, _: (Generator(1, n).face(6), Generator(1, n + 1).face(6)),
        lambda _, running: (running.face(6), running.face(6)),
    ],
    ids=["neighbouring seeds", "neighbouring streams", "successive faces"],
)
def test_pairs_of_faces_are_even(pair):
    running = Generator(1)
    seen = Counter(pair(n, running) for n in range(0, 14_400, 2))
    assert len(seen) == 36
    # With 35 degrees of freedom, chi-squared passes 66.6 one time in a thousand.
    assert sum((count - 200) ** 2 / 200 for count in seen.values()) < 66.6


@pytest.mark.parametrize(
    ("text", "highest"),
    [("2d6!+1", 13), ("4d12kl2", 24), ("1d20max15", 15), ("1d6rr6", 5), ("(1d8-1d4)*3/5", 2)],
)
def test_highest_sets_every_die_to_its_maximum(text, highest):
    assert parse(text).highest() == highest


def test_pools_can_be_listed_and_replaced():
    roll = parse("(1d6 + 2) * 2 - 1d4 >= 1d8")
    assert pools(roll) == [Pool(1, 6), Pool(1, 4), Pool(1, 8)]
    doubled = resized(roll, lambda pool: Pool(2 * pool.count, pool.sides))
    assert doubled == parse("(2d6 + 2) * 2 - 2d4 >= 2d8")


def test_plus_makes_one_flat_sum():
    assert plus(parse("1d6 + 1"), Number(0), Pool(1, 4)) == Sum((Pool(1, 6), Number(1), Pool(1, 4)))
    assert plus(Pool(1, 4), Number(0)) == Pool(1, 4)
    assert plus() == Number(0)


def test_a_games_own_roll_joins_a_sum():
    roll = plus(Coin(), Pool(1, 2))
    assert roll.sample(Script([2, 1])) == 11
    assert roll.outcomes() == Outcomes({1: 1, 2: 1, 11: 1, 12: 1}, 4)
    assert (roll.highest(), average(roll)) == (12, 6.5)


def test_an_endless_pool_cannot_be_built_by_hand():
    with pytest.raises(InputError, match="1d1!"):
        Pool(1, 1, explode=True)


def test_nodes_are_values():
    roll = parse("-1d6 * 2 + FOR / 2 > 1", lambda name: ("strength", 3))
    average(roll)
    assert len({roll, copy.deepcopy(roll), pickle.loads(pickle.dumps(roll))}) == 1
    assert type(roll) in EXPRESSION_CLASSES
    with pytest.raises(AttributeError):
        roll.sign = "<"
