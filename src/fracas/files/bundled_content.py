"""Each game's ready-made creatures, abilities, traits, items, weapons and encounters.

In these files, and only in these, a text written `English | Français` has both languages.
"""

from functools import cache
from pathlib import Path
from typing import Any

from fracas.core.play.game import Game
from fracas.core.schema.reading import ReadyMade, laid_over
from fracas.files.formats import read_document
from fracas.locales import LANGUAGES, fold

_BOTH = " | "


def in_language(tree: Any, language: str) -> Any:
    if isinstance(tree, dict):
        return {in_language(k, language): in_language(v, language) for k, v in tree.items()}
    if isinstance(tree, list):
        return [in_language(item, language) for item in tree]
    if isinstance(tree, str) and _BOTH in tree:
        return tree.split(_BOTH)[LANGUAGES.index(language)].strip()
    return tree


@cache
def read_bundled(path: Path) -> Any:
    return read_document(path.read_text("utf-8"), path.name).tree


def bundled_entries(game: Game, kind: str, language: str) -> list[dict[str, Any]]:
    """The entries of `data/<kind>.yaml` and of `data/<kind>/*.yaml`, in one language."""
    entries: list[dict[str, Any]] = []
    for data in game.data_folders:
        paths = [*data.glob(f"{kind}.yaml"), *sorted(data.glob(f"{kind}/*.yaml"))]
        found = [entry for path in paths for entry in in_language(read_bundled(path), language)]
        entries = laid_over(entries, found)
    return entries


@cache
def bundled_by_name(game: Game, language: str, kind: str) -> dict[str, ReadyMade]:
    """By folded name. A name brings its own language's version; one in both brings `language`'s."""
    languages = sorted(LANGUAGES, key=lambda lang: lang == language)  # the last one wins
    found: dict[str, ReadyMade] = {}
    for versions in zip(*(bundled_entries(game, kind, lang) for lang in languages), strict=True):
        by_language = dict(zip(languages, versions, strict=True))
        others = versions[0].get("also", [])
        names = (*(by_language[lang]["name"] for lang in LANGUAGES), *others)
        by_alias = [(name, versions[-1]) for name in others]
        by_name = [(version["name"], version) for version in versions]
        for name, entry in by_alias + by_name:
            found[fold(name)] = ReadyMade({k: v for k, v in entry.items() if k != "also"}, names)
    return found


def examples(game: Game) -> dict[str, Path]:
    """The game's encounters by id, the one to start with first."""
    paths = sorted((game.folder / "data" / "encounters").glob("*.yaml"))
    return {path.stem.split("-", 1)[-1]: path for path in paths}
