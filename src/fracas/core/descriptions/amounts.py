"""Amounts in words, with every number that is already known filled in."""

from dataclasses import replace
from typing import Final

from fracas.core.descriptions.phrases import chained, phrase, plain
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.descriptions.who_and_where import all_of, each_of
from fracas.core.play.amounts import COUNT, SCORE, STACKS, WEAPON
from fracas.core.state.clauses import Named
from fracas.core.state.fighter import NOBODY
from fracas.core.state.step import Step
from fracas.dice.arithmetic import (
    Comparison,
    Extreme,
    Negative,
    Number,
    Operation,
    Product,
    Quotient,
    Sum,
    is_subtracted,
    negated,
)
from fracas.dice.deferred import Counted, Decimal, deferred_parts, substituted
from fracas.dice.pool import Pool
from fracas.dice.roll import Roll
from fracas.dice.traversal import pools
from fracas.locales import Message, Term

_SIGNS: Final = {">=": "≥", "<=": "≤"}


def amount(voice: Voice, roll: Roll | None) -> Message:
    """`1d6 + 3`, or `2 × the number spent`."""
    return _formula(voice, worked_out(voice, roll or Number(0)))


def quantity(voice: Voice, roll: Roll | None, unit: Message) -> Message:
    """`2d6 fire damage`, or `fire damage equal to the number spent`."""
    known = worked_out(voice, roll or Number(0))
    if isinstance(known, Quotient) and known.right == Number(2) and not _has_names(known):
        return phrase("quantity_halved", formula=_operand(voice, known.left), unit=unit)
    key = "quantity_named" if _has_names(known) else "quantity"
    return phrase(key, formula=_formula(voice, known), unit=unit)


def damage(voice: Voice, roll: Roll | None, type: str) -> Message:
    unit = damage_of_type(voice, type)
    single = roll is not None and worked_out(voice, roll) == Number(1)
    return phrase("one_damage", unit=unit) if single else quantity(voice, roll, unit)


def damage_of_type(voice: Voice, type: str) -> Message:
    key = f"damage.{type or 'untyped'}"
    return phrase(key if voice.has_phrase(key) else "damage.typed", type=Term(type, "damage_type"))


def how_many(voice: Voice, step: Step, key: str, **values: object) -> Message:
    """A step's stacks, creatures or attacks."""
    return counted(voice, step.count or Number(step.level), key, **values)


def counted(voice: Voice, roll: Roll | None, key: str, **values: object) -> Message:
    """The phrase `key` takes a count or dice, and `key_named` a formula with names in it."""
    count = worked_out(voice, roll or Number(0))
    if isinstance(count, Number):
        return phrase(key, count=count.value, **values)
    if _has_names(count):
        return phrase(f"{key}_named", formula=_formula(voice, count), **values)
    return phrase(key, count=_formula(voice, count), **values)


def signed(voice: Voice, roll: Roll) -> Message:
    """`+2`, `−1d4`, or `a bonus equal to the number spent`."""
    known = worked_out(voice, roll)
    sign, size = ("penalty", negated(known)) if is_subtracted(known) else ("bonus", known)
    if _has_names(known):
        return phrase(f"{sign}_named", formula=_formula(voice, size))
    return phrase(sign, formula=_operand(voice, size) if sign == "penalty" else amount(voice, size))


def _has_names(roll: Roll) -> bool:
    return any(isinstance(part, Named) for part in deferred_parts(roll))


def worked_out(voice: Voice, roll: Roll) -> Roll:
    """With the owner's scores as numbers, and the arithmetic on them done."""
    owner = voice.owner
    if isinstance(roll, Named) and owner is not NOBODY:
        if roll.name == SCORE:
            return Number(voice.fight.game.in_dice(owner.sheet.stats, roll.word))
        known = {"level": owner.sheet.stats.get("level", 1), "max_hp": owner.sheet.hp}
        return Number(known[roll.name]) if roll.name in known else roll
    if isinstance(roll, Sum):
        roll = _added([worked_out(voice, term) for term in roll.terms])
    elif isinstance(roll, Negative):
        roll = negated(worked_out(voice, roll.term))
    elif isinstance(roll, Counted):
        roll = replace(roll, times=worked_out(voice, roll.times))
        return roll if _has_names(roll) else substituted(roll, lambda name: 0)
    elif isinstance(roll, Operation):
        roll = replace(roll, left=worked_out(voice, roll.left), right=worked_out(voice, roll.right))
    # A decimal is only rounded at the very end, so what holds one stays as it is written.
    if deferred_parts(roll) or pools(roll) or isinstance(roll, Comparison):
        return roll
    by_zero = isinstance(roll, Quotient) and roll.right.highest() == 0
    return roll if by_zero else Number(roll.highest())


