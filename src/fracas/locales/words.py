"""Translates messages into French or English."""

import locale
import os
import re
from collections.abc import Sequence
from pathlib import Path

from fracas.locales.catalogues import catalogue, names_by_id, terms
from fracas.locales.message import Message, MessageLines, Prose, Term

_ELIDABLE = re.compile(
    r"\b(de|que|à) \{(who|whom|target|names|formula|place|type|condition|score)\}"
)
_CONTRACTED = {"de le": "du", "de les": "des", "à le": "au", "à les": "aux"}
_VOWEL = re.compile(r"[aeiouàâéèêîôœ]|y[^aeiouéè]", re.IGNORECASE)  # d’Ysolde, but de Yann


def default_language() -> str:
    """French if the user's environment asks for it, else English."""
    names = ("FRACAS_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), None)
    return language_for(setting or locale.getlocale()[0] or "en")


def language_for(wish: str | None) -> str:
    """French for `fr`, `FR` or `fr_CA`, English for any other, and the default for no wish."""
    if not wish:
        return default_language()
    return "fr" if wish.lower().startswith("fr") else "en"


def before_name(word: str, name: str) -> str:
    """French `de` or `que` as it is written before that name, with its space or its apostrophe."""
    return f"{word[:-1]}’" if _VOWEL.match(name) else f"{word} "


def _elided(template: str, values: dict[str, object]) -> str:
    """French: `de {who}` becomes `d’{who}` if the name starts with a vowel, and `de le` is `du`."""

    def elide(found: re.Match[str]) -> str:
        word, name = found.groups()
        value = str(values.get(name))
        article, _, noun = value.partition(" ")
        if contracted := _CONTRACTED.get(f"{word} {article}"):
            values[f"bare_{name}"] = noun
            return f"{contracted} {{bare_{name}}}"
        return found[0] if word == "à" else f"{before_name(word, value)}{{{name}}}"

    return _ELIDABLE.sub(elide, template)


def _sentence(text: str) -> str:
    text = " ".join(text.split())
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", "…")) else ".")


class Words:
    """Translates into one language, with the words of the game whose catalogues are in `folder`."""

    def __init__(self, language: str | None = None, folder: Path | None = None) -> None:
        self.language = language_for(language)
        self.entries = catalogue(self.language, folder)
        self._groups = terms(self.language, folder)
        self._names = names_by_id(self.language, folder)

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

    def has_term(self, term: str) -> bool:
        """In English, an id may be its own name."""
        return term in self._names

    def decimal(self, number: float, digits: int = 2) -> str:
        from babel.numbers import format_decimal

        return format_decimal(round(number, digits), "#,##0." + "#" * digits, locale=self.language)

    def listed(self, names: Sequence[str]) -> str:
        """`Ada, Bo and Cy`."""
        *first, last = names or [""]
        return self("explain.and", first=first, last=last) if first else last

    def percent(self, share: float) -> str:
        from babel.numbers import format_percent

        sign = "\N{NO-BREAK SPACE}%" if self.language == "fr" else "%"
        return format_percent(share, "0.0" + sign, locale=self.language)

    def _show(self, value: object) -> object:
        if isinstance(value, Message):
            return self.say(value)
        if isinstance(value, MessageLines):
            return "\n".join(map(self.say, value.messages))
        if isinstance(value, Prose):
            return " ".join(_sentence(self.say(message)) for message in value.messages)
        if isinstance(value, Term):
            return self.term(value.id, value.group)
        if isinstance(value, float):
            return self.decimal(value)
        if isinstance(value, list | tuple):
            return ", ".join(str(self._show(item)) for item in value)
        return value
