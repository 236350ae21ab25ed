"""Reading and rebuilding whole expressions."""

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
from fracas.dice.roll import Roll

NODES: Final[tuple[type[Roll], ...]] = (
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
    if isinstance(roll, Sum):
        return roll.terms
    if isinstance(roll, Operation):
        return (roll.left, roll.right)
    return (roll.term,) if isinstance(roll, Negative) else ()


def pools(roll: Roll) -> list[Pool]:
    """Every pool, in the order in which they are rolled."""
    if isinstance(roll, Pool):
        return [roll]
    return [pool for part in parts(roll) for pool in pools(part)]


def resized(roll: Roll, change: Callable[[Pool], Roll]) -> Roll:
    """The same expression, with each pool replaced by what `change` makes of it."""
    if isinstance(roll, Pool):
        return change(roll)
    if isinstance(roll, Sum):
        return Sum(tuple([resized(term, change) for term in roll.terms]))
    if isinstance(roll, Operation):
        return replace(roll, left=resized(roll.left, change), right=resized(roll.right, change))
    return Negative(resized(roll.term, change)) if isinstance(roll, Negative) else roll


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


def average(roll: Roll) -> float:
    """The expected result. The roll remembers it, which is quicker than hashing the roll."""
    known = roll._average
    if known is None:
        known = _work_out_average(roll)
        object.__setattr__(roll, "_average", known)
    return known


def _work_out_average(roll: Roll) -> float:
    """Goes around the full distribution wherever the parts are enough."""
    if isinstance(roll, (Number, Stat)):
        return float(roll.highest())
    if isinstance(roll, Sum):
        return float(sum([average(term) for term in roll.terms]))
    if isinstance(roll, Negative):
        return -average(roll.term)
    if isinstance(roll, Product):
        return average(roll.left) * average(roll.right)
    if isinstance(roll, Pool) and roll.kept() == roll.count:
        return float(replace(roll, count=1, keep=0).outcomes().mean * roll.count)
    return float(roll.outcomes().mean)
