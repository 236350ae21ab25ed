"""Parts of a roll that are only known on use: names, decimal factors and counted dice."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import lcm
from typing import Final

from fracas.dice.arithmetic import (
    Comparison,
    Extreme,
    Negative,
    Number,
    Product,
    Quotient,
    Stat,
)
from fracas.dice.pool import Pool
from fracas.dice.roll import Expression, Roll
from fracas.dice.traversal import parts, pools, with_parts

MAX_COUNTED_DICE: Final = 100


class Deferred(Expression):
    """It cannot be rolled until `substituted` has put plain dice in its place."""

    def highest(self) -> int:
        return 0


@dataclass(frozen=True, repr=False)
class Decimal(Deferred):
    numerator: int
    denominator: int

    def highest(self) -> int:
        return -(-self.numerator // self.denominator)

    def __str__(self) -> str:
        return str(self.numerator / self.denominator)


@dataclass(frozen=True, repr=False)
class Counted(Deferred):
    """`(spent)d6`: the pool, so many times over."""

    times: Roll
    pool: Pool

    def __str__(self) -> str:
        return f"({self.times}){str(self.pool).removeprefix('1')}"


def is_deferred(roll: Roll) -> bool:
    if isinstance(roll, (Pool, Number)):
        return False
    return isinstance(roll, Deferred) or any(is_deferred(part) for part in parts(roll))


def deferred_parts(roll: Roll) -> list[Deferred]:
    if isinstance(roll, Counted):
        return [roll, *deferred_parts(roll.times)]
    if isinstance(roll, Deferred):
        return [roll]
    return [found for part in parts(roll) for found in deferred_parts(part)]


def has_dice(roll: Roll) -> bool:
    return bool(pools(roll)) or any(isinstance(part, Counted) for part in deferred_parts(roll))


def with_changed_scores(roll: Roll, changes: dict[str, int]) -> Roll:
    """The same dice, for a creature whose scores have changed by so much."""
    if isinstance(roll, Stat):
        return replace(roll, value=roll.value + changes.get(roll.name, 0))
    if isinstance(roll, Pool) and roll.score in changes:
        return Counted(Number(roll.count + changes[roll.score]), replace(roll, count=1, score=""))
    if isinstance(roll, Counted):
        return replace(roll, times=with_changed_scores(roll.times, changes))
    return with_parts(roll, [with_changed_scores(part, changes) for part in parts(roll)])


def substituted(roll: Roll, value: Callable[[Deferred], int]) -> Roll:
    """Plain dice. Decimals are carried exactly, and rounded down once."""
    top, bottom = _fraction(roll, value)
    return top if bottom == 1 else Quotient(top, Number(bottom))


def _fraction(roll: Roll, value: Callable[[Deferred], int]) -> tuple[Roll, int]:
    """Whole dice, and what they are still to be divided by."""
    if isinstance(roll, Decimal):
        return Number(roll.numerator), roll.denominator
    if isinstance(roll, Counted):
        count = min(substituted(roll.times, value).highest(), MAX_COUNTED_DICE)
        return replace(roll.pool, count=count) if count > 0 else Number(0), 1
    if isinstance(roll, Deferred):
        return Number(value(roll)), 1
    if isinstance(roll, Negative):
        top, bottom = _fraction(roll.term, value)
        return Negative(top), bottom
    if not is_deferred(roll):
        return roll, 1
    fractions = [_fraction(part, value) for part in parts(roll)]
    if isinstance(roll, Product):
        return Product(fractions[0][0], fractions[1][0]), fractions[0][1] * fractions[1][1]
    common = lcm(*[bottom for _, bottom in fractions])
    tops = [_times(top, common // bottom) for top, bottom in fractions]
    if isinstance(roll, Quotient):
        divisor = tops[1]
        by_zero = is_deferred(roll.right) and (pools(divisor) or divisor.highest() == 0)
        return Quotient(tops[0], Extreme(divisor, Number(1), True) if by_zero else divisor), 1
    return with_parts(roll, tops), 1 if isinstance(roll, Comparison) else common


def _times(roll: Roll, factor: int) -> Roll:
    return roll if factor == 1 else Product(Number(factor), roll)
