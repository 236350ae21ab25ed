"""Parses JSON into events with line numbers, which the standard parser does not keep."""

import json
import re
from collections.abc import Iterator
from typing import Final

from fracas.errors import InputError
from fracas.files.formats.errors import at_line, file_error
from fracas.files.formats.tree_builder import MAX_DEPTH, ParseEvent

_TOKEN: Final = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s\[\]{},:]+')


def json_error(text: str, name: str) -> InputError | None:
    """What keeps `text` from being JSON, if anything does."""
    try:
        json.loads(text, parse_int=str, parse_float=str)
    except RecursionError:
        return file_error(name, "format.document.too_deep", limit=MAX_DEPTH)
    except json.JSONDecodeError as error:
        before, after = text[: error.pos].rstrip(), text[error.pos :]
        if after.startswith(",") and after[1:].lstrip().startswith(("]", "}")):
            return file_error(name, "format.json.trailing_comma", at_line(error.lineno))
        if before.endswith(",") and after.startswith(("]", "}")):
            return file_error(name, "format.json.trailing_comma", at_line(before.count("\n") + 1))
        key = "format.json.syntax" if after else "format.json.unfinished"
        return file_error(name, key, at_line(error.lineno), column=error.colno)
    return None


def json_events(text: str) -> Iterator[ParseEvent]:
    """The events of a text in which `json_error` found nothing."""
    line = 1
    for match in _TOKEN.finditer(text):
        match token := match[0]:
            case "\n":
                line += 1
            case "{":
                yield ParseEvent("map", line)
            case "[":
                yield ParseEvent("list", line)
            case "}" | "]":
                yield ParseEvent("end", line)
            case "null":
                yield ParseEvent("scalar", line)
            case _:
                yield ParseEvent("scalar", line, json.loads(token) if token[0] == '"' else token)
