"""Builds a document's tree from a parser's events, with the line of everything in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from fracas.errors import InputError
from fracas.files.formats.faults import at_line, fault
from fracas.files.formats.text import UNPRINTABLE, code_point, compose
from fracas.locales import Message

MAX_DEPTH: Final = 32
MAX_VALUES: Final = 80_000
MAX_EXPANDED_VALUES: Final = 500_000
# Long text counts as several values, so that aliases cannot multiply it unchecked.
_CHARACTERS_PER_VALUE: Final = 50
_SURROGATE_PAIR: Final = re.compile("[\ud800-\udbff][\udc00-\udfff]")

Tree: TypeAlias = "dict[str, Tree] | list[Tree] | str | None"


class Event(NamedTuple):
    kind: Literal["map", "list", "end", "scalar", "merge", "alias"]
    line: int
    text: str | None = None
    anchor: str | None = None


@dataclass(slots=True)
class Node:
    """A value, the line of its key or item, and its weight and height with aliases expanded."""

    value: "dict[str, Node] | list[Node] | str | None"
    line: int
    weight: int = 1
    height: int = 0

    def moved_to(self, line: int) -> "Node":
        return Node(self.value, line, self.weight, self.height)

    def child(self, step: str | int) -> "Node | None":
        if isinstance(self.value, dict):
            return self.value.get(str(step))
        if isinstance(self.value, list) and isinstance(step, int) and 0 <= step < len(self.value):
            return self.value[step]
        return None

    def plain(self) -> Tree:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


def build_tree(events: Iterator[Event], name: str) -> Node:
    builder = _Builder(events, name)
    roots = [builder.node(event, depth=0) for event in events]
    roots = [root for root in roots if root.value is not None]
    if not roots:
        raise fault(name, "format.file.empty")
    if len(roots) > 1:
        raise fault(name, "format.document.several", at_line(roots[1].line))
    if builder.duplicates:
        raise fault(name, "format.document.duplicates", keys=builder.duplicates)
    return roots[0]


class _Builder:
    def __init__(self, events: Iterator[Event], name: str) -> None:
        self.duplicates: list[Message] = []
        self._events = events
        self._name = name
        self._anchors: dict[str, Node] = {}
        self._values = 0
        self._expanded = 0

    def node(self, event: Event, depth: int) -> Node:
        self._values += 1
        if self._values > MAX_VALUES:
            raise self._fault("format.document.too_many", event, limit=MAX_VALUES)
        self._check_depth(depth, event)
        if event.kind == "alias":
            return self._alias(event, depth)
        if event.kind == "map":
            node = _collection(self._entries(depth + 1), event.line)
        elif event.kind == "list":
            node = _collection([self.node(item, depth + 1) for item in self._inside()], event.line)
        else:
            node = self._scalar(event)
        if event.anchor is not None:
            self._anchors[event.anchor] = node
        return node

    def _inside(self) -> Iterator[Event]:
        while (event := next(self._events)).kind != "end":
            yield event

    def _scalar(self, event: Event) -> Node:
        text = event.text
        if text is None:
            return Node(None, event.line)
        # Escapes such as \u00e9 were still plain letters when the file was decoded.
        if not text.isascii():
            text = compose(_SURROGATE_PAIR.sub(_join_surrogates, text))
        text = text.replace("\r\n", "\n")
        if found := UNPRINTABLE.search(text):
            raise self._fault("format.text.control", event, code=code_point(found[0]))
        return Node(text, event.line, 1 + len(text) // _CHARACTERS_PER_VALUE)

    def _alias(self, event: Event, depth: int) -> Node:
        node = self._anchors.get(event.anchor or "")
        if node is None:
            raise self._fault("format.yaml.unknown_alias", event, anchor=event.anchor)
        self._expanded += node.weight
        if self._expanded > MAX_EXPANDED_VALUES:
            raise self._fault("format.yaml.expansion", event, limit=MAX_EXPANDED_VALUES)
        self._check_depth(depth + node.height, event)
        return node.moved_to(event.line)

    def _entries(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for event in self._inside():
            key = self.node(event, depth).value
            if not isinstance(key, str):
                raise self._fault("format.document.bad_key", event)
            key, value = key.strip(), self.node(next(self._events), depth)
            if event.kind == "merge":
                for source in value.value if isinstance(value.value, list) else [value]:
                    if not isinstance(source.value, dict):
                        raise self._fault("format.yaml.bad_merge", event)
                    for inherited, node in source.value.items():
                        merged.setdefault(inherited, node)
            elif key in own:
                lines = {"first": own[key].line, "second": event.line}
                self.duplicates.append(Message("format.document.duplicate", key=key, **lines))
            else:
                own[key] = value.moved_to(event.line)
        return merged | own

    def _check_depth(self, depth: int, event: Event) -> None:
        if depth > MAX_DEPTH:
            raise self._fault("format.document.too_deep", event, limit=MAX_DEPTH)

    def _fault(self, key: str, event: Event, **values: object) -> InputError:
        return fault(self._name, key, at_line(event.line), **values)


def _collection(value: dict[str, Node] | list[Node], line: int) -> Node:
    children = value.values() if isinstance(value, dict) else value
    weight = 1 + sum(child.weight for child in children)
    if isinstance(value, dict):
        weight += sum(map(len, value)) // _CHARACTERS_PER_VALUE
    return Node(value, line, weight, 1 + max((child.height for child in children), default=0))


def _join_surrogates(pair: re.Match[str]) -> str:
    return pair[0].encode("utf-16", "surrogatepass").decode("utf-16")