def _added(terms: list[Roll]) -> Roll:
    flat = [each for term in terms for each in (term.terms if isinstance(term, Sum) else (term,))]
    total = sum([term.value for term in flat if isinstance(term, Number)])
    rest: list[Roll] = []
    for term in flat:
        last = rest[-1] if rest else None
        if isinstance(last, Pool) and isinstance(term, Pool) and _are_alike(last, term):
            rest[-1] = Pool(last.count + term.count, last.sides)
        elif not isinstance(term, Number):
            rest.append(term)
    if total or not rest:
        rest.insert(0 if rest and is_subtracted(rest[0]) else len(rest), Number(total))
    return rest[0] if len(rest) == 1 else Sum(tuple(rest))


def _are_alike(one: Pool, other: Pool) -> bool:
    return one == Pool(one.count, other.sides) and other == Pool(other.count, one.sides)


def _formula(voice: Voice, roll: Roll) -> Message:
    if isinstance(roll, Named):
        return _name(voice, roll)
    if isinstance(roll, Decimal):
        return plain(roll.numerator / roll.denominator)
    if isinstance(roll, Counted):
        return phrase("math.counted", dice=str(roll.pool), formula=_operand(voice, roll.times))
    if isinstance(roll, Negative):
        return phrase("penalty", formula=_operand(voice, roll.term))
    if isinstance(roll, Sum):
        terms = [_term(voice, term) for term in roll.terms[1:]]
        return chained([_added_term(voice, roll.terms[0]), *terms], "space")
    return _operation(voice, roll) if isinstance(roll, Operation) else plain(str(roll))


def _term(voice: Voice, term: Roll) -> Message:
    if is_subtracted(term):
        return phrase("math.minus", formula=_operand(voice, negated(term)))
    return phrase("math.plus", formula=_added_term(voice, term))


def _added_term(voice: Voice, term: Roll) -> Message:
    """One that ends in a formula of its own would swallow the next."""
    return (_operand if isinstance(term, (Counted, Extreme)) else _formula)(voice, term)


def _operation(voice: Voice, roll: Operation) -> Message:
    if isinstance(roll, Extreme):
        left, right = _formula(voice, roll.left), _formula(voice, roll.right)
        return phrase("math.max" if roll.higher else "math.min", left=left, right=right)
    left, right = _operand(voice, roll.left), _operand(voice, roll.right)
    if isinstance(roll, Comparison):
        return phrase("math.test", left=left, sign=_SIGNS.get(roll.sign, roll.sign), right=right)
    if isinstance(roll, Quotient) and roll.right == Number(2) and isinstance(roll.left, Named):
        return phrase("math.half", formula=left)
    return phrase(
        "math.times" if isinstance(roll, Product) else "math.over", left=left, right=right
    )


def _operand(voice: Voice, roll: Roll) -> Message:
    words = _formula(voice, roll)
    loose = isinstance(roll, (Sum, Quotient, Comparison, Counted, Extreme))
    return phrase("math.group", formula=words) if loose else words


def _name(voice: Voice, name: Named) -> Message:
    kind, who = name.name, name.who
    if kind == SCORE:
        return phrase("amount.score", score=Term(name.word, "stat"))
    if kind == COUNT and who is not None:
        return phrase("amount.count", whom=all_of(voice, who))
    if kind == STACKS:
        bearer = (voice.centre or voice.user) if who is None else each_of(voice, who)
        return phrase("amount.stacks", condition=Term(name.word, "condition"), who=bearer)
    if kind == WEAPON and voice.owner is not NOBODY:
        dice = voice.explainer.weapon_dice(voice.owner, voice.owner.weapon)
        return phrase("amount.weapon_dice", dice=amount(voice, dice))
    return phrase(f"amount.{kind}", who=voice.user, word=name.word)
