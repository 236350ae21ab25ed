"""Exact distributions, within a budget. This module stays uncompiled, and loads icepool late."""

import operator
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

from fracas.dice.arithmetic import Negative, Number, Operation, Stat, Sum
from fracas.dice.faults import fault
from fracas.dice.pool import Pool
from fracas.dice.roll import Outcomes, Roll
from fracas.dice.trees import pools

# A step is about one multiplication of small weights: a fifth of a microsecond.
MAX_STEPS = 10_000_000
MAX_OUTCOMES = 100_000
# Python refuses to print an integer of more than 4,300 digits.
MAX_DIGITS = 4_000
# icepool recurses once for each value of a die when it keeps several dice.
MAX_RANKED_VALUES = 400
# A pool leaves less than 1e-12 unresolved, so that a thousand of them stay under 1e-9.
_TAIL = 10**12


class _Budget:
    """Work is paid for before it is done."""

    def __init__(self) -> None:
        self._steps = 0.0

    def spend(self, steps: float, bits: int) -> None:
        if bits * 0.302 > MAX_DIGITS:
            raise fault("too_many_digits", limit=MAX_DIGITS)
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise fault("too_much_work", limit=MAX_STEPS)


@lru_cache(maxsize=1024)
def outcomes_of(roll: Roll) -> Outcomes:
    budget = _Budget()
    for pool in pools(roll):
        _pay_for(pool, budget)
    return _evaluate(roll, budget)


def _evaluate(roll: Roll, budget: _Budget) -> Outcomes:
    match roll:
        case Number() | Stat():
            return Outcomes({roll.value: 1}, 1)
        case Pool():
            return _pool(roll)
        case Negative():
            return _pair(Outcomes({0: 1}, 1), _evaluate(roll.term, budget), operator.sub, budget)
        case Operation():
            left, right = _evaluate(roll.left, budget), _evaluate(roll.right, budget)
            return _pair(left, right, roll.apply, budget)
        case Sum():
            total = Outcomes({0: 1}, 1)
            for term in roll.terms:
                total = _pair(total, _evaluate(term, budget), operator.add, budget)
            return total
    return roll.outcomes()


def _multiplication(left_bits: float, right_bits: float) -> float:
    """The steps that it takes to multiply two weights and add the result to a third."""
    return 1 + (left_bits + right_bits) / 1_500 + left_bits * right_bits / 100_000


def _pair(
    left: Outcomes, right: Outcomes, apply: Callable[[int, int], int], budget: _Budget
) -> Outcomes:
    bits = left.denominator.bit_length(), right.denominator.bit_length()
    budget.spend(len(left.weights) * len(right.weights) * _multiplication(*bits), sum(bits))
    return _combine(left, right, apply)


def _combine(left: Outcomes, right: Outcomes, apply: Callable[[int, int], int]) -> Outcomes:
    weights: defaultdict[int, int] = defaultdict(int)
    for first, first_weight in left.weights.items():
        for second, second_weight in right.weights.items():
            weights[apply(first, second)] += first_weight * second_weight
        if len(weights) > MAX_OUTCOMES:
            raise fault("too_many_outcomes", limit=MAX_OUTCOMES)
    return Outcomes(dict(sorted(weights.items())), left.denominator * right.denominator)


def _pay_for(pool: Pool, budget: _Budget) -> None:
    die = _die(pool)
    values, span = len(die.weights), max(die.weights) - min(die.weights) + 1
    die_bits = die.denominator.bit_length()
    count, kept, bits = pool.count, pool.kept(), pool.count * die_bits
    if kept == count:
        pairs = values * (span * count * (count - 1) // 2 + count)
        steps = pairs * _multiplication(bits / 2, die_bits)
    elif kept == 1:
        steps = 10 * values * _multiplication(bits, bits)
    elif values > MAX_RANKED_VALUES:
        raise fault("too_many_values", limit=MAX_RANKED_VALUES)
    else:
        steps = values * kept * (span * kept**2 + 150 * count) * _multiplication(bits / 2, bits / 8)
    budget.spend(steps + 10 * max(values, pool.sides), bits)


@lru_cache(maxsize=256)
def _pool(pool: Pool) -> Outcomes:
    die = _die(pool)
    if pool.kept() < pool.count:
        return Outcomes(_keep(die.weights, pool), die.denominator**pool.count)
    total = Outcomes({0: 1}, 1)
    for _ in range(pool.count):
        total = _combine(total, die, operator.add)
    return total


def _keep(weights: dict[int, int], pool: Pool) -> dict[int, int]:
    if pool.kept() <= 2:
        return _keep_one_or_two(weights, pool)
    import icepool  # type: ignore[import-untyped]

    dice = icepool.Die(weights).pool(pool.count)
    chosen = dice.highest(pool.kept()) if pool.keep > 0 else dice.lowest(pool.kept())
    # icepool would keep every step for ever, in its shared evaluator and in its pool cache.
    kept = icepool.evaluator.SumEvaluator().evaluate(chosen)
    icepool.Pool.clear_cache()
    return dict(kept.items())


def _keep_one_or_two(weights: dict[int, int], pool: Pool) -> dict[int, int]:
    """Advantage and its opposite, which are too common to wait for icepool to load."""
    count, values = pool.count, sorted(weights, reverse=pool.keep < 0)  # the worst first
    kept: defaultdict[int, int] = defaultdict(int)
    worse = 0
    for rank, value in enumerate(values):
        no_better = worse + weights[value]
        tops_all = no_better**count - worse**count
        if pool.kept() == 1:
            kept[value] = tops_all
        else:
            alone = count * weights[value] * worse ** (count - 1)
            kept[2 * value] += tops_all - alone
            tops_the_rest = no_better ** (count - 1) - worse ** (count - 1)
            for best in values[rank + 1 :]:
                kept[best + value] += count * weights[best] * tops_the_rest
        worse = no_better
    return {total: ways for total, ways in sorted(kept.items()) if ways}


def _face(pool: Pool) -> Outcomes:
    """One roll of one die, after its rerolls."""
    faces = range(1, pool.sides + 1)
    rerolled = sum(map(pool.rerolls, faces))
    if pool.reroll_always or not rerolled:
        return Outcomes({f: 1 for f in faces if not pool.rerolls(f)}, pool.sides - rerolled)
    weights = {f: rerolled + (0 if pool.rerolls(f) else pool.sides) for f in faces}
    return Outcomes(weights, pool.sides**2)


def _die(pool: Pool) -> Outcomes:
    """One die, after its explosions, its floor and its ceiling."""
    face = _face(pool)
    again = face.weights.get(pool.sides, 0) if pool.explode else 0
    rolls = 1
    while again**rolls * _TAIL * pool.count >= face.denominator**rolls:
        rolls += 1
    weights: defaultdict[int, int] = defaultdict(int)
    for explosions in range(rolls):
        scale = again**explosions * face.denominator ** (rolls - 1 - explosions)
        for last, weight in face.weights.items():
            if not (again and last == pool.sides):
                weights[pool.held(explosions * pool.sides + last)] += weight * scale
    if again and 0 < pool.ceiling <= rolls * pool.sides:
        weights[pool.ceiling] += again**rolls
    return Outcomes(dict(weights), face.denominator**rolls)
