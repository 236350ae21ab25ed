"""Finds a game's id from the word that a user typed, in either language."""

from functools import cache
from pathlib import Path

from fracas.locales.catalogues import LANGUAGES, terms
from fracas.locales.spelling import fold


class Vocabulary:
    """Reads a game's terms in any language, case or accent."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder

    def ids(self, group: str) -> list[str]:
        return list(terms(LANGUAGES[0], self._folder).get(group, {}))

    def names(self, group: str) -> list[str]:
        """Each term's name in every language, for suggestions and completion."""
        return [
            names[0]
            for language in LANGUAGES
            for names in terms(language, self._folder).get(group, {}).values()
        ]

    def spellings(self, group: str) -> dict[str, str]:
        """The id that each folded spelling stands for."""
        return _spellings(self._folder, group)

    def forms(self, group: str, term: str) -> set[str]:
        """Every folded spelling of one term, its id included."""
        return {fold(term)} | {
            fold(name)
            for language in LANGUAGES
            for name in terms(language, self._folder).get(group, {}).get(term, ())
        }

    def spells(self, text: str, term: str) -> bool:
        """Is the text a spelling of that id, in whatever group?"""
        groups = terms(LANGUAGES[0], self._folder)
        return fold(text) == fold(term) or any(
            fold(text) in self.forms(group, term) for group in groups if term in groups[group]
        )

    def identify(self, group: str, text: str) -> str | None:
        return self.spellings(group).get(fold(text))


@cache
def _spellings(folder: Path | None, group: str) -> dict[str, str]:
    """Where two terms share a spelling, an id wins over an English name, and that over a French."""
    by_name = {
        fold(name): term
        for language in reversed(LANGUAGES)
        for term, names in terms(language, folder).get(group, {}).items()
        for name in names
    }
    return by_name | {fold(term): term for term in terms(LANGUAGES[0], folder).get(group, {})}
