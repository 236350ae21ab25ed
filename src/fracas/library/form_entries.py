"""Rewrites a file's entries for a form: English keys, real lists, ready-made bases filled in."""

import re
from collections.abc import Iterator
from typing import Any

from fracas.core.play.game import Game
from fracas.core.play.questions import STANDING_ANSWERS
from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import ProblemError, Reading, Tree
from fracas.core.schema.values import flag
from fracas.files.bundled_content import bundled_by_name
from fracas.files.creatures.building import creature_model
from fracas.files.creatures.exporting import listed_items
from fracas.files.creatures.key_types import key_types, kinds_of
from fracas.files.formats import write_yaml
from fracas.locales import Vocabulary, fold

YAML = "$yaml"  # a value that no control fits is edited as text, under this key
_SUMMONING_KEYS = Vocabulary().forms("key", "summon") | Vocabulary().forms("key", "creature")


def form_entry(model: type[Entry], block: object, reading: Reading) -> Any:
    """A block that cannot be read comes back as it is, for its form to show what is wrong."""
    try:
        tree, _ = model.over_base(model.keyed(block, reading), reading)
        return _values(model, tree, reading)
    except (ProblemError, ValueError):
        return block


def self_contained(creature: object, reading: Reading) -> Tree:
    """Its form entry, with the sheets of the user's own creatures that it summons.

    `reading` is that of a fight that it is in.
    """
    ready_made, known = bundled_by_name(reading.game, "en", "creatures"), reading.shelf("creatures")

    def written_out(value: Any, key: str = "") -> Any:
        if key == "creature" and isinstance(value, str) and fold(value) not in ready_made:
            own = known.get(fold(value))
            return _summoned(own.tree, reading) if own else value
        if isinstance(value, dict):
            return {name: written_out(item, name) for name, item in value.items()}
        return [written_out(item) for item in value] if isinstance(value, list) else value

    entry: Tree = written_out(form_entry(creature_model(reading.game), creature, reading))
    return entry


def leans_on_others(entry: Tree, game: Game) -> bool:
    """Is it built on a creature that the game does not bring, or does it summon one?"""
    ready_made = bundled_by_name(game, "en", "creatures")
    summons = (name for block in _blocks_in(entry) for name in _summoned_names(block))
    named = [*([entry["base"]] if "base" in entry else []), *summons]
    return any(fold(str(name)) not in ready_made for name in named)


def _summoned_names(block: Tree) -> Iterator[object]:
    for key, value in block.items():
        if fold(key) in _SUMMONING_KEYS:
            name = value.get("base") if isinstance(value, dict) else value
            yield from [name] if isinstance(name, str) else []


def _blocks_in(value: object) -> Iterator[Tree]:
    if isinstance(value, dict):
        yield value
    for item in (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    ):
        yield from _blocks_in(item)


def as_text(value: object) -> Tree:
    return {YAML: write_yaml(value)}


def _values(model: type[Entry], tree: Tree, reading: Reading) -> Tree:
    for value in tree.values():
        if isinstance(value, ProblemError):
            raise value
    return {key: _value(model, key, value, reading) for key, value in tree.items()}


def _summoned(sheet: object, reading: Reading) -> Any:
    """Its side is its summoner's."""
    entry = form_entry(creature_model(reading.game), sheet, reading)
    return {key: value for key, value in entry.items() if key != "side"}


def _answers(value: object, reading: Reading) -> Any:
    def id(typed: object) -> str:
        return reading.find(str(typed), "reaction", "standing") or str(typed)

    if isinstance(value, dict):
        return {id(reaction): id(answer) for reaction, answer in value.items()}
    named = [id(each) for each in _listed(value)]
    return named[0] if len(named) == 1 and named[0] in STANDING_ANSWERS else named


def _costs(value: object) -> Tree:
    return dict(value) if isinstance(value, dict) else dict.fromkeys(map(str, _listed(value)), "1")


def _value(model: type[Entry], key: str, value: Any, reading: Reading) -> Any:
    shape = key_types(model, reading.game)[key]
    if isinstance(value, dict) and YAML in value:
        return value
    if shape.scores and isinstance(value, dict):
        group = shape.scores.group
        return {reading.find(typed, group) or typed: score or "0" for typed, score in value.items()}
    if shape.costs:
        return _costs(value)
    if shape.inner and key == "modes":  # a mode's name is never that of a ready-made ability
        return [_values(model, model.keyed(mode, reading), reading) for mode in _listed(value)]
    if shape.entry and shape.listed:
        blocks = listed_items(value, reading) if key == "items" else _listed(value)
        return [form_entry(shape.entry, each, reading) for each in blocks]
    if shape.entry:
        return form_entry(shape.entry, value, reading)
    if shape.listed:
        return [reading.find(str(each), *shape.groups) or each for each in _listed(value)]
    if key == "react":
        return _answers(value, reading)
    if key == "creature" and isinstance(value, dict):
        return _summoned(value, reading)
    if key == "tiers" and isinstance(value, dict):
        return {n: _values(model, model.keyed(keys, reading), reading) for n, keys in value.items()}
    if isinstance(value, dict | list):
        return as_text(value)
    if isinstance(value, str) and kinds_of(model.model_fields[key].annotation) == {bool}:
        return flag(value)
    return reading.find(str(value), *shape.groups) or value


def _listed(value: object) -> list[Any]:
    if isinstance(value, str):
        return [part for part in map(str.strip, re.split("[,;]", value)) if part]
    return [each for each in value if each is not None] if isinstance(value, list) else [value]
