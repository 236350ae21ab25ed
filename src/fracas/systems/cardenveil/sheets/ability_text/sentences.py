"""Cuts a description into sentences, and finds the facts that each one states."""

import re
from dataclasses import dataclass, field

from fracas.schema_kit import Reading
from fracas.systems.cardenveil.sheets.ability_text import context_words, phrase_patterns
from fracas.systems.cardenveil.sheets.spelling import exact_term, normalised

CONDITION = "condition"
_END = re.compile(r"(?<![Mm]od\.)(?<![Mm]ax\.)(?<!ex\.)(?<=[.!?])\s+|\n(?![a-zà-ÿ])")
_CHOICE = re.compile(r"\b(?:ou bien|ou|or)\b")
_CHOOSE = re.compile(r"\b(?:choisissez entre|au choix|choose between|either)\b")
_READ = "¤"  # stands where a phrase was
_WORD = re.compile(rf"\w+|[^\s.,:;!()'«»\"{_READ}]")  # or a sign, such as `+`
# The facts whose value must be a word of the game, and its group.
_TERMS = {"type": "damage_type", "save": "skill", "cost": "cost"}


@dataclass
class Sentence:
    text: str
    words: str  # normalised
    rest: str  # what no phrase has matched
    facts: dict[str, list[str]] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)  # the facts that the ability's entry now states

    @property
    def is_hedged(self) -> bool:
        return bool(context_words.HEDGE.search(self.rest))

    @property
    def is_clear(self) -> bool:
        """Is nothing left of it but words that carry no rule?"""
        return not self.is_hedged and all(
            map(context_words.SCENERY.fullmatch, _WORD.findall(self.rest))
        )

    @property
    def is_understood(self) -> bool:
        return self.is_clear and self.used.issuperset(self.facts)


@dataclass
class Passage:
    """Sentences that are read as one statement."""

    sentences: list[Sentence]

    def values(self, fact: str) -> list[str]:
        return list(dict.fromkeys(v for s in self.sentences for v in s.facts.get(fact, [])))

    def has(self, *facts: str) -> bool:
        return any(self.values(fact) for fact in facts)

    def says(self, pattern: re.Pattern[str]) -> bool:
        return any(pattern.search(sentence.rest) for sentence in self.sentences)

    def take(self, *facts: str) -> str:
        """Counts the facts as stated by the entry, and gives the first one's value.

        A fact that has several values is left to the GM.
        """
        taken = [fact for fact in facts if len(self.values(fact)) == 1]
        for sentence in self.sentences:
            sentence.used.update(taken)
        return self.values(taken[0])[0] if taken else ""


def sentences_in(description: str, reading: Reading) -> list[Sentence]:
    return [_read(text, normalised(text), reading) for text in _END.split(description) if text]


def branches_of(sentence: Sentence, reading: Reading) -> list[Sentence]:
    """The alternatives of a sentence that offers a choice."""
    parts = _CHOICE.split(_CHOOSE.sub("", normalised(sentence.text)))
    return [_read(sentence.text, part.strip(), reading) for part in parts]


def _read(text: str, words: str, reading: Reading) -> Sentence:
    sentence = Sentence(text, words, words.replace(_READ, "?"))

    def note(found: re.Match[str], fact: str, value: str) -> None:
        if value not in sentence.facts.setdefault(fact, []):
            sentence.facts[fact].append(value)
        sentence.rest = sentence.rest[: found.start()] + _READ + sentence.rest[found.end() :]

    for fact, pattern in phrase_patterns.PHRASES.items():
        for found in list(pattern.finditer(sentence.rest))[::-1]:
            value = next(filter(None, found.groups()), "")
            if fact not in _TERMS or (value := exact_term(reading, value, _TERMS[fact])):
                note(found, fact, value)
    for id, pattern in phrase_patterns.CONDITIONS.items():
        for found in list(pattern.finditer(sentence.rest))[::-1]:
            harmless = context_words.NO_VICTIM.match(sentence.rest, found.start())
            if not harmless or harmless.end() != found.end():
                note(found, CONDITION, id)
    return sentence
