"""Walking and rebuilding the tree of a dice expression."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from fracas.dice.arithmetic import (
    Comparison,
    Extreme,
    Negative,
    Number,
    Operation,
    Product,
    Quotient,
    Stat,
    Sum,
)
from fracas.dice.pool import Pool
from fracas.dice.roll import Expression, Roll

EXPRESSION_CLASSES: Final[tuple[type[Roll], ...]] = (
    Number,
    Stat,
    Pool,
    Negative,
    Sum,
    Product,
    Quotient,
    Comparison,
    Extreme,
)


def parts(roll: Roll) -> tuple[Roll, ...]:
    """The rolls directly inside this one. A game's own roll has none."""
    return roll.operands() if isinstance(roll, Expression) else ()


def with_parts(roll: Roll, new: list[Roll]) -> Roll:
    """The same operation on other `parts`."""
    if isinstance(roll, Sum):
        return Sum(tuple(new))
    if isinstance(roll, Operation):
        return replace(roll, left=new[0], right=new[1])
    return Negative(new[0]) if isinstance(roll, Negative) else roll


def pools(roll: Roll) -> list[Pool]:
    """Every pool, in the order in which they are rolled."""
    if isinstance(roll, Pool):
        return [roll]
    return [pool for part in parts(roll) for pool in pools(part)]


def resized(roll: Roll, change: Callable[[Pool], Roll]) -> Roll:
    """The same expression, with each pool replaced by what `change` makes of it."""
    if isinstance(roll, Pool):
        return change(roll)
    return with_parts(roll, [resized(part, change) for part in parts(roll)])


def plus(*rolls: Roll) -> Roll:
    """One flat sum, without its zeros."""
    terms: list[Roll] = []
    for roll in rolls:
        if isinstance(roll, Sum):
            terms.extend(roll.terms)
        elif not (isinstance(roll, Number) and roll.value == 0):
            terms.append(roll)
    if len(terms) > 1:
        return Sum(tuple(terms))
    return terms[0] if terms else Number(0)
