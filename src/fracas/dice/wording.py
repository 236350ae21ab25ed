"""An expression in words, so that a misreading shows."""

from typing import Final

from fracas.dice.arithmetic import (
    Comparison,
    Negative,
    Number,
    Operation,
    Product,
    Quotient,
    Stat,
    Sum,
    is_subtracted,
    negated,
)
from fracas.dice.pool import Pool
from fracas.dice.roll import Roll
from fracas.locales import Message, Term

_TESTS: Final = {"<": "under", "<=": "at_most", "=": "equal", ">=": "at_least", ">": "over"}


def describe(roll: Roll) -> Message:
    """What the roll does. A game's own roll is shown by its `str()`."""
    if isinstance(roll, Pool):
        return _pool(roll)
    if isinstance(roll, Stat):
        return _words("stat", name=Term(roll.name), value=roll.value)
    if isinstance(roll, Negative):
        return _words("minus", term=_operand(roll.term))
    if isinstance(roll, Sum):
        return _sum(roll)
    if isinstance(roll, (Product, Quotient)):
        key = "product" if isinstance(roll, Product) else "quotient"
        return _words(key, left=_operand(roll.left), right=_operand(roll.right))
    if isinstance(roll, Comparison):
        return _words(_TESTS[roll.sign], left=_side(roll.left), right=_side(roll.right))
    return _words("plain", text=roll.value if isinstance(roll, Number) else str(roll))


def _words(key: str, **values: object) -> Message:
    return Message(f"dice.words.{key}", **values)


def _operand(roll: Roll) -> Message:
    compound = isinstance(roll, (Sum, Operation))
    return _words("group", inner=describe(roll)) if compound else describe(roll)


def _side(roll: Roll) -> Message:
    return _operand(roll) if isinstance(roll, Comparison) else describe(roll)


def _sum(roll: Sum) -> Message:
    terms = [_operand(term) for term in roll.terms[:1]]
    for term in roll.terms[1:]:
        if is_subtracted(term):
            terms.append(_words("minus", term=_operand(negated(term))))
        else:
            terms.append(_words("plus", term=_operand(term)))
    return _words("plain", text=terms)


def _pool(pool: Pool) -> Message:
    options: list[Message] = []
    if pool.reroll_to:
        key = "reroll_always" if pool.reroll_always else "reroll_once"
        options.append(_words(key, faces=_faces(max(pool.reroll_from, 1), pool.reroll_to)))
    if pool.explode:
        first, last = pool.exploding_faces()
        options.append(_words("explode", faces=_faces(first, last)))
    if pool.floor:
        options.append(_words("floor", value=pool.floor))
    if pool.ceiling:
        options.append(_words("ceiling", value=pool.ceiling))
    if pool.keep:
        options.append(_words("highest" if pool.keep > 0 else "lowest", count=pool.kept()))
    dice = _words("dice", count=pool.count, sides=_words("sides", count=pool.sides))
    return _words("options", dice=dice, options=options) if options else dice


def _faces(first: int, last: int) -> Message:
    return _words("plain", text=last) if first == last else _words("faces", first=first, last=last)
