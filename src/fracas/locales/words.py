"""Catalogues: every TOML file under `<folder>/<language>/`, a game's laid over the common ones.

A message is a template, or a table of `one` and `other` chosen by its `count` or `amount`.
Under `[terms.<group>]`, an id has a name, or a list of a name and its other spellings.
"""

import locale
import os
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from fracas.locales.message import Lines, Message, Term
from fracas.locales.spelling import fold

LANGUAGES = ("en", "fr")
_COMMON = Path(__file__).parent
_ELIDABLE = re.compile(r"\b(de|que) \{(who|whom|target|names)\}")
_VOWEL = re.compile(r"[aeiouàâéèêîôœ]|y[^aeiouéè]", re.IGNORECASE)  # d’Ysolde, but de Yann
_SYNTAX = ("key", "kind", "marker", "command", "query", "action", "answer")


def default_language() -> str:
    """French if the user's environment asks for it, else English."""
    names = ("FRACAS_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), None) or locale.getlocale()[0] or ""
    return "fr" if setting.lower().startswith("fr") else "en"


def _flatten(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in table.items():
        if isinstance(value, dict) and set(value) != {"one", "other"}:
            flat |= _flatten(value, f"{prefix}{key}.")
        else:
            flat[prefix + key] = value
    return flat


@cache
def _catalogue(language: str, folder: Path | None) -> dict[str, Any]:
    entries = {} if folder is None else dict(_catalogue(language, None))
    for path in sorted(((folder or _COMMON) / language).glob("*.toml")):
        entries |= _flatten(tomllib.loads(path.read_text(encoding="utf-8")))
    return entries


@cache
def _terms(language: str, folder: Path | None) -> dict[str, dict[str, list[str]]]:
    groups: dict[str, dict[str, list[str]]] = {}
    for key, names in _catalogue(language, folder).items():
        if key.startswith("terms."):
            _, group, term = key.split(".", 2)
            groups.setdefault(group, {})[term] = [names] if isinstance(names, str) else names
    return groups


@cache
def _names(language: str, folder: Path | None) -> dict[str, str]:
    """An id's name when its group is not known: a thing's name wins over a word of syntax."""
    groups = _terms(language, folder)
    ranked = sorted(groups, key=lambda group: group not in _SYNTAX)
    return {term: names[0] for group in ranked for term, names in groups[group].items()}


def _elided(template: str, values: dict[str, object]) -> str:
    """French: `de {who}` becomes `d’{who}` if the name starts with a vowel."""

    def elide(found: re.Match[str]) -> str:
        word, name = found.groups()
        return f"{word[:-1]}’{{{name}}}" if _VOWEL.match(str(values.get(name))) else found[0]

    return _ELIDABLE.sub(elide, template)


class Words:
    """One language's voice, with the words of the game whose catalogues are in `folder`."""

    def __init__(self, language: str | None = None, folder: Path | None = None) -> None:
        self.language = language or default_language()
        self.entries = _catalogue(self.language, folder)
        self._groups = _terms(self.language, folder)
        self._names = _names(self.language, folder)

    def __call__(self, key: str, /, **values: object) -> str:
        return self.say(Message(key, **values))

    def say(self, message: Message) -> str:
        template = self.entries[message.key]
        if isinstance(template, dict):
            count = message.values.get("count", message.values.get("amount"))
            singular = count == 1 or (count == 0 and self.language == "fr")
            template = template["one" if singular else "other"]
        values = {name: self._show(value) for name, value in message.values.items()}
        if self.language == "fr":
            template = _elided(template, values)
        return str(template).format_map(values).strip()

    def term(self, term: str, group: str = "") -> str:
        """The name of an id, looked for in `group` first. A user's own word comes back as it is."""
        names = self._groups.get(group, {}).get(term)
        return names[0] if names else self._names.get(term, term)

    def decimal(self, number: float, digits: int = 2) -> str:
        from babel.numbers import format_decimal

        return format_decimal(round(number, digits), "#,##0." + "#" * digits, locale=self.language)

    def percent(self, share: float) -> str:
        from babel.numbers import format_percent

        sign = "\N{NO-BREAK SPACE}%" if self.language == "fr" else "%"
        return format_percent(share, "0.0" + sign, locale=self.language)

    def _show(self, value: object) -> object:
        if isinstance(value, Message):
            return self.say(value)
        if isinstance(value, Lines):
            return "\n".join(map(self.say, value.messages))
        if isinstance(value, Term):
            return self.term(value.id, value.group)
        if isinstance(value, float):
            return self.decimal(value)
        if isinstance(value, list | tuple):
            return ", ".join(str(self._show(item)) for item in value)
        return value


class Vocabulary:
    """Reads a game's terms in any language, case or accent."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._spellings: dict[str, dict[str, str]] = {}

    def ids(self, group: str) -> list[str]:
        return list(_terms(LANGUAGES[0], self._folder).get(group, {}))

    def names(self, group: str) -> list[str]:
        """Each term's name in every language, for suggestions and completion."""
        return [
            names[0]
            for language in LANGUAGES
            for names in _terms(language, self._folder).get(group, {}).values()
        ]

    def spellings(self, group: str) -> dict[str, str]:
        """The id that each folded spelling stands for."""
        if group not in self._spellings:
            self._spellings[group] = {
                fold(name): term
                for language in reversed(LANGUAGES)
                for term, names in _terms(language, self._folder).get(group, {}).items()
                for name in names
            } | {fold(term): term for term in self.ids(group)}
        return self._spellings[group]

    def forms(self, group: str, term: str) -> set[str]:
        """Every folded spelling of one term, its id included."""
        return {fold(term)} | {
            fold(name)
            for language in LANGUAGES
            for name in _terms(language, self._folder).get(group, {}).get(term, ())
        }

    def means(self, text: str, term: str) -> bool:
        """Is the text a spelling of that id, in whatever group?"""
        groups = _terms(LANGUAGES[0], self._folder)
        return fold(text) == fold(term) or any(
            fold(text) in self.forms(group, term) for group in groups if term in groups[group]
        )

    def identify(self, group: str, text: str) -> str | None:
        return self.spellings(group).get(fold(text))
