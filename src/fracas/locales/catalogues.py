"""Catalogues: every TOML file under `<folder>/<language>/`, a game's laid over the common ones.

A message is a template, or a table of `one` and `other` chosen by its `count` or `amount`.
Under `[terms.<group>]`, an id has a name, or a list of a name and its other spellings.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "fr")
_COMMON = Path(__file__).parent
_SYNTAX = ("key", "kind", "marker", "command", "query", "action", "answer")


def _flatten(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in table.items():
        if isinstance(value, dict) and set(value) != {"one", "other"}:
            flat |= _flatten(value, f"{prefix}{key}.")
        else:
            flat[prefix + key] = value
    return flat


def _beneath(folder: Path) -> Path | None:
    """An edition's catalogues, in `editions/<id>/locales`, lie over its game's."""
    return folder.parents[2] / folder.name if folder.parent.parent.name == "editions" else None


@cache
def catalogue(language: str, folder: Path | None) -> dict[str, Any]:
    """By dotted key."""
    entries = {} if folder is None else dict(catalogue(language, _beneath(folder)))
    for path in sorted(((folder or _COMMON) / language).glob("*.toml")):
        entries |= _flatten(tomllib.loads(path.read_text(encoding="utf-8")))
    return entries


@cache
def terms(language: str, folder: Path | None) -> dict[str, dict[str, list[str]]]:
    """By group and id: a name, then its other spellings."""
    groups: dict[str, dict[str, list[str]]] = {}
    for key, names in catalogue(language, folder).items():
        if key.startswith("terms."):
            _, group, term = key.split(".", 2)
            groups.setdefault(group, {})[term] = [names] if isinstance(names, str) else names
    return groups


@cache
def names_by_id(language: str, folder: Path | None) -> dict[str, str]:
    """An id's name when its group is not known: a thing's name wins over a word of syntax."""
    groups = terms(language, folder)
    ranked = sorted(groups, key=lambda group: group not in _SYNTAX)
    return {term: names[0] for group in ranked for term, names in groups[group].items()}
