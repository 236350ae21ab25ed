"""A YAML or JSON file as plain data that remembers its lines."""

from dataclasses import dataclass, field
from typing import Final

from fracas.files.formats.faults import MEGABYTE, at_line, check_size, fault
from fracas.files.formats.json_reader import json_events, json_fault
from fracas.files.formats.text import decode, normalise
from fracas.files.formats.tree import Node, Tree, build_tree
from fracas.files.formats.yaml_reader import yaml_events
from fracas.locales import Message

MAX_DOCUMENT_BYTES: Final = 2 * MEGABYTE


@dataclass(frozen=True)
class Document:
    """Dicts, lists, None, and every other scalar as the text that was typed."""

    name: str
    tree: Tree
    _root: Node = field(default_factory=lambda: Node(None, 1), repr=False, compare=False)

    def place(self, path: tuple[str | int, ...]) -> Message:
        """The line of the key or item at `path`, or else of its nearest ancestor."""
        node = self._root
        for step in path:
            if (child := node.child(step)) is None:
                break
            node = child
        return at_line(node.line)


def read_document(data: bytes | str, name: str) -> Document:
    """Reads JSON if that is what the data is, whatever its name, and YAML otherwise."""
    check_size(len(data), MAX_DOCUMENT_BYTES, name)
    text = decode(data, name) if isinstance(data, bytes) else normalise(data, name)
    if not text.strip():
        raise fault(name, "format.file.empty")
    not_json = json_fault(text, name)
    if not_json and name.lower().endswith(".json"):
        raise not_json
    root = build_tree(yaml_events(text, name) if not_json else json_events(text), name)
    return Document(name, root.plain(), root)
