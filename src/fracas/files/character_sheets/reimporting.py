"""Importing a sheet again without losing what the GM has changed since: a three-way merge.

An imported entry keeps, under `imported`, a digest of each of its parts as they were imported. A
part that still has its digest follows the new sheet; any other is the GM's, and stays.
"""

import json
from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Any

from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import Reading, Tree
from fracas.files.creatures.building import creature_model, read_creature
from fracas.locales import Message, Term, fold

IMPORTED = "imported"
_DIGEST = 6  # characters
_VERSION = "v1"  # it also keeps a spreadsheet from taking a leading `-` for a formula

Trail = tuple[str, ...]


@dataclass(frozen=True)
class _Part:
    """Parts are compared by what they were read as, so that a form may respell them."""

    written: Any
    read: Any

    def inside(self) -> "dict[str, _Part]":
        """A block's keys, a list's blocks, or scores. Anything else is one whole."""
        read = self.read
        if isinstance(read, Entry):
            given = {k: v for k, v in read.source.items() if k != IMPORTED}
            return {key: _Part(value, getattr(read, key)) for key, value in given.items()}
        if isinstance(read, tuple) and all(isinstance(each, Entry) for each in read):
            return dict(zip(_labels(read), (_Part(e.source, e) for e in read), strict=True))
        if isinstance(read, dict) and all(isinstance(each, int) for each in read.values()):
            return {term: _Part(str(score), score) for term, score in read.items()}
        return {}

    def meaning(self) -> object:
        inside = {label: part.meaning() for label, part in self.inside().items()}
        return (list(inside.values()) if isinstance(self.read, tuple) else inside) or repr(
            self.read
        )


def _labels(entries: tuple[Entry, ...]) -> Iterator[str]:
    """An entry goes by its name, or else as the nth with such keys."""
    seen: Counter[str] = Counter()
    for entry in entries:
        label = str(entry.source.get("name") or " ".join(sorted(entry.source)))
        seen[label] += 1
        yield label if seen[label] == 1 else f"{label} {seen[label]}"


def _digest(value: object) -> str:
    hashed = blake2s(json.dumps(value, sort_keys=True).encode()).digest()
    return urlsafe_b64encode(hashed).decode()[:_DIGEST]


def _digests(part: _Part, trail: Trail = ()) -> Iterator[str]:
    for label, inner in part.inside().items():
        yield _digest((*trail, label)) + _digest(inner.meaning())
        yield from _digests(inner, (*trail, label))


def _digests_in(stamp: str) -> dict[str, str]:
    stamp = stamp.removeprefix(_VERSION)
    starts = range(0, len(stamp), 2 * _DIGEST)
    return {stamp[n : n + _DIGEST]: stamp[n + _DIGEST : n + 2 * _DIGEST] for n in starts}


def _whole(entry: Tree, reading: Reading) -> _Part:
    return _Part(entry, read_creature(entry, reading))


def stamp(entry: Tree, reading: Reading) -> str:
    """A digest of each part of a creature's entry."""
    return _VERSION + "".join(_digests(_whole(entry, reading)))


def three_way(before: str, entry: Tree, newer: Tree, reading: Reading) -> tuple[Tree, list[Trail]]:
    """`newer`, with the changes made to `entry` since its stamp was `before`, and the conflicts."""
    merge = _Merge(_digests_in(before))
    tree = merge.parts(_whole(entry, reading).inside(), _whole(newer, reading).inside(), ())
    return tree, merge.conflicts


def stamped(entry: Tree, reading: Reading) -> Tree:
    """The entry with its digests, if its game's creatures have the key for them."""
    if IMPORTED not in creature_model(reading.game).model_fields:
        return entry
    return entry | {IMPORTED: stamp(entry, reading)}


def same_hero(name: str, entry: Tree, newer_name: str) -> bool:
    """Is it the namesake of a sheet's hero, or was it before the GM renamed it?"""
    first_name = _digests_in(str(entry.get(IMPORTED, ""))).get(_digest(("name",)))
    return fold(name) == fold(newer_name) or first_name == _digest(repr(newer_name))


def merged(entry: Tree, newer: Tree, reading: Reading) -> tuple[Tree, list[Message]]:
    """The newer import with the GM's changes to `entry`, and a warning where both have changed."""
    newer = {key: value for key, value in newer.items() if key != "side"}
    tree, conflicts = three_way(str(entry.get(IMPORTED, "")), entry, newer, reading)
    warnings = [
        Message(
            "import.warning",
            who=tree["name"],
            what=Message("import.kept", where=[Term(label, "key") for label in trail]),
        )
        for trail in conflicts
    ]
    return tree | {IMPORTED: newer[IMPORTED]}, warnings


@dataclass
class _Merge:
    stamp: dict[str, str]
    conflicts: list[Trail] = field(default_factory=list)

    def parts(self, ours: dict[str, _Part], theirs: dict[str, _Part], trail: Trail) -> Tree:
        chosen = {
            label: self._choose(ours.get(label), theirs.get(label), (*trail, label))
            for label in ours | theirs
        }
        return {label: written for label, written in chosen.items() if written is not None}

    def _choose(self, ours: _Part | None, theirs: _Part | None, trail: Trail) -> Any:
        before = self.stamp.get(_digest(trail))
        now, newer = (part and _digest(part.meaning()) for part in (ours, theirs))
        if now in (before, newer):
            return theirs and theirs.written
        if newer == before:
            return ours and ours.written
        present = [part for part in (ours, theirs) if part]
        # A list that is missing is an empty one, but half of a block would mean nothing.
        listed = isinstance(present[0].read, tuple)
        if all(part.inside() for part in present) and (listed or (ours and theirs)):
            parts = self.parts(
                ours.inside() if ours else {}, theirs.inside() if theirs else {}, trail
            )
            return (list(parts.values()) if listed else parts) or None
        self.conflicts.append(trail)
        return ours and ours.written
