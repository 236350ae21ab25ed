"""Parses YAML into events, and explains syntax errors. Only text, lists and maps come of it."""

import re
from collections.abc import Iterator
from typing import Any, Final

from fracas.errors import InputError
from fracas.files.formats.errors import at_line, file_error
from fracas.files.formats.tree_builder import ParseEvent

_NO_BREAK: Final = str.maketrans("\xa0\u2007\u202f", "   ")
# A line's indentation, then its dashes and its key with the gap that follows.
_LINE_START: Final = re.compile(r"(\s*+)((?:-\s++)*+(?:[^\"'#:]++:\s++)?)")
# Words of the parser's complaint, and the fix to offer. The first that is found wins.
_FIXES: Final = {
    "escape": "format.yaml.backslash",
    "quoted scalar": "format.yaml.open_quote",
    "flow": "format.yaml.open_bracket",
    "mapping values are not allowed": "format.yaml.stray_colon",
    "simple key": "format.yaml.missing_colon",
    "cannot start any token": "format.yaml.reserved",
    "block": "format.yaml.indentation",
}
# These errors show far below their cause.
_BLAME_THE_START: Final = (
    "format.yaml.open_quote",
    "format.yaml.open_bracket",
    "format.yaml.missing_colon",
)


def yaml_events(text: str, name: str) -> Iterator[ParseEvent]:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import MarkedYAMLError, YAMLError

    lines = [_with_plain_spaces(line) for line in text.split("\n")]
    line = 1
    try:
        for parsed in YAML(typ="safe", pure=True).parse("\n".join(lines)):
            line = parsed.start_mark.line + 1
            if getattr(parsed, "ctag", None) is not None:
                raise file_error(name, "format.yaml.tag", at_line(line))
            if event := _event(parsed, line):
                yield event
    except MarkedYAMLError as error:
        raise _explain(error, lines, name) from None
    # The parser lets the last three out for an impossible escape or %YAML version.
    except (YAMLError, ValueError, OverflowError, AssertionError):
        raise file_error(name, "format.yaml.syntax", at_line(line)) from None


def _with_plain_spaces(line: str) -> str:
    """Pasted text brings no-break spaces and tabs where YAML wants spaces.

    Tabs that indent are left to be refused, since their width is anyone's guess.
    """
    start = _LINE_START.match(line)
    if start is None or not line.strip():
        return ""
    rest = start[2].translate(_NO_BREAK) + line[start.end() :]
    return start[1].translate(_NO_BREAK) + rest.replace("\t", " ")


def _event(parsed: Any, line: int) -> ParseEvent | None:
    from ruamel.yaml import events

    match parsed:
        case events.ScalarEvent(style=None, value="" | "~"):
            return ParseEvent("scalar", line, None, parsed.anchor)
        case events.ScalarEvent(style=None, value="<<"):
            return ParseEvent("merge", line, parsed.value, parsed.anchor)
        case events.ScalarEvent():
            # The parser marks each fold of a `>` block with a bell.
            text = parsed.value.replace("\a", "") if parsed.style == ">" else parsed.value
            return ParseEvent("scalar", line, text, parsed.anchor)
        case events.MappingStartEvent():
            return ParseEvent("map", line, None, parsed.anchor)
        case events.SequenceStartEvent():
            return ParseEvent("list", line, None, parsed.anchor)
        case events.CollectionEndEvent():
            return ParseEvent("end", line)
        case events.AliasEvent():
            return ParseEvent("alias", line, None, parsed.anchor)
    return None


def _explain(error: Any, lines: list[str], name: str) -> InputError:
    index = min(error.problem_mark.line, len(lines) - 1)
    if "\t" in lines[index]:
        return file_error(name, "format.yaml.tab", at_line(index + 1))
    complaint = f"{error.context} {error.problem}"
    key = next((key for words, key in _FIXES.items() if words in complaint), "format.yaml.syntax")
    if key in _BLAME_THE_START and error.context_mark:
        index = min(error.context_mark.line, index)
    return file_error(name, key, at_line(index + 1))
