"""Writes YAML, laid out as a person would."""

import io
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Final

_FLOW_WIDTH: Final = 80
_NEVER_FOLD: Final = 10**9
# Empty, or what the reader would take for something else, or tidy, if it were left bare.
_NEEDS_QUOTES: Final = re.compile(
    r"\A(?:~|<<|)\Z|\A[\s?:]|[^\S \n]| \n|\n\n\Z|\A(?:---|\.\.\.).*\Z"
)


def write_yaml(tree: object) -> str:
    """Text that `read_document` reads back as `tree`, with numbers and booleans as their text."""
    from ruamel.yaml import YAML, events

    yaml = YAML(pure=True)
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = _NEVER_FOLD
    opening = [events.StreamStartEvent(), events.DocumentStartEvent()]
    closing = [events.DocumentEndEvent(), events.StreamEndEvent()]
    text = io.StringIO()
    yaml.emit([*opening, *_events(tree, top=True), *closing], text)
    return text.getvalue()


def _events(value: object, top: bool = False) -> Iterator[object]:
    from ruamel.yaml import events
    from ruamel.yaml.tag import Tag

    if isinstance(value, Mapping):
        parts = [part for entry in value.items() for part in entry]
        flow = not top and _fits_a_line(parts)
        yield events.MappingStartEvent(None, None, True, flow_style=flow)
        for part in parts:
            yield from _events(part)
        yield events.MappingEndEvent()
    elif isinstance(value, list | tuple):
        flow = not top and _fits_a_line(value)
        yield events.SequenceStartEvent(None, None, True, flow_style=flow)
        for item in value:
            yield from _events(item)
        yield events.SequenceEndEvent()
    else:
        untagged = (True, True, True)
        yield events.ScalarEvent(None, Tag(), untagged, _text(value), style=_style(value))


def _fits_a_line(parts: Collection[object]) -> bool:
    if any(isinstance(part, Mapping | list | tuple) for part in parts):
        return False
    line = ", ".join(map(_text, parts))
    return len(line) <= _FLOW_WIDTH and "\n" not in line


def _text(scalar: object) -> str:
    if scalar is None:
        return "~"
    return str(scalar).lower() if isinstance(scalar, bool) else str(scalar)


def _style(scalar: object) -> str | None:
    if not isinstance(scalar, str):
        return None
    if _NEEDS_QUOTES.search(scalar) or ("\n" in scalar and scalar.endswith(" ")):
        return '"'
    return "|" if "\n" in scalar else None
