"""JSON as events. The standard parser checks the syntax, but keeps no lines."""

import json
import re
from collections.abc import Iterator
from typing import Final

from fracas.errors import InputError
from fracas.files.formats.faults import at_line, fault
from fracas.files.formats.tree import MAX_DEPTH, Event

_TOKEN: Final = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s\[\]{},:]+')


def json_fault(text: str, name: str) -> InputError | None:
    """What keeps `text` from being JSON, if anything does."""
    try:
        json.loads(text, parse_int=str, parse_float=str)
    except RecursionError:
        return fault(name, "format.document.too_deep", limit=MAX_DEPTH)
    except json.JSONDecodeError as error:
        before, after = text[: error.pos].rstrip(), text[error.pos :]
        if after.startswith(",") and after[1:].lstrip().startswith(("]", "}")):
            return fault(name, "format.json.trailing_comma", at_line(error.lineno))
        if before.endswith(",") and after.startswith(("]", "}")):
            return fault(name, "format.json.trailing_comma", at_line(before.count("\n") + 1))
        key = "format.json.syntax" if after else "format.json.unfinished"
        return fault(name, key, at_line(error.lineno), column=error.colno)
    return None


def json_events(text: str) -> Iterator[Event]:
    """The events of a text in which `json_fault` found nothing."""
    line = 1
    for match in _TOKEN.finditer(text):
        match token := match[0]:
            case "\n":
                line += 1
            case "{":
                yield Event("map", line)
            case "[":
                yield Event("list", line)
            case "}" | "]":
                yield Event("end", line)
            case "null":
                yield Event("scalar", line)
            case _:
                yield Event("scalar", line, json.loads(token) if token[0] == '"' else token)
