"""The mean of a roll, without its whole distribution where that can be helped."""

from dataclasses import replace

from fracas.dice.arithmetic import Negative, Number, Product, Stat, Sum
from fracas.dice.pool import Pool
from fracas.dice.roll import Roll


def average(roll: Roll) -> float:
    """The expected result. The roll remembers it, which is quicker than hashing the roll."""
    known = roll._average
    if known is None:
        known = _work_out_average(roll)
        object.__setattr__(roll, "_average", known)
    return known


def _work_out_average(roll: Roll) -> float:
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
