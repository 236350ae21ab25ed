"""Parses dice notation. This module stays uncompiled, and loads lark on first use."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache, reduce
from typing import TYPE_CHECKING, Any

from fracas.dice.arithmetic import (
    Comparison,
    Extreme,
    Number,
    Product,
    Quotient,
    Stat,
    Sum,
    negated,
)
from fracas.dice.deferred import MAX_COUNTED_DICE, Counted, Decimal
from fracas.dice.errors import dice_error, excerpt
from fracas.dice.labels import unlabelled
from fracas.dice.likely_mistakes import REORDERED, Caution, totalled
from fracas.dice.limits import MAX_NESTING, check_roll, check_text
from fracas.dice.pool import Pool
from fracas.dice.pool_notation import POOL_PATTERN, is_reordered, read_pool
from fracas.dice.roll import Roll
from fracas.dice.traversal import pools

if TYPE_CHECKING:
    from lark import Lark, Tree

Stats = Callable[[str], tuple[str, int] | None]
Names = Callable[[str], Roll]

_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<="})
_MODIFIER = r"mod(?:\.\s*|\s+)(?:de\s+|d['’])?"
_WORD = r"[^\W\d][\w'’]*"
_PLAIN = re.compile(
    r"(?P<dice>[0-9]*d[0-9]+)(?: ?\+ ?(?:(?P<number>[0-9]+)|(?P<stat>[A-Za-z]{3,})))?"
)
_GRAMMAR = rf"""
    ?start: sum | sum SIGN sum -> comparison
    ?sum: term ("+" term | subtracted)*
    subtracted: "-" term
    ?term: factor | term "*" factor -> product | term "/" factor -> quotient
    ?factor: POOL -> pool | NUMBER -> number | NAME -> stat
        | "-" factor -> negative | "+" factor | "(" start ")"

    POOL.2: /(?ai:{POOL_PATTERN})/
    NUMBER: /[0-9]+/
    NAME: /(?:{_MODIFIER})?{_WORD}(?:\s+{_WORD})*/i
    SIGN: /[<>=]=?/
    %ignore /\s+/
"""
# Abilities' amounts can also hold decimals, min and max, and counted dice.
_AMOUNT_GRAMMAR = _GRAMMAR.replace(
    '| "(" start ")"',
    r"""| "(" start ")"
        | "(" start ")" POOL -> counted | DECIMAL -> decimal
        | EXTREME start (("," | ";") start)+ ")" -> extreme
    DECIMAL.3: /[0-9]{1,6}\.[0-9]{1,3}/
    EXTREME.3: /(min|max)\s*\(/i""",
)
_POOL = re.compile(rf"(?<![\w'’]){POOL_PATTERN}")
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")


def parse(text: str, stats: Stats | None = None) -> Roll:
    """The roll that `text` spells; `stats` turns a typed name into a stat's id and value.

    Raises `InputError` for anything unclear, impossible or past a limit.
    """
    check_text(text)
    return _parsed(unlabelled(text), _GRAMMAR, lambda name: _stat(name, stats))


def parse_amount(text: str, names: Names) -> Roll:
    """The same, for an ability: `names` gives the roll that a name stands for."""
    check_text(text)
    text = unlabelled(text)
    if not re.search(r"(?i)(min|max)\s*\(", text):
        text = _DECIMAL_COMMA.sub(".", text)
    return _parsed(text, _AMOUNT_GRAMMAR, lambda name: names(_bare(name)))


def cautions(text: str, roll: Roll) -> list[Caution]:
    """What its author should know of a text that was read as that roll."""
    typed = [found[0] for found in _POOL.finditer(unlabelled(text).translate(_SIGNS).lower())]
    reordered = [Caution(REORDERED, str(read_pool(each))) for each in typed if is_reordered(each)]
    return [*reordered, *totalled(roll)]


def _parsed(text: str, grammar: str, names: Names) -> Roll:
    roll = _plain(text, names) or _build(_syntax(text, grammar), names, 0)
    check_roll(roll)
    return roll


def _plain(text: str, names: Names) -> Roll | None:
    """`3`, `STR`, `2d6`, `2d6 + 3` or `2d6 + STR`. With no others, a file loads without lark."""
    if text.isascii() and text.isdigit():
        return Number(int(text))
    if text.isascii() and text.isalpha():
        return names(text)
    found = _PLAIN.fullmatch(text)
    if found is None:
        return None
    dice = read_pool(found["dice"])
    if found["number"]:
        return Sum((dice, Number(int(found["number"]))))
    return Sum((dice, names(found["stat"]))) if found["stat"] else dice


@cache
def _parser(grammar: str) -> Lark:
    from lark import Lark

    return Lark(grammar, parser="lalr", lexer="basic")


@lru_cache(maxsize=1024)
def _syntax(typed: str, grammar: str) -> Tree[Any]:
    from lark import UnexpectedInput, UnexpectedToken

    text = unicodedata.normalize("NFC", typed).translate(_SIGNS).strip()
    if not text:
        raise dice_error("empty")
    try:
        return _parser(grammar).parse(text)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise dice_error("unfinished", text=excerpt(typed)) from None
        rest = excerpt(text[error.pos_in_stream :])
        raise dice_error("unreadable", text=excerpt(typed), rest=rest) from None


def _build(tree: Tree[Any], names: Names, depth: int) -> Roll:
    if depth > MAX_NESTING:
        raise dice_error("too_deep", limit=MAX_NESTING)
    words = [str(child) for child in tree.children if isinstance(child, str)]
    rolls = [_build(c, names, depth + 1) for c in tree.children if not isinstance(c, str)]
    match tree.data:
        case "number":
            return Number(int(words[0]))
        case "pool":
            return read_pool(words[0].lower())
        case "stat":
            return names(words[0])
        case "decimal":
            exact = Fraction(words[0])
            return Decimal(exact.numerator, exact.denominator)
        case "extreme":
            higher = words[0].lower().startswith("max")
            return reduce(lambda left, right: Extreme(left, right, higher), rolls)
        case "counted":
            return _counted(rolls[0], read_pool(words[0].lower()))
        case "negative" | "subtracted":
            return negated(rolls[0])
        case "product":
            return Product(*rolls)
        case "quotient":
            return Quotient(*rolls)
        case "comparison":
            return Comparison(rolls[0], rolls[1], words[0].replace("==", "="))
    return Sum(tuple(rolls))


def _counted(times: Roll, pool: Pool) -> Roll:
    if pools(times) or pool.count != 1:
        raise dice_error("counted")
    if isinstance(times, Stat) and 0 < times.value <= MAX_COUNTED_DICE:
        return replace(pool, count=times.value, score=times.name)
    return Counted(times, pool)


def _bare(typed: str) -> str:
    return " ".join(re.sub(f"(?i)^{_MODIFIER}(?=.)", "", typed).split())


def _stat(typed: str, stats: Stats | None) -> Stat:
    name = _bare(typed)
    if stats is None:
        raise dice_error("needs_creature", name=excerpt(name))
    found = stats(name)
    if found is None:
        raise dice_error("unknown_stat", name=excerpt(name))
    return Stat(*found)
