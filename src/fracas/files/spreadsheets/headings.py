"""Matches a spreadsheet's column headings to a creature's keys, in either language."""

import re
from collections.abc import Iterator

from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import Path, ProblemError, Reading
from fracas.files.creatures.building import creature_model
from fracas.files.creatures.key_types import key_types
from fracas.locales import LANGUAGES, Message, Words, fold, suggestion

IGNORED = "#"  # starts the heading of a column that is the user's own business
_MAX_WORDS = 10
_MAX_DEPTH = 2  # blocks below the creature: its armour, and that armour's helmet
_SPELLED_OUT = ("if", "then")  # their keys are also those of other blocks
_METRES = re.compile(r"\((?:en |in )?(?:m|metres?|meters?)\)")
_NUMBER = re.compile(r"(?:\bn[o°] ?|#)?(?<!\d)([1-9][0-9]?)(?!\d)")
_LINK = re.compile(r"\A(?:(?:de|du|la|of|the) |[dl]')+")

Keys = tuple[str, ...]


class Headings:
    """Reads one row of headings from left to right."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._model = creature_model(reading.game)
        self._taken: set[Path] = set()
        self._latest: dict[str, int] = {}  # by list, the item whose name came last

    def keys(self, heading: str) -> tuple[Keys, int] | None:
        """The English keys, and the item's number if there is one, else 0."""
        text = _METRES.sub("", fold(heading[:200])).strip()
        if key := self._model.key_for(text, self._reading):
            return (key,), 0
        numbers = _NUMBER.findall(text)
        words = re.findall(r"[\w']+", _NUMBER.sub(" ", text))
        if len(numbers) > 1 or not 0 < len(words) <= _MAX_WORDS:
            return None
        self._reading.budget.spend(len(words) ** 2 // 2)
        for keys in self._readings(self._model, words):
            if not numbers or self._names_entries(keys[0]):
                return keys, int(numbers[0]) if numbers else 0
        return None

    def path(self, heading: str) -> Path:
        """Where the column's values go in a creature's entry."""
        found = self.keys(heading)
        if found is None:
            hint = suggestion(heading, self._usual())
            if hint.key != "hint.did_you_mean":
                hint = Message("sheet.see_template", game=self._reading.game.id)
            raise ProblemError("sheet.unknown_column", word=heading[:80], hint=hint)
        keys, number = found
        path: Path = self._in_list(keys, number) if self._names_entries(keys[0]) else keys
        if path in self._taken:
            raise ProblemError("sheet.column_twice", word=heading[:80])
        self._taken.add(path)
        return path

    def _names_entries(self, key: str) -> bool:
        key_type = key_types(self._model)[key]
        return key_type.listed and key_type.entry is not None

    def _in_list(self, keys: Keys, number: int) -> Path:
        """With no numbers, `Weapon, Damage, Weapon, Damage` is still two weapons."""
        parent, rest = keys[0], () if keys[1:] == ("name",) else keys[1:]
        index = max(0, number - 1)
        if not number and (parent, 0, *rest) in self._taken:
            index = self._latest.get(parent, 0) + (not rest)
        if not rest:
            self._latest[parent] = index
        return (parent, index, *rest)

    def _readings(self, model: type[Entry], words: list[str], depth: int = 0) -> Iterator[Keys]:
        """The likeliest first: a key, a score, a block and its key, a block's key alone."""
        reading, text, known = self._reading, " ".join(words), key_types(model, self._reading.game)
        if key := self._key(model, words):
            yield (key,)
        for key, key_type in known.items():
            if key_type.scores and (term := reading.find(text, key_type.scores.group)):
                yield key, term
        if depth == _MAX_DEPTH:
            return
        for cut in range(1, len(words)):
            for head, tail in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
                if parent := self._key(model, head):
                    yield from (
                        (parent, *keys) for keys in self._inside(model, parent, tail, depth)
                    )
        for parent, key_type in known.items():
            if key_type.entry and not key_type.listed and parent not in _SPELLED_OUT:
                yield from (
                    (parent, *keys) for keys in self._readings(key_type.entry, words, depth + 1)
                )
            elif (
                key_type.entry and parent == "weapons" and (key := self._key(key_type.entry, words))
            ):
                yield parent, key

    def _inside(
        self, model: type[Entry], parent: str, words: list[str], depth: int
    ) -> Iterator[Keys]:
        key_type, text = key_types(model, self._reading.game)[parent], " ".join(words)
        if key_type.scores:
            term = self._reading.find(text, key_type.scores.group)
            if term or key_type.scores.invented:
                yield (term or text,)
        elif key_type.entry:
            for keys in self._readings(key_type.entry, words, depth + 1):
                # `Breastplate armour` is the breastplate's armour, not the armour's breastplate.
                inner = key_types(key_type.entry)[keys[0]].entry
                if len(keys) > 1 or inner is None or parent not in inner.model_fields:
                    yield keys

    def _key(self, model: type[Entry], words: list[str]) -> str | None:
        text = " ".join(words)
        return model.key_for(text, self._reading) or model.key_for(
            _LINK.sub("", text), self._reading
        )

    def proposed(self, language: str) -> list[str]:
        """The headings of single values, for a column that the user is to match."""
        words, known = Words(language, self._reading.game.catalogues), key_types(self._model)
        groups = [key_type.scores.group for key_type in known.values() if key_type.scores]
        ids = self._reading.vocabulary.ids
        named = [words.term(key, "key") for key in (*known, "damage", "range")]
        named += [
            words.term(id, group) for group in groups if group != "counter" for id in ids(group)
        ]
        return sorted({heading for heading in named if self.keys(heading)}, key=fold)

    def _usual(self) -> list[str]:
        known = key_types(self._model)
        weapon = known["weapons"].entry
        keys = [*known, *(weapon.model_fields if weapon else ())]
        translators = [Words(language, self._reading.game.catalogues) for language in LANGUAGES]
        scores = [key_type.scores.group for key_type in known.values() if key_type.scores]
        return [
            *(words.term(key, "key") for words in translators for key in keys),
            *(name for group in scores for name in self._reading.vocabulary.names(group)),
        ]
