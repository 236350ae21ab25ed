"""Creatures' entries as a spreadsheet that `read_sheet` reads back."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import Path, Reading, Tree
from fracas.files.creatures.building import creature_model
from fracas.files.creatures.key_types import key_types
from fracas.files.creatures.portraits import PICTURE
from fracas.files.formats import write_rows
from fracas.files.spreadsheets.headings import Headings
from fracas.locales import Words

_ABBREVIATION = 2  # headings this short are abbreviations: HP, AC
_PLAIN = re.compile(r"[^,;\n\[{]+")


def write_spreadsheet(
    entries: Sequence[Tree], reading: Reading, suffix: str, language: str
) -> bytes:
    model, words = creature_model(reading.game), Words(language, reading.game.catalogues)
    rows = [dict(_cells(model, entry, (), reading, words)) for entry in entries]
    paths = _in_order(dict.fromkeys(path for row in rows for path in row), reading)
    header = [_heading(path, reading, words) for path in paths]
    return write_rows([header, *([row.get(path) for path in paths] for row in rows)], suffix)


def _in_order(paths: Iterable[Path], reading: Reading) -> list[Path]:
    """Single numbers and words first, then scores in the game's order, then blocks and lists."""
    known = key_types(creature_model(reading.game))
    keys = list(known)

    def rank(path: Path) -> tuple[int, int, int]:
        key_type = known[str(path[0])]
        terms = reading.vocabulary.ids(key_type.scores.group) if key_type.scores else []
        within = next((step for step in path if isinstance(step, int)), len(terms))
        kind = 3 if key_type.listed else 2 if key_type.entry else 1 if key_type.scores else 0
        return (
            kind,
            keys.index(str(path[0])),
            terms.index(path[-1]) if path[-1] in terms else within,
        )

    return sorted(paths, key=rank)


def _cells(
    model: type[Entry], block: Any, at: Path, reading: Reading, words: Words
) -> Iterator[tuple[Path, str]]:
    for key, value in model.keyed(block, reading).items():
        if key == PICTURE:
            continue  # too long for a cell
        key_type, path = key_types(model)[key], (*at, key)
        if key_type.scores and isinstance(value, dict):
            for typed, score in value.items():
                yield (*path, reading.find(typed, key_type.scores.group) or typed), _text(score)
        elif path == ("weapons",) and key_type.entry and not isinstance(value, str):
            for index, item in enumerate(value if isinstance(value, list) else [value]):
                if item is not None:
                    yield from _cells(key_type.entry, item, (*path, index), reading, words)
        elif key_type.entry and not key_type.listed and _spreads(key_type.entry, value, reading):
            yield from _cells(key_type.entry, value, path, reading, words)
        else:
            text = _text(_worded(value, key_type.groups, reading, words))
            yield ((*path, 0, "name") if path == ("weapons",) else path), text


def _worded(value: Any, groups: tuple[str, ...], reading: Reading, words: Words) -> Any:
    """A game's words in the sheet's language."""
    if isinstance(value, list):
        return [_worded(each, groups, reading, words) for each in value]
    for group in groups if isinstance(value, str) else ():
        if term := reading.find(value, group):
            return words.term(term, group)
    return value


def _spreads(model: type[Entry], value: Any, reading: Reading) -> bool:
    """Can each of its keys have a column?"""
    if not isinstance(value, dict):
        return bool(model.short_key) and isinstance(value, str)
    return all(model.key_for(key, reading) for key in value)


def _text(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(v, str) and _PLAIN.fullmatch(v) for v in value):
        return ", ".join(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _heading(path: Path, reading: Reading, words: Words) -> str:
    """The shortest heading that is read back as this path."""
    keys = tuple(step for step in path if isinstance(step, str))
    number = next((step + 1 for step in path if isinstance(step, int)), 0)
    scores = key_types(creature_model(reading.game))[keys[0]].scores
    names = [words.term(key, "key").replace("_", " ") for key in keys]
    if scores and len(keys) > 1:
        names[-1] = words.term(keys[-1], scores.group)
    if keys[0] == "weapons":
        names[0] = words.term("weapon", "kind")
    if keys[1:] == ("name",):
        keys, names = keys[:1], names[:1]
    suffix, shown = (f" {number}", number) if number > 1 else ("", 0)
    short = " ".join(names[1:] or names) + suffix
    for heading in (short, " ".join([names[0] + suffix, *names[1:]])):
        if Headings(reading).keys(heading) == (keys, shown):
            break
    return heading.upper() if len(heading) <= _ABBREVIATION else heading[0].upper() + heading[1:]
