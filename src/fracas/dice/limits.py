"""Limits on a typed expression: its length, nesting, dice and size."""

from typing import Final

from fracas.dice.arithmetic import Comparison, Negative, Operation, Quotient, Sum
from fracas.dice.distributions import face_outcomes
from fracas.dice.errors import dice_error, excerpt
from fracas.dice.pool import Pool
from fracas.dice.roll import Roll
from fracas.dice.traversal import parts, pools

MAX_LENGTH: Final = 500
MAX_NESTING: Final = 30
MAX_DICE: Final = 1_000
MAX_SIDES: Final = 10_000
MAX_ROLLS: Final = 10_000
MAX_NUMBER: Final = 1_000_000_000

_ENDLESS: Final = 10**30


def check_text(text: str) -> None:
    depth = 0
    for character in text[:MAX_LENGTH]:
        depth += int(character == "(") - int(character == ")")
        if depth > MAX_NESTING:
            raise dice_error("too_deep", limit=MAX_NESTING)
    if len(text) > MAX_LENGTH:
        raise dice_error("too_long", limit=MAX_LENGTH)


def check_roll(roll: Roll) -> None:
    """Refuses a roll that would be slow, grow huge or divide by zero."""
    if sum([pool.count for pool in pools(roll)]) > MAX_DICE:
        raise dice_error("too_many_dice", limit=MAX_DICE)
    if sum([_expected_rolls(pool) for pool in pools(roll)]) > MAX_ROLLS:
        raise dice_error("too_many_rolls", limit=MAX_ROLLS)
    _check_arithmetic(roll)


def _expected_rolls(pool: Pool) -> float:
    """The faces that one sample takes, on average."""
    rerolled = pool.reroll_to - pool.reroll_from + 1 if pool.reroll_to else 0
    faces = pool.sides - rerolled if pool.reroll_always else pool.sides
    tries = pool.sides / faces if pool.reroll_always else 1 + rerolled / pool.sides
    if not pool.explode:
        return pool.count * tries
    face = face_outcomes(pool.sides, pool.rerolls, pool.reroll_always)
    stops = sum([weight for value, weight in face.weights.items() if not pool.explodes(value)])
    return pool.count * tries * face.denominator / stops


def _check_arithmetic(roll: Roll) -> None:
    for part in parts(roll):
        _check_arithmetic(part)
    if isinstance(roll, Quotient):
        low, high = _bounds(roll.right, _ENDLESS)
        if low <= 0 <= high:
            cause = "division_by_zero" if low == high else "divisor_spans_zero"
            raise dice_error(cause, divisor=excerpt(str(roll.right)))
    low, high = _bounds(roll, 1)
    if max(-low, high) > MAX_NUMBER:
        raise dice_error("too_large", limit=MAX_NUMBER)


def _bounds(roll: Roll, chain: int) -> tuple[int, int]:
    """No result lies outside these two, if an exploding die is rolled at most `chain` times."""
    if isinstance(roll, Pool):
        top = roll.highest_face() * (chain if roll.explode else 1)
        return roll.kept() * roll.held(roll.lowest_face()), roll.kept() * roll.held(top)
    if isinstance(roll, Comparison):
        return 0, 1
    spans = [_bounds(part, chain) for part in parts(roll)]
    if isinstance(roll, Sum):
        return sum([low for low, _ in spans]), sum([high for _, high in spans])
    if isinstance(roll, Negative):
        return -spans[0][1], -spans[0][0]
    if isinstance(roll, Operation):
        corners = [roll.apply(left, right) for left in spans[0] for right in spans[1]]
        return min(corners), max(corners)
    return roll.highest(), roll.highest()
