"""What the clauses are made of. Patterns match simplified text, and `<name>` stands for a part."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from fracas.systems.aubaine.content.fields import DICE, DURATION, METRES, metres
from fracas.systems.aubaine.content.markup import Glossary
from fracas.systems.aubaine.content.understood import Understood, UnreadError

_STAT = "force|dexterite|constitution|endurance|intelligence|esprit|charisme"
_NUMBERS = {"un": 1, "une": 1, "deux": 2, "trois": 3, "quatre": 4, "cinq": 5, "six": 6}
_PARTS = {
    "dice": DICE,
    "metres": METRES,
    "duration": DURATION,
    "number": rf"(?:\d{{1,2}}|{'|'.join(_NUMBERS)})\b",
    "stat": _STAT,
    "score": r"[a-z]+\b",
    "pair": rf"(?:{_STAT}|(?:la )?caracteristique choisie) \+ [a-z]+\b",
    "type": r"(?:de |d')?[a-z]+\b",
    "hp": r"pdv|pv|points? de vie",
    "of": r"de |d'",
    "then": r"(?:(?:aussi|ensuite|alors|egalement|en outre|en plus) )?",
    "seen": r"(?: que vous voyez)?(?: a portee)?",
}
_PART = re.compile(r"(?<!\?P)<([a-z]+)(?::([a-z]+))?>")


@dataclass(frozen=True)
class Found:
    """A clause as it was matched. `<dice:old>` in a pattern is `found["old"]`."""

    match: re.Match[str]
    shown: str  # the whole sentence, as it is printed
    draft: Understood
    glossary: Glossary

    def __getitem__(self, group: str) -> str:
        return self.match.groupdict().get(group) or ""

    def number(self, group: str) -> int:
        return _NUMBERS.get(self[group]) or int(self[group] or 1)

    def metres(self, group: str) -> str:
        return metres(self[group])

    def squares(self, group: str) -> int:
        squares = float(self.metres(group).split()[0]) / self.glossary.reading.square_metres
        if not squares.is_integer():
            raise UnreadError
        return int(squares)

    def state(self, group: str = "state") -> str:
        return self.glossary.state(self[group])

    def score(self, word: str) -> str:
        """A Characteristic or an Aptitude. Constitution was once called Endurance."""
        word = "constitution" if word == "endurance" else word
        return sure(self.glossary.reading.find(word, "stat", "skill"))

    def pair(self, group: str) -> str:
        stat, aptitude = self[group].split(" + ")
        first = sure(self.draft.chosen) if stat.endswith("choisie") else self.score(stat)
        return f"{first} + {self.score(aptitude)}"

    def damage_type(self, group: str = "type") -> str:
        return sure(self.glossary.damage_type(re.sub("^(de |d')", "", self[group])))

    def be_itself(self, group: str) -> None:
        """The words must name the Skill that is being read."""
        if self[group] and self[group] not in (
            self.draft.name,
            "ce sort",
            "le sort",
            "cette competence",
        ):
            raise UnreadError

    def question(self, group: str = "") -> dict[str, str]:
        """Leaves it to the GM to say whether the sentence holds, or that part of it."""
        words = self.shown[slice(*self.match.span(group))] if group else self.shown
        return {
            "ask": self.glossary.words(self.draft.language)("content.does_it_hold", sentence=words)
        }


def sure(value: str | None) -> str:
    if not value:
        raise UnreadError
    return value


Action = Callable[[Found], None]


class Clauses(list[tuple[str, Action]]):
    """Patterns in the order in which they are tried."""

    def __call__(self, *patterns: str) -> Callable[[Action], Action]:
        def note(action: Action) -> Action:
            self.extend((pattern, action) for pattern in patterns)
            return action

        return note


@lru_cache(maxsize=512)
def compiled(pattern: str, states: str) -> re.Pattern[str]:
    def part(found: re.Match[str]) -> str:
        body = (_PARTS | {"state": states})[found[1]]
        return f"(?P<{found[2]}>{body})" if found[2] else f"(?:{body})"

    return re.compile(rf"(?:{_PART.sub(part, pattern)})(?!(?<=\w)\w)")  # never within a word
