"""Computes exact distributions within a budget. It stays uncompiled, and loads icepool late."""

import operator
from collections import defaultdict
from collections.abc import Callable

from fracas.dice.errors import dice_error
from fracas.dice.outcomes import Outcomes

# A step is about one multiplication of small weights: a fifth of a microsecond.
MAX_STEPS = 10_000_000
MAX_OUTCOMES = 100_000
# Python refuses to print an integer of more than 4,300 digits.
MAX_DIGITS = 4_000
# icepool recurses once for each value of a die when it keeps several dice.
MAX_RANKED_VALUES = 400
# A pool leaves less than 1e-12 unresolved, so that a thousand of them stay under 1e-9.
_TAIL = 10**12


class Budget:
    """Work is paid for before it is done."""

    def __init__(self) -> None:
        self._steps = 0.0

    def spend(self, steps: float, bits: int) -> None:
        if bits * 0.302 > MAX_DIGITS:
            raise dice_error("too_many_digits", limit=MAX_DIGITS)
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise dice_error("too_much_work", limit=MAX_STEPS)

    def combine(
        self, left: Outcomes, right: Outcomes, apply: Callable[[int, int], int]
    ) -> Outcomes:
        """What `apply` makes of two independent results."""
        bits = left.denominator.bit_length(), right.denominator.bit_length()
        self.spend(len(left.weights) * len(right.weights) * _multiplication(*bits), sum(bits))
        return _combine(left, right, apply)

    def pay_for_pool(self, die: Outcomes, count: int, kept: int, sides: int) -> None:
        """What `pool_outcomes` will cost."""
        values, span = len(die.weights), max(die.weights) - min(die.weights) + 1
        die_bits = die.denominator.bit_length()
        bits = count * die_bits
        if kept == count:
            pairs = values * (span * count * (count - 1) // 2 + count)
            steps = pairs * _multiplication(bits / 2, die_bits)
        elif kept == 1:
            steps = 10 * values * _multiplication(bits, bits)
        elif values > MAX_RANKED_VALUES:
            raise dice_error("too_many_values", limit=MAX_RANKED_VALUES)
        else:
            steps = (
                values * kept * (span * kept**2 + 150 * count) * _multiplication(bits / 2, bits / 8)
            )
        self.spend(steps + 10 * max(values, sides), bits)


def constant(value: int) -> Outcomes:
    return Outcomes({value: 1}, 1)


def _multiplication(left_bits: float, right_bits: float) -> float:
    """The steps that it takes to multiply two weights and add the result to a third."""
    return 1 + (left_bits + right_bits) / 1_500 + left_bits * right_bits / 100_000


def _combine(left: Outcomes, right: Outcomes, apply: Callable[[int, int], int]) -> Outcomes:
    weights: defaultdict[int, int] = defaultdict(int)
    for first, first_weight in left.weights.items():
        for second, second_weight in right.weights.items():
            weights[apply(first, second)] += first_weight * second_weight
        if len(weights) > MAX_OUTCOMES:
            raise dice_error("too_many_outcomes", limit=MAX_OUTCOMES)
    return Outcomes(dict(sorted(weights.items())), left.denominator * right.denominator)


def pool_outcomes(die: Outcomes, count: int, kept: int, highest: bool) -> Outcomes:
    """The sum of the `kept` highest, or lowest, of `count` such dice."""
    if kept < count:
        keep = _keep_one_or_two if kept <= 2 else _keep_several
        return Outcomes(keep(die.weights, count, kept, highest), die.denominator**count)
    total = constant(0)
    for _ in range(count):
        total = _combine(total, die, operator.add)
    return total


def _keep_several(weights: dict[int, int], count: int, kept: int, highest: bool) -> dict[int, int]:
    import icepool  # type: ignore[import-untyped]

    dice = icepool.Die(weights).pool(count)
    chosen = dice.highest(kept) if highest else dice.lowest(kept)
    # icepool would keep every step for ever, in its shared evaluator and in its pool cache.
    totals = icepool.evaluator.SumEvaluator().evaluate(chosen)
    icepool.Pool.clear_cache()
    return dict(totals.items())


def _keep_one_or_two(
    weights: dict[int, int], count: int, kept: int, highest: bool
) -> dict[int, int]:
    """Advantage and its opposite, which are too common to wait for icepool to load."""
    values = sorted(weights, reverse=not highest)  # the worst first
    totals: defaultdict[int, int] = defaultdict(int)
    worse = 0
    for rank, value in enumerate(values):
        no_better = worse + weights[value]
        tops_all = no_better**count - worse**count
        if kept == 1:
            totals[value] = tops_all
        else:
            alone = count * weights[value] * worse ** (count - 1)
            totals[2 * value] += tops_all - alone
            tops_the_rest = no_better ** (count - 1) - worse ** (count - 1)
            for best in values[rank + 1 :]:
                totals[best + value] += count * weights[best] * tops_the_rest
        worse = no_better
    return {total: ways for total, ways in sorted(totals.items()) if ways}


def face_outcomes(sides: int, rerolls: Callable[[int], bool], always: bool) -> Outcomes:
    """One roll of one die, after rerolling some faces once, or `always`."""
    faces = range(1, sides + 1)
    rerolled = sum(map(rerolls, faces))
    if always or not rerolled:
        return Outcomes({f: 1 for f in faces if not rerolls(f)}, sides - rerolled)
    return Outcomes({f: rerolled + (0 if rerolls(f) else sides) for f in faces}, sides**2)


def die_outcomes(
    face: Outcomes,
    explodes: Callable[[int], bool],
    held: Callable[[int], int],
    ceiling: int,
    count: int,
) -> Outcomes:
    """One die of `count`, after its explosions, `held` between its floor and its ceiling."""
    rolls = _rolls_to_follow(face, [value for value in face.weights if explodes(value)], count)
    weights: defaultdict[int, int] = defaultdict(int)
    going = {0: 1}  # the totals so far of a die that has exploded every time
    for left in reversed(range(rolls)):
        scale = face.denominator**left
        further: defaultdict[int, int] = defaultdict(int)
        for total, ways in going.items():
            scaled = ways * scale
            for value, weight in face.weights.items():
                if explodes(value):
                    further[total + value] += ways * weight
                else:
                    weights[held(total + value)] += scaled * weight
        going = further
    for total, ways in going.items():
        if 0 < ceiling <= total:
            weights[ceiling] += ways
    return Outcomes(dict(sorted(weights.items())), face.denominator**rolls)


def _rolls_to_follow(face: Outcomes, exploding: list[int], count: int) -> int:
    """Enough to leave only the tail. They are paid for here, so a refusal comes at once."""
    again = sum(face.weights[value] for value in exploding)
    spread = max(exploding, default=0) - min(exploding, default=0)
    budget, rolls, going, ways = Budget(), 1, again, face.denominator
    while going * _TAIL * count >= ways:
        bits = ways.bit_length()
        budget.spend((1 + rolls * spread) * len(face.weights) * 2 * _multiplication(bits, 0), bits)
        rolls, going, ways = rolls + 1, going * again, ways * face.denominator
    return rolls
