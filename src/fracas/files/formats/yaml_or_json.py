"""Reads a YAML or JSON file as plain data, keeping line numbers for errors."""

from dataclasses import dataclass, field
from typing import Final

from fracas.files.formats.errors import MEGABYTE, at_line, check_size, file_error
from fracas.files.formats.json_reader import json_error, json_events
from fracas.files.formats.text_decoding import decode, normalise
from fracas.files.formats.tree_builder import DocumentNode, PlainData, build_tree
from fracas.files.formats.yaml_reader import yaml_events
from fracas.locales import Message

MAX_DOCUMENT_BYTES: Final = 2 * MEGABYTE


@dataclass(frozen=True)
class Document:
    """Dicts, lists, None, and every other scalar as the text that was typed."""

    name: str
    tree: PlainData
    _root: DocumentNode = field(
        default_factory=lambda: DocumentNode(None, 1), repr=False, compare=False
    )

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
        raise file_error(name, "format.file.empty")
    not_json = json_error(text, name)
    if not_json and name.lower().endswith(".json"):
        raise not_json
    root = build_tree(yaml_events(text, name) if not_json else json_events(text), name)
    return Document(name, root.plain(), root)
