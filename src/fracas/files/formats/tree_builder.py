"""Builds a YAML or JSON tree from parser events, with line numbers, aliases and size limits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from fracas.errors import InputError
from fracas.files.formats.errors import at_line, file_error
from fracas.files.formats.text_decoding import UNPRINTABLE, code_point, compose
from fracas.locales import Message

MAX_DEPTH: Final = 32
MAX_VALUES: Final = 80_000
MAX_EXPANDED_VALUES: Final = 500_000
# Long text counts as several values, so that aliases cannot multiply it unchecked.
_CHARACTERS_PER_VALUE: Final = 50
_SURROGATE_PAIR: Final = re.compile("[\ud800-\udbff][\udc00-\udfff]")

PlainData: TypeAlias = "dict[str, PlainData] | list[PlainData] | str | None"


class ParseEvent(NamedTuple):
    kind: Literal["map", "list", "end", "scalar", "merge", "alias"]
    line: int
    text: str | None = None
    anchor: str | None = None


@dataclass(slots=True)
class DocumentNode:
    """A value, the line of its key or item, and its weight and height with aliases expanded."""

    value: "dict[str, DocumentNode] | list[DocumentNode] | str | None"
    line: int
    weight: int = 1
    height: int = 0

    def moved_to(self, line: int) -> "DocumentNode":
        return DocumentNode(self.value, line, self.weight, self.height)

    def child(self, step: str | int) -> "DocumentNode | None":
        if isinstance(self.value, dict):
            return self.value.get(str(step))
        if isinstance(self.value, list) and isinstance(step, int) and 0 <= step < len(self.value):
            return self.value[step]
        return None

    def plain(self) -> PlainData:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


def build_tree(events: Iterator[ParseEvent], name: str) -> DocumentNode:
    builder = _Builder(events, name)
    roots = [builder.node(event, depth=0) for event in events]
    roots = [root for root in roots if root.value is not None]
    if not roots:
        raise file_error(name, "format.file.empty")
    if len(roots) > 1:
        raise file_error(name, "format.document.several", at_line(roots[1].line))
    if builder.duplicates:
        raise file_error(name, "format.document.duplicates", keys=builder.duplicates)
    return roots[0]


class _Builder:
    def __init__(self, events: Iterator[ParseEvent], name: str) -> None:
        self.duplicates: list[Message] = []
        self._events = events
        self._name = name
        self._anchors: dict[str, DocumentNode] = {}
        self._values = 0
        self._expanded = 0

    def node(self, event: ParseEvent, depth: int) -> DocumentNode:
        self._values += 1
        if self._values > MAX_VALUES:
            raise self._error("format.document.too_many", event, limit=MAX_VALUES)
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

    def _inside(self) -> Iterator[ParseEvent]:
        while (event := next(self._events)).kind != "end":
            yield event

    def _scalar(self, event: ParseEvent) -> DocumentNode:
        text = event.text
        if text is None:
            return DocumentNode(None, event.line)
        # Escapes such as \u00e9 were still plain letters when the file was decoded.
        if not text.isascii():
            text = compose(_SURROGATE_PAIR.sub(_join_surrogates, text))
        text = text.replace("\r\n", "\n")
        if found := UNPRINTABLE.search(text):
            raise self._error("format.text.control", event, code=code_point(found[0]))
        return DocumentNode(text, event.line, 1 + len(text) // _CHARACTERS_PER_VALUE)

    def _alias(self, event: ParseEvent, depth: int) -> DocumentNode:
        node = self._anchors.get(event.anchor or "")
        if node is None:
            raise self._error("format.yaml.unknown_alias", event, anchor=event.anchor)
        self._expanded += node.weight
        if self._expanded > MAX_EXPANDED_VALUES:
            raise self._error("format.yaml.expansion", event, limit=MAX_EXPANDED_VALUES)
        self._check_depth(depth + node.height, event)
        return node.moved_to(event.line)

    def _entries(self, depth: int) -> dict[str, DocumentNode]:
        own: dict[str, DocumentNode] = {}
        merged: dict[str, DocumentNode] = {}
        for event in self._inside():
            key = self.node(event, depth).value
            if not isinstance(key, str):
                raise self._error("format.document.bad_key", event)
            key, value = key.strip(), self.node(next(self._events), depth)
            if event.kind == "merge":
                for source in value.value if isinstance(value.value, list) else [value]:
                    if not isinstance(source.value, dict):
                        raise self._error("format.yaml.bad_merge", event)
                    for inherited, node in source.value.items():
                        merged.setdefault(inherited, node)
            elif key in own:
                lines = {"first": own[key].line, "second": event.line}
                self.duplicates.append(Message("format.document.duplicate", key=key, **lines))
            else:
                own[key] = value.moved_to(event.line)
        return merged | own

    def _check_depth(self, depth: int, event: ParseEvent) -> None:
        if depth > MAX_DEPTH:
            raise self._error("format.document.too_deep", event, limit=MAX_DEPTH)

    def _error(self, key: str, event: ParseEvent, **values: object) -> InputError:
        return file_error(self._name, key, at_line(event.line), **values)


def _collection(value: dict[str, DocumentNode] | list[DocumentNode], line: int) -> DocumentNode:
    children = value.values() if isinstance(value, dict) else value
    weight = 1 + sum(child.weight for child in children)
    if isinstance(value, dict):
        weight += sum(map(len, value)) // _CHARACTERS_PER_VALUE
    return DocumentNode(
        value, line, weight, 1 + max((child.height for child in children), default=0)
    )


def _join_surrogates(pair: re.Match[str]) -> str:
    return pair[0].encode("utf-16", "surrogatepass").decode("utf-16")
