"""Parses one pool of dice with its suffixes, such as `4d6ro1kh3`."""

import re
from dataclasses import replace
from typing import Final

from fracas.dice.errors import dice_error, excerpt
from fracas.dice.limits import MAX_DICE, MAX_NUMBER, MAX_SIDES, check_roll
from fracas.dice.pool import Pool
from fracas.errors import InputError

_DICE: Final = r"([0-9]*)d([0-9]+|%)"
# The `p` of `!p`, which penetrates in other tools, is not the start of `ph` or `pl`.
_SUFFIX: Final = r"(!!?(?:p(?![hl]))?|[a-z]+)(?:([<>]?=?)([0-9]+))?"
POOL_PATTERN: Final = f"{_DICE}(?:{_SUFFIX})*"

_KINDS: Final = {
    "kh": "keep",
    "kl": "keep",
    "dh": "keep",
    "dl": "keep",
    "ph": "keep",
    "pl": "keep",
    "!": "explode",
    "!!": "explode",
    "e": "explode",
    "ro": "reroll",
    "rr": "reroll",
    "min": "floor",
    "mi": "floor",
    "max": "ceiling",
    "ma": "ceiling",
}
# The order in which they apply. Among the last three it makes no difference.
_STAGES: Final = {"reroll": 0, "explode": 1, "floor": 2, "ceiling": 2, "keep": 2}


def read_pool(text: str) -> Pool:
    """The pool that a match of `POOL_PATTERN`, in lower case, stands for."""
    spellings = _clear_spellings(text)
    if spellings == [text]:
        return _read(text)
    offers = [spelling for spelling in spellings if _is_accepted(spelling)]
    if not offers:
        check_roll(_read(spellings[0]))  # which says what else is wrong
    raise dice_error("ambiguous", dice=excerpt(text), spellings=offers)


def is_reordered(text: str) -> bool:
    """Is it a pool whose suffixes apply in another order than they are written in?"""
    stages = [_STAGES[_KINDS[suffix[1]]] for suffix in _suffixes(text) if suffix[1] in _KINDS]
    return stages != sorted(stages) and _clear_spellings(text) == [text] and _is_accepted(text)


def _head(text: str) -> re.Match[str]:
    head = re.match(_DICE, text)
    assert head is not None
    return head


def _suffixes(text: str) -> list[re.Match[str]]:
    """One more than there are kinds is enough to find one repeated."""
    return list(re.compile(_SUFFIX).finditer(text, _head(text).end()))[: len(_STAGES) + 1]


def _clear_spellings(text: str) -> list[str]:
    """Each thing that the text may mean."""
    spellings = [_head(text)[0]]
    for suffix in _suffixes(text):
        endings = _clear_suffixes(suffix[1], suffix[2] or "", suffix[3] or "")
        spellings = [start + ending for start in spellings for ending in endings]
    return spellings


def _clear_suffixes(name: str, sign: str, digits: str) -> list[str]:
    """The suffix itself, unless other tools read it in several ways."""
    if name in ("k", "d", "p") and not sign:
        return [f"{name}h{digits}", f"{name}l{digits}"]
    names = ["ro", "rr"] if name == "r" and digits else [name]
    faces = [sign + digits]
    if sign in ("<", ">") and _KINDS.get(names[0]) in ("reroll", "explode"):
        strict = int(digits) + (1 if sign == ">" else -1)
        faces = [f"{sign}={face}" for face in (int(digits), strict) if face >= 0]
    elif sign == "=" and name == "!":  # it looks like "is not"
        faces = [digits]
    return [clear + face for clear in names for face in faces]


def _is_accepted(text: str) -> bool:
    try:
        check_roll(_read(text))
    except InputError:
        return False
    return True


def _read(text: str) -> Pool:
    head = _head(text)
    count = int(head[1] or "1")
    sides = 100 if head[2] == "%" else int(head[2])
    if count > MAX_DICE:
        raise dice_error("too_many_dice", limit=MAX_DICE)
    if sides > MAX_SIDES:
        raise dice_error("too_many_sides", limit=MAX_SIDES)
    if count == 0 or sides == 0:
        raise dice_error("zero_dice", dice=excerpt(text), most=MAX_DICE, sides=MAX_SIDES)

    pool = Pool(count, sides)
    seen: dict[str, str] = {}
    for suffix in _suffixes(text):
        name, sign, digits = suffix[1], suffix[2] or "", suffix[3] or ""
        if digits and int(digits) > MAX_NUMBER:
            raise dice_error("too_large", limit=MAX_NUMBER)
        pool = _with_suffix(pool, name, sign, digits)
        if _KINDS[name] in seen:
            raise dice_error("repeated", first=seen[_KINDS[name]], second=excerpt(suffix[0]))
        seen[_KINDS[name]] = excerpt(suffix[0])
    if 0 < pool.ceiling < pool.floor:
        raise dice_error("floor_over_ceiling", dice=excerpt(text))
    return pool


def _with_suffix(pool: Pool, name: str, sign: str, digits: str) -> Pool:
    kind = _KINDS.get(name)
    if kind == "explode":
        return _exploding(pool, sign, int(digits) if digits else pool.sides)
    if kind == "keep" and not sign:
        return _keeping(pool, name, int(digits or "1"))
    if kind == "reroll" and digits:
        return _rerolling(pool, name, sign, int(digits))
    if kind in ("floor", "ceiling") and digits and not sign:
        bound = int(digits)
        if bound == 0:
            raise dice_error("zero_bound", suffix=f"{name}0", limit=MAX_NUMBER)
        return replace(pool, floor=bound) if kind == "floor" else replace(pool, ceiling=bound)
    if name in ("!p", "!!p"):
        raise dice_error("penetrating", suffix=name)
    raise dice_error("unknown_suffix", suffix=excerpt(name + sign + digits))


def _keeping(pool: Pool, name: str, number: int) -> Pool:
    keeps = name.startswith("k")
    kept = number if keeps else pool.count - number
    if not 1 <= kept <= pool.count:
        cause = "keeps_nothing" if kept < 1 else "keeps_too_many"
        low, high = (1, pool.count) if keeps else (0, pool.count - 1)
        raise dice_error(cause, dice=f"{pool}{name}{number}", low=low, high=high)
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


def _exploding(pool: Pool, sign: str, face: int) -> Pool:
    if not 1 <= face <= pool.sides:
        raise dice_error("no_face_to_explode", sides=pool.sides, face=face)
    first = 1 if sign == "<=" else face
    last = pool.sides if sign == ">=" else face
    return replace(
        pool,
        explode=True,
        explode_from=0 if first == pool.sides else first,
        explode_to=0 if last == pool.sides else last,
    )
