"""Creatures' entries as a spreadsheet that `read_sheet` reads back."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import Path, Reading, Tree
from fracas.files.creatures.building import creature_model
from fracas.files.creatures.fields import shapes
from fracas.files.formats import write_rows
from fracas.files.spreadsheets.headings import Headings
from fracas.locales import Words

_SHOUTED = 2  # headings this short are abbreviations: HP, AC
_PLAIN = re.compile(r"[^,;\n\[{]+")


def write_sheet(entries: Sequence[Tree], reading: Reading, suffix: str, language: str) -> bytes:
    model, words = creature_model(reading.game), Words(language, reading.game.catalogues)
    rows = [dict(_cells(model, entry, (), reading, words)) for entry in entries]
    paths = _in_order(dict.fromkeys(path for row in rows for path in row), reading)
    header = [_heading(path, reading, words) for path in paths]
    return write_rows([header, *([row.get(path) for path in paths] for row in rows)], suffix)


def _in_order(paths: Iterable[Path], reading: Reading) -> list[Path]:
    """Single numbers and words first, then scores in the game's order, then blocks and lists."""
    known = shapes(creature_model(reading.game))
    keys = list(known)

    def rank(path: Path) -> tuple[int, int, int]:
        shape = known[str(path[0])]
        terms = reading.vocabulary.ids(shape.scores.group) if shape.scores else []
        within = next((step for step in path if isinstance(step, int)), len(terms))
        kind = 3 if shape.listed else 2 if shape.entry else 1 if shape.scores else 0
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
        shape, path = shapes(model)[key], (*at, key)
        if shape.scores and isinstance(value, dict):
            for typed, score in value.items():
                yield (*path, reading.find(typed, shape.scores.group) or typed), _text(score)
        elif path == ("weapons",) and shape.entry and not isinstance(value, str):
            for index, item in enumerate(value if isinstance(value, list) else [value]):
                if item is not None:
                    yield from _cells(shape.entry, item, (*path, index), reading, words)
        elif shape.entry and not shape.listed and _spreads(shape.entry, value, reading):
            yield from _cells(shape.entry, value, path, reading, words)
        else:
            text = _text(_worded(value, shape.groups, reading, words))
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
    scores = shapes(creature_model(reading.game))[keys[0]].scores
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
    return heading.upper() if len(heading) <= _SHOUTED else heading[0].upper() + heading[1:]
