"""Makes the data's text plain, and knows the words of the game that it names."""

import re
import unicodedata

from fracas.kit import QUIET
from fracas.schema_kit import ContentCopy, fold
from fracas.systems.aubaine.content.records import Records

FRENCH, ENGLISH = "fr", "en"
OPTION = "• "  # opens a line that is a named option

_INSET = re.compile(r"\[\[\[[^\[\]]*\]\]\]")
_TERM = re.compile(r"\{\{([^{}|]*)(?:\|([^{}]*))?\}\}|\[\[([^\[\]|]*)(?:\|([^\[\]]*))?\]\]")
_DAMAGE = re.compile(r"(.+ )?degats-([a-z]+)")
_OPTION = re.compile(r"^ *\*\*\*([^*\n]+?(?:\.| ?:))\*\*\*", re.MULTILINE)
_STRAY = re.compile(r"\*+|\{\{|\}\}|\[\[+|\]\]+")
_SAME_LETTERS = str.maketrans({"’": "'", "œ": "e", "‑": "-"})
_INFLECTION = "(?:es|e|s)?"


def simplified(text: str) -> str:
    """In lower case, with no accent, and letter for letter, so that positions carry over."""
    letters = (unicodedata.normalize("NFD", letter.lower())[0] for letter in text)
    return "".join(letters).translate(_SAME_LETTERS)


def in_both(french: str, english: str) -> dict[str, str]:
    return {FRENCH: french} | ({ENGLISH: english} if english else {})


class Glossary:
    def __init__(self, copy: ContentCopy, records: Records) -> None:
        self.reading, self.words = copy.reading, copy.words
        self._titles = {s.id: in_both(s.name, s.english.name) for s in records.states}
        self._titles |= {s.id: in_both(s.title, s.english.title) for s in records.skills}
        french, own = self.words(FRENCH), self.reading.game.conditions
        self._states = {simplified(state.name): state.name for state in records.states}
        self._states |= {
            simplified(french.term(id, "condition")): id
            for id, state in own.items()
            if QUIET not in state.flags
        }
        names = sorted(self._states, key=len, reverse=True)
        self.state_pattern = f"(?:{'|'.join(map(re.escape, names))}){_INFLECTION}"

    def state(self, word: str) -> str:
        """What users' files call the state that `state_pattern` has matched."""
        return next(self._states[s] for s in (word, word[:-1], word[:-2]) if s in self._states)

    def state_named(self, name: str) -> str | None:
        return self._states.get(name)

    def own_state(self, name: str) -> str | None:
        """The id of a state that Fracas has a rule for."""
        id = self.reading.find(name, "condition")
        return id if id in self.reading.game.conditions else None

    def damage_type(self, word: str) -> str | None:
        forms = (word, word.removesuffix("s"))
        return next(filter(None, (self.reading.find(form, "damage_type") for form in forms)), None)

    def plain(self, text: str, language: str = FRENCH) -> str:
        def shown(term: re.Match[str]) -> str:
            return term[2] or term[4] or self._name((term[1] or term[3] or "").strip(), language)

        text = _TERM.sub(shown, _INSET.sub("", unicodedata.normalize("NFC", text)))
        text = _STRAY.sub("", _OPTION.sub(rf"{OPTION}\1", text))
        lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
        return re.sub(r"\n{3,}", "\n\n", lines).strip()

    def both(self, french: str, english: str) -> dict[str, str]:
        return in_both(self.plain(french), self.plain(english, ENGLISH))

    def _name(self, key: str, language: str) -> str:
        """The old format has titles and names where the new one has keys."""
        words = self.words(language)
        if titles := self._titles.get(key):
            return titles.get(language, titles[FRENCH])
        if f"glossary.{key}" in words.entries:
            return words(f"glossary.{key}")
        if damage := _DAMAGE.fullmatch(key):
            type = self.damage_type(damage[2]) or ""
            if f"glossary.damage.{type}" in words.entries:
                return (damage[1] or "") + words(f"glossary.damage.{type}")
        if key != key.lower():
            return key
        for group in ("stat", "skill", "condition"):
            if id := self.reading.find(key, group):
                return words.term(id, group)
        return fold(key).capitalize()
