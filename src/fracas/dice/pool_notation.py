"""Parses one pool of dice with its suffixes, such as `4d6ro1kh3`."""

import re
from dataclasses import replace
from typing import Final

from fracas.dice.errors import dice_error, excerpt
from fracas.dice.limits import MAX_DICE, MAX_NUMBER, MAX_SIDES
from fracas.dice.pool import Pool

_DICE: Final = r"([0-9]*)d([0-9]+|%)"
_SUFFIX: Final = r"(!|[a-z]+)(?:([<>]?=?)([0-9]+))?"
POOL_PATTERN: Final = f"{_DICE}(?:{_SUFFIX})*"

_KINDS: Final = {
    "kh": "keep",
    "kl": "keep",
    "dh": "keep",
    "dl": "keep",
    "ph": "keep",
    "pl": "keep",
    "!": "explode",
    "ro": "reroll",
    "rr": "reroll",
    "min": "floor",
    "mi": "floor",
    "max": "ceiling",
    "ma": "ceiling",
}


def read_pool(text: str) -> Pool:
    """The pool that a match of `POOL_PATTERN`, in lower case, stands for."""
    head = re.match(_DICE, text)
    assert head is not None
    count = int(head[1] or "1")
    sides = 100 if head[2] == "%" else int(head[2])
    if count > MAX_DICE:
        raise dice_error("too_many_dice", limit=MAX_DICE)
    if sides > MAX_SIDES:
        raise dice_error("too_many_sides", limit=MAX_SIDES)
    if count == 0 or sides == 0:
        raise dice_error("no_dice", dice=excerpt(text))

    pool = Pool(count, sides)
    seen: dict[str, str] = {}
    for suffix in re.compile(_SUFFIX).finditer(text, head.end()):
        name, sign, digits = suffix[1], suffix[2] or "", suffix[3] or ""
        if digits and int(digits) > MAX_NUMBER:
            raise dice_error("too_large", limit=MAX_NUMBER)
        if clear := _clear_spellings(name, sign, digits):
            offers = [excerpt(text[: suffix.start()] + s + text[suffix.end() :]) for s in clear]
            raise dice_error("ambiguous", dice=excerpt(text), spellings=offers)
        pool = _with_suffix(pool, name, sign, digits)
        if _KINDS[name] in seen:
            raise dice_error("repeated", first=seen[_KINDS[name]], second=excerpt(suffix[0]))
        seen[_KINDS[name]] = excerpt(suffix[0])
    if 0 < pool.ceiling < pool.floor:
        raise dice_error("floor_over_ceiling", dice=excerpt(text))
    return pool


def _clear_spellings(name: str, sign: str, digits: str) -> list[str]:
    """What to write instead of a suffix that other tools read in several ways."""
    if name in ("k", "d", "p") and not sign:
        return [f"{name}h{digits}", f"{name}l{digits}"]
    if name == "!" and sign:
        return ["!", f"! {sign} {digits}"]
    if name not in ("r", "ro", "rr") or not digits:
        return []
    faces = [sign + digits]
    if sign in ("<", ">"):
        strict = int(digits) + (1 if sign == ">" else -1)
        faces = [f"{sign}={face}" for face in (int(digits), strict) if face >= 0]
    names = ["ro", "rr"] if name == "r" else [name]
    spellings = [clear + face for clear in names for face in faces]
    return [] if spellings == [name + sign + digits] else spellings


def _with_suffix(pool: Pool, name: str, sign: str, digits: str) -> Pool:
    kind = _KINDS.get(name)
    if kind == "explode" and not digits:
        return replace(pool, explode=True)
    if kind == "keep" and not sign:
        return _keeping(pool, name, int(digits or "1"))
    if kind == "reroll" and digits:
        return _rerolling(pool, name, sign, int(digits))
    if kind in ("floor", "ceiling") and digits and not sign:
        bound = int(digits)
        if bound == 0:
            raise dice_error("zero_bound", suffix=f"{name}0")
        return replace(pool, floor=bound) if kind == "floor" else replace(pool, ceiling=bound)
    raise dice_error("unknown_suffix", suffix=excerpt(name + sign + digits))


def _keeping(pool: Pool, name: str, number: int) -> Pool:
    kept = number if name.startswith("k") else pool.count - number
    if not 1 <= kept <= pool.count:
        cause = "keeps_nothing" if kept < 1 else "keeps_too_many"
        raise dice_error(cause, dice=f"{pool}{name}{number}")
    return replace(pool, keep=kept if name in ("kh", "dl", "pl") else -kept)


def _rerolling(pool: Pool, name: str, sign: str, face: int) -> Pool:
    if not 1 <= face <= pool.sides:
        raise dice_error("no_such_face", sides=pool.sides, face=face)
    return replace(
        pool,
        reroll_from=1 if sign == "<=" else face,
        reroll_to=pool.sides if sign == ">=" else face,
        reroll_always=name == "rr",
    )
