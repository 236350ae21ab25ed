"""Every way in which an attack roll can fall, counted without listing the throws."""

from math import comb
from typing import Final

from fracas.kit import Outcomes, Pool
from fracas.systems.plaies.attack.roll_result import MISS, hit_for, is_critical, plus_damage

_TAIL: Final = 10**12  # explosions are followed until less than one chance in this is left


def kept_outcomes(count: int, sides: int, advantage: int) -> Outcomes:
    """Counts the throws by the worst face kept and by how many kept dice are better than it.

    Faces are ranked from worst (1) to best, so that a disadvantage is an advantage upside down.
    """
    thrown = count + abs(advantage)
    weights: dict[int, int] = {}

    def add(first: int, ranks: int, ways: int) -> None:
        """`first` is the rank of the first die, or 0 for any but the worst and the best."""
        if advantage < 0:
            first, ranks = first and sides + 1 - first, count * (sides + 1) - ranks
        result = MISS if first == 1 else hit_for(ranks, first == sides)
        weights[result] = weights.get(result, 0) + ways

    for worst in range(1, sides + 1):
        span = sides - worst
        for better in range(count if span else 1):
            tie_first, better_first = _arrangements(count, thrown, worst, better)
            for excess, ways in _sums(better, span).items():
                add(worst, count * worst + excess, ways * tie_first)
                add(0, count * worst + excess, ways * better_first)
            if better:  # among the throws led by a better die, those led by the best face
                for excess, ways in _sums(better - 1, span).items():
                    add(0, count * worst + span + excess, -ways * better_first)
                    add(sides, count * worst + span + excess, ways * better_first)
    return Outcomes({result: w for result, w in weights.items() if w}, sides**thrown)


def _arrangements(count: int, thrown: int, worst: int, better: int) -> tuple[int, int]:
    """How many throws have a die of the worst face kept as their first, and how many a better.

    Ties are dropped from the left, so one is first only if no better die precedes it.
    """
    tie_first = every = 0
    for lower in range(thrown - count + 1):
        ways: int = comb(thrown, lower) * (worst - 1) ** lower
        tie_first += ways * comb(count - 1, better)
        every += ways * comb(thrown - lower, better)
    return tie_first, every - tie_first


def _sums(count: int, sides: int) -> dict[int, int]:
    return Pool(count, sides).outcomes().weights if count else {0: 1}


def exploded(dice: Outcomes, sides: int) -> Outcomes:
    depth = 1
    while sides**depth < _TAIL:
        depth += 1
    scale: int = sides**depth
    chain: dict[int, int] = {
        again * sides + last: sides ** (depth - 1 - again)
        for again in range(depth)
        for last in range(1, sides)
    }
    weights: dict[int, int] = {}
    for result, weight in dice.weights.items():
        for more, ways in (chain if is_critical(result) else {0: scale}).items():
            total = plus_damage(result, more)
            weights[total] = weights.get(total, 0) + weight * ways
    return Outcomes(weights, dice.denominator * scale)


def with_rest(dice: Outcomes, rest: Outcomes) -> Outcomes:
    weights: dict[int, int] = {}
    for result, weight in dice.weights.items():
        for more, ways in rest.weights.items():
            total = plus_damage(result, more)
            weights[total] = weights.get(total, 0) + weight * ways
    return Outcomes(dict(sorted(weights.items())), dice.denominator * rest.denominator)
