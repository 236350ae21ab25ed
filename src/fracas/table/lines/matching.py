"""Fitting the words of a line to an action's parameters.

Names hold spaces and may begin with one another, so every reading is tried, the longest first.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fracas.core.play.actions import Order, Param
from fracas.locales import fold
from fracas.table.lines.names import TOKEN, Names

# In tokens.
_LONGEST_NAME = 40
_LONGEST_MARKER = 3
_MAX_LISTED = 200
_EACH = {"targets": "target", "squares": "square", "terms": "term"}

# Each place in the tokens at which a value can end, with that value.
Matches = Iterator[tuple[int, Any]]


class Tokens:
    def __init__(self, text: str) -> None:
        self.text = text
        self._spans = list(TOKEN.finditer(text))

    def __len__(self) -> int:
        return len(self._spans)

    def at(self, index: int) -> str:
        """Empty past the end."""
        return self._spans[index][0] if index < len(self) else ""

    def typed(self, start: int, end: int) -> str:
        return self.text[self._spans[start].start() : self._spans[end - 1].end()]

    def named(self, start: int, names: dict[str, Any], longest: int = _LONGEST_NAME) -> Matches:
        for end in range(min(len(self), start + longest), start, -1):
            key = fold(" ".join(span[0] for span in self._spans[start:end]))
            if key in names:
                yield end, names[key]


class Matcher:
    """Fills in one order. If it cannot, it got as far as `reached`, where it `wanted` that."""

    def __init__(self, order: Order, tokens: Tokens, names: Names) -> None:
        self.order = order
        self.reached = -1
        self.wanted: Param | None = None  # None: the end of the line
        self.ambiguous: tuple[str, str] | None = None  # a name, and a number that would extend it
        self._tokens, self._names = tokens, names

    def fill(self, start: int) -> bool:
        params = self.order.action.params
        bare, marked = [p for p in params if not p.marker], [p for p in params if p.marker]
        values = next(self._match(start, bare, marked), None)
        for param, value in (values or {}).items():
            _put(self.order, param, value)
        return values is not None

    def _match(self, at: int, bare: list[Param], marked: list[Param]) -> Iterator[dict[Param, Any]]:
        """Every way to read the rest: bare parameters in order, marked ones anywhere."""
        if at == len(self._tokens):
            missing = [param for param in bare + marked if not param.optional]
            if missing:
                self._stuck(at, missing[0])
            else:
                yield {}
            return
        for param in marked:
            for start in self._past(at, param.marker):
                for end, value in self._values(start, param):
                    for rest in self._match(end, bare, [p for p in marked if p is not param]):
                        yield {param: value, **rest}
        if not bare:
            self._stuck(at, None)
            return
        for start in (at, *self._past(at, "to")):
            for end, value in self._values(start, bare[0]):
                for rest in self._match(end, bare[1:], marked):
                    if bare[0].kind != "number" or not self._ends_a_name(start):
                        yield {bare[0]: value, **rest}
        if bare[0].optional:
            yield from self._match(at, bare[1:], marked)

    def _ends_a_name(self, at: int) -> bool:
        """In `damage Orc 2`, is the number rather the end of `Orc 2`?"""
        tokens, creatures = self._tokens, self._names.creatures
        for start in range(max(0, at - _LONGEST_NAME), at):
            ends = [end for end, _ in tokens.named(start, creatures, at + 1 - start)]
            if ends[:2] == [at + 1, at]:
                self.ambiguous = tokens.typed(start, at), tokens.at(at)
                return True
        return False

    def _stuck(self, at: int, param: Param | None) -> None:
        """Where several could go on, what looks like a number was meant for the number."""
        numeric = param is not None and param.kind == "number" and self._is_numeric(at)
        taken = self.wanted is not None and self.wanted.kind == "number"
        if at > self.reached or (at == self.reached and numeric and not taken):
            self.reached, self.wanted = at, param

    def _is_numeric(self, at: int) -> bool:
        return re.fullmatch(r"[-−]?[0-9][0-9.]*", self._tokens.at(at)) is not None

    def _past(self, at: int, marker: str) -> list[int]:
        """Where the marker ends, if it starts here."""
        forms = dict.fromkeys(self._names.vocabulary.forms("marker", marker))
        return [end for end, _ in self._tokens.named(at, forms, _LONGEST_MARKER)]

    def _values(self, at: int, param: Param) -> Matches:
        found = False
        for reading in self._read(at, param):
            found = True
            yield reading
        if not found:
            self._stuck(at, param)

    def _read(self, at: int, param: Param) -> Matches:
        tokens, grid = self._tokens, self._names.fight.grid
        if param.kind == "flag":
            yield at, "yes"
        elif param.kind == "text":
            yield from ((end, tokens.typed(at, end)) for end in range(at + 1, len(tokens) + 1))
        elif param.kind == "number":
            yield from self._number(at, param)
        elif param.kind in _EACH:
            yield from self._several(at, replace(param, kind=_EACH[param.kind]))
        else:
            if param.kind == "square" and grid and (square := grid.square(tokens.at(at))) >= 0:
                yield at + 1, square
            yield from tokens.named(at, self._names.of(param, self.order.actor))

    def _number(self, at: int, param: Param) -> Matches:
        start = at + 1 if self._tokens.at(at) == "+" else at
        typed = self._tokens.at(start).replace("−", "-")
        if re.fullmatch(r"-?[0-9]{1,9}", typed) and param.low <= int(typed) <= param.high:
            yield start + 1, int(typed)

    def _several(self, at: int, each: Param) -> Matches:
        """As many as can be read, then fewer. Only the last may be read as a shorter name."""
        readings: list[tuple[int, tuple[Any, ...]]] = []
        values: tuple[Any, ...] = ()
        while len(values) < _MAX_LISTED and (ways := list(self._read(at, each))):
            readings += [(end, (*values, value)) for end, value in reversed(ways)]
            at, values = readings[-1]
            at = at + 1 if self._tokens.at(at) in (",", "+") else (self._past(at, "and") or [at])[0]
        if readings and at > readings[-1][0]:
            self._stuck(at, each)
        for end, values in reversed(readings):
            if self._tokens.at(end) == "," and end + 1 < len(self._tokens):
                yield end + 1, values  # a comma may part the list from what follows
            yield end, values


def _put(order: Order, param: Param, value: Any) -> None:
    match param.kind:
        case "number":
            order.numbers[param.name] = value
        case "term" | "text" | "flag" | "mode":
            order.words[param.name] = value
        case "terms":
            order.words[param.name] = "+".join(value)
        case "targets":
            order.targets = value if order.action.id == "use" else tuple(dict.fromkeys(value))
        case "squares":
            order.via = value
        case slot:
            setattr(order, slot, value)
