"""Reading a command line, `[Actor:] verb parameters`, in either language."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from fracas.core.actions import BY_GM, Action, Order, Param
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, Fighter
from fracas.core.turns import END
from fracas.errors import RefusedError
from fracas.locales import Message, Term, Vocabulary, Words, fold, suggestion
from fracas.table.spelling import usage

_TOKEN = re.compile(r"[^\s,+]+|[,+]")
_LONGEST_NAME = 40  # in tokens
_MAX_LISTED = 200

# Where a value ends in the tokens, and the value.
Reading = Iterator[tuple[int, Any]]


def key_of(name: str) -> str:
    return fold(" ".join(_TOKEN.findall(name)))


def split_actor(line: str, known: Iterable[Fighter]) -> tuple[Fighter | None, str]:
    """The creature named before a colon, if one is, and the rest of the line."""
    names = {key_of(fighter.name): fighter for fighter in known}
    for colon in reversed([found.start() for found in re.finditer(":", line[:200])]):
        if (named := names.get(key_of(line[:colon]))) is not None:
            return named, line[colon + 1 :].strip()
    return None, line


@dataclass
class Parser:
    """`known` holds the creatures that whoever typed the line may name."""

    fight: Fight
    known: list[Fighter]
    words: Words

    def __post_init__(self) -> None:
        self._vocabulary = Vocabulary(self.fight.game.catalogues)
        self._creatures = {key_of(fighter.name): fighter for fighter in self.known}

    def order(self, line: str, actions: Iterable[Action], actor: Fighter | None = None) -> Order:
        """Raises `RefusedError` if the line cannot be read. It may still be illegal."""
        named, self._line = split_actor(line, self.known)
        self._spans = list(_TOKEN.finditer(self._line))
        self._tokens = [span[0] for span in self._spans]
        self._farthest: tuple[int, Action, Param | None] | None = None
        verbs: dict[str, list[Action]] = {}
        for action in actions:
            for form in self._vocabulary.forms("action", action.id):
                verbs.setdefault(form, []).append(action)
        for start, candidates in self._named(0, verbs):
            for action in candidates:
                self._action = action
                self._actor = self._who_acts(named or actor)
                bare = [param for param in action.params if not param.marker]
                marked = [param for param in action.params if param.marker]
                for values in self._match(start, bare, marked):
                    return self._filled(values)
        raise self._puzzled(verbs)

    def _who_acts(self, named: Fighter | None) -> Fighter:
        fight, action = self.fight, self._action
        acting = fight.game.acting(fight)
        if action.timing == BY_GM:
            return NOBODY
        if named is not None:
            return named
        if action is END and fight.active < 0:
            return NOBODY
        if len(acting) == 1 or fight.active in acting:
            return fight.fighters[acting[0] if len(acting) == 1 else fight.active]
        if action.aside or action.id == END.id:
            return NOBODY
        names = [fight.fighters[id].name for id in acting if fight.fighters[id] in self.known]
        raise self._error(
            "line.who", names=names, example=(names or ["…"])[0], line=self._line[:80]
        )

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
            for start in self._marker(at, param.marker):
                for end, value in self._values(start, param):
                    for rest in self._match(end, bare, [p for p in marked if p is not param]):
                        yield {param: value, **rest}
        if not bare:
            self._stuck(at, None)
            return
        for start in (at, *self._marker(at, "to")):
            for end, value in self._values(start, bare[0]):
                for rest in self._match(end, bare[1:], marked):
                    yield {bare[0]: value, **rest}
        if bare[0].optional:
            yield from self._match(at, bare[1:], marked)

    def _stuck(self, at: int, param: Param | None) -> None:
        if self._farthest is None or at > self._farthest[0]:
            self._farthest = (at, self._action, param)

    def _named(self, at: int, names: dict[str, Any]) -> Reading:
        """The longest name first."""
        for end in range(min(len(self._tokens), at + _LONGEST_NAME), at, -1):
            key = fold(" ".join(self._tokens[at:end]))
            if key in names:
                yield end, names[key]

    def _marker(self, at: int, marker: str) -> list[int]:
        forms = self._vocabulary.forms("marker", marker)
        ends = range(min(len(self._tokens), at + 3), at, -1)
        return [end for end in ends if fold(" ".join(self._tokens[at:end])) in forms]

    def _values(self, at: int, param: Param) -> Reading:
        found = False
        for reading in self._read(at, param):
            found = True
            yield reading
        if not found:
            self._stuck(at, param)

    def _read(self, at: int, param: Param) -> Reading:
        kind = param.kind
        if kind == "flag":
            yield at, "yes"
        elif kind == "text":
            for end in range(at + 1, len(self._tokens) + 1):
                yield end, self._line[self._spans[at].start() : self._spans[end - 1].end()]
        elif kind == "number":
            yield from self._number(at, param)
        elif kind in ("targets", "squares", "terms"):
            yield from self._several(
                at, Param(kind[:-1], param.name, "", False, param.groups, param.choices)
            )
        else:
            grid = self.fight.grid
            if (
                kind == "square"
                and grid
                and at < len(self._tokens)
                and grid.square(self._tokens[at]) >= 0
            ):
                yield at + 1, grid.square(self._tokens[at])
            yield from self._named(at, self._names(param))

    def _number(self, at: int, param: Param) -> Reading:
        start = at + 1 if self._tokens[at : at + 1] == ["+"] else at
        typed = "".join(self._tokens[start : start + 1]).replace("−", "-")
        if re.fullmatch(r"-?[0-9]{1,9}", typed) and param.low <= int(typed) <= param.high:
            yield start + 1, int(typed)

    def _several(self, at: int, each: Param) -> Reading:
        """As many as can be read, then fewer."""
        readings: list[tuple[int, tuple[Any, ...]]] = []
        values: tuple[Any, ...] = ()
        while len(values) < _MAX_LISTED and (one := next(self._read(at, each), None)) is not None:
            at, values = one[0], (*values, one[1])
            readings.append((at, values))
            if self._tokens[at : at + 1] in ([","], ["+"]):
                at += 1
            else:
                at = (self._marker(at, "and") or [at])[0]
        if readings and at > readings[-1][0]:
            self._stuck(at, each)
        yield from reversed(readings)

    def _names(self, param: Param) -> dict[str, Any]:
        """What each name that a parameter can take stands for."""
        sheet = self._actor.sheet
        if param.kind in ("target", "other", "targets"):
            return self._creatures
        if param.kind in ("square", "squares"):
            return {key: f.square for key, f in self._creatures.items() if f.square >= 0}
        if param.kind == "weapon":
            bare = dict.fromkeys(self._vocabulary.forms("weapon", "unarmed"), sheet.unarmed)
            arms = (*sheet.weapons[::-1], *self._actor.held[::-1])
            return bare | _by_name(arms)
        if param.kind == "ability":
            return _by_name((*sheet.triggered, *sheet.abilities))
        return self._terms(param)

    def _terms(self, param: Param) -> dict[str, str]:
        own = list(param.choices)
        if "condition" in param.groups:
            own += [
                *self.fight.conditions,
                *(e.condition.id for f in self.known for e in f.effects),
            ]
        if "skill" in param.groups:
            own += [name for name in self._actor.sheet.stats if self.words.term(name) == name]
        terms = {key_of(term): term for term in own}
        for group in param.groups[::-1]:
            spellings = self._vocabulary.spellings(group).items()
            terms |= {f: t for f, t in spellings if not param.choices or t in param.choices}
        return terms

    def _filled(self, values: dict[Param, Any]) -> Order:
        order = Order(self._action, self._actor)
        for param, value in values.items():
            if param.kind == "number":
                order.numbers[param.name] = value
            elif param.kind in ("term", "terms", "text", "flag"):
                order.words[param.name] = "+".join(value) if param.kind == "terms" else value
            elif param.kind == "targets":
                order.targets = tuple(dict.fromkeys(value))
            else:
                setattr(order, "via" if param.kind == "squares" else param.kind, value)
        return order

    def _puzzled(self, verbs: dict[str, list[Action]]) -> RefusedError:
        if self._farthest is None:
            head, colon, _ = self._line.partition(":")
            if colon and len(head) <= 80:
                hint = suggestion(head, [fighter.name for fighter in self.known])
                return self._error(
                    "line.unknown", kind=Term("target", "kind"), word=head, hint=hint
                )
            known = [self.words.term(each[0].id, "action") for each in verbs.values()]
            typed = "".join(self._tokens[:1])[:80]
            return self._error("line.no_verb", word=typed, hint=suggestion(typed, known))
        at, action, param = self._farthest
        form = usage(action, self.words)
        rest = self._line[self._spans[at].start() :][:80] if at < len(self._spans) else ""
        if param is None:
            return self._error("line.extra", word=rest, usage=form)
        kind = Term(param.groups[0] if param.groups else param.kind, "kind")
        if not rest:
            return self._error("line.missing", kind=kind, usage=form)
        if param.kind == "number":
            return self._error("line.number", word=rest, low=param.low, high=param.high, usage=form)
        return self._error("line.unknown", kind=kind, word=rest, hint=self._hint(rest, param))

    def _hint(self, typed: str, param: Param) -> Message:
        grid = self.fight.grid
        if param.kind in ("square", "squares"):
            if grid is None:
                return Message("refusal.no_positions")
            return Message("line.squares", last=grid.name(grid.columns * grid.rows - 1))
        names = [getattr(value, "name", value) for value in self._names(param).values()]
        return suggestion(typed, [self.words.term(name) for name in names])

    def _error(self, key: str, **values: object) -> RefusedError:
        return RefusedError(Message(key, **values), self.fight.game.catalogues)


def _by_name(things: Iterable[Any]) -> dict[str, Any]:
    listed = list(things)
    by_alias = {key_of(alias): thing for thing in listed for alias in thing.aliases}
    return by_alias | {key_of(thing.name): thing for thing in listed}
