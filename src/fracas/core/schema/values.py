"""Values as people type them. Files reach these as text, whatever their format."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, ValidationInfo

from fracas.core.schema.reading import ProblemError, Reading, below, reading_in
from fracas.dice import metres, parse
from fracas.errors import InputError
from fracas.locales import fold, misspelt

MAX_NUMBER = 1_000_000
MAX_NAME = 80
MAX_TEXT = 4000
MAX_METRES = 10_000
MAX_LISTED = 200  # weapons, items, skills and the like, for one creature

_WHOLE = re.compile(r"([+-]?)\s*([0-9]{1,12})(?:[.,]0{1,2})?")
_FACTOR = re.compile(r"[0-9]{1,2}(?:[.,][0-9]{1,3})?")
_DASHES = str.maketrans("−–‐‑", "----")
_TRUE = ("true", "yes", "y", "on", "oui", "o", "vrai", "x", "1")
_FALSE = ("false", "no", "n", "off", "non", "faux", "0")

T = TypeVar("T")


def reads(read: Callable[[str, Reading], object]) -> BeforeValidator:
    """A validator for one piece of text."""

    def validate(value: object, info: ValidationInfo) -> object:
        with below():
            return read(text(value), reading_in(info))

    return BeforeValidator(validate)


def text(value: object) -> str:
    if isinstance(value, ProblemError):
        raise value
    if isinstance(value, bool | int | float):
        return str(value).lower()
    if not isinstance(value, str) or not value.strip():
        raise ProblemError("file.needs_value")
    if len(value) > MAX_TEXT:
        raise ProblemError("file.too_long", limit=MAX_TEXT)
    return value.strip()


def whole(typed: str, low: int = -MAX_NUMBER, high: int = MAX_NUMBER) -> int:
    found = _WHOLE.fullmatch(typed.translate(_DASHES))
    if found is None:
        raise ProblemError("file.not_whole", word=typed[:MAX_NAME], low=low, high=high)
    number = int(found[1] + found[2])
    if not low <= number <= high:
        raise ProblemError("file.out_of_range", number=number, low=low, high=high)
    return number


def is_whole(typed: str) -> bool:
    return _WHOLE.fullmatch(typed.translate(_DASHES)) is not None


def _factor(typed: str, reading: Reading) -> float:
    if not _FACTOR.fullmatch(typed):
        raise ProblemError("file.not_a_factor", word=typed[:MAX_NAME])
    return float(typed.replace(",", "."))


def _share(typed: str, reading: Reading) -> float:
    """`0.3`, `0,3` or `30%`."""
    bare = "".join(typed.split()).replace(",", ".")
    found = re.fullmatch(r"([0-9]{0,3}\.?[0-9]{1,17})(%?)", bare)
    share = float(found[1]) / (100 if found[2] else 1) if found else -1.0
    if not 0 <= share <= 1:
        raise ProblemError("file.not_a_share", word=typed[:80])
    return share


def flag(typed: str) -> bool:
    if fold(typed) not in _TRUE + _FALSE:
        raise ProblemError("file.not_flag", word=typed[:MAX_NAME])
    return fold(typed) in _TRUE


def name(typed: str) -> str:
    tidy = " ".join(typed.split())
    if len(tidy) > MAX_NAME:
        raise ProblemError("file.too_long", limit=MAX_NAME)
    if not fold(tidy) or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in tidy):
        raise ProblemError("file.not_a_name")
    return tidy


def distance(typed: str, reading: Reading, most: int = MAX_METRES) -> float:
    if fold(typed) in ("contact", "touch", "melee", "0"):
        return 0.0
    return metres_between(typed, reading.square_metres, 0, most)


def metres_between(typed: str, square_metres: float, low: float, high: int) -> float:
    try:
        length = metres(typed, square_metres)
    except InputError as error:
        raise ProblemError("file.bad_distance", why=error.message, low=low, high=high) from None
    if not low <= length <= high:
        raise ProblemError("file.distance_out_of_range", number=length, low=low, high=high)
    return length


def _dice(typed: str, reading: Reading) -> str:
    reading.budget.spend(len(typed) // 4)
    reading.look_over(typed, parse(typed, lambda stat: (stat, 1)))
    return typed


def between(low: int, high: int) -> BeforeValidator:
    return reads(lambda typed, _: whole(typed, low, high))


@dataclass(frozen=True)
class Terms:
    """Reads a word of the game as its id."""

    groups: tuple[str, ...]

    def __call__(self, value: object, info: ValidationInfo) -> str:
        return reading_in(info).term(text(value), *self.groups)


def term(*groups: str) -> BeforeValidator:
    return BeforeValidator(Terms(groups))


def as_list(value: object) -> list[Any]:
    """One value, a list, or values with commas between."""
    if isinstance(value, str):
        return [part for part in map(str.strip, re.split("[,;]", value)) if part]
    return [item for item in value if item is not None] if isinstance(value, list) else [value]


@dataclass(frozen=True)
class Scores:
    """Reads numbers by term. With `invented`, users may add terms of their own."""

    group: str
    invented: bool = False

    def __call__(self, value: object, info: ValidationInfo) -> dict[str, object]:
        if not isinstance(value, dict):
            raise ProblemError("file.needs_block")
        if len(value) > MAX_LISTED:
            raise ProblemError("file.long_list", limit=MAX_LISTED)
        found: dict[str, object] = {}
        for typed, score in value.items():
            try:
                key = self._key(typed, reading_in(info))
                if key in found:
                    raise ProblemError("file.twice", word=typed)
                found[key] = "0" if score is None else score
            except ProblemError as problem:
                found[f"{typed} "] = problem
        return found

    def meaning(self, typed: str, reading: Reading) -> str:
        """The same for every spelling of a term."""
        return reading.find(typed, self.group) or fold(typed)

    def _key(self, typed: str, reading: Reading) -> str:
        if self.invented:
            return invented_term(typed, self.group, reading)
        return reading.term(typed, self.group)


def scores(group: str, invented: bool = False) -> BeforeValidator:
    return BeforeValidator(Scores(group, invented))


def invented_term(typed: str, group: str, reading: Reading) -> str:
    """A word of the game, or else the user's own if it resembles none of the game's."""
    if not reading.find(typed, group):
        reading.budget.spend(3)
        if not misspelt(typed, reading.vocabulary.names(group)):
            return fold(name(typed))
    return reading.term(typed, group)


Whole = Annotated[int, between(-MAX_NUMBER, MAX_NUMBER)]
Count = Annotated[int, between(0, MAX_NUMBER)]
Positive = Annotated[int, between(1, MAX_NUMBER)]
Flag = Annotated[bool, reads(lambda typed, _: flag(typed))]
Text = Annotated[str, reads(lambda typed, _: typed)]
Name = Annotated[str, reads(lambda typed, _: name(typed))]
Distance = Annotated[float, reads(distance)]
Dice = Annotated[str, reads(_dice)]  # checked here; `Owner.roll` fills in its stats
Factor = Annotated[float, reads(_factor)]
Share = Annotated[float, reads(_share)]
Tag = Annotated[str, reads(lambda typed, reading: reading.find(typed, "tag") or fold(typed))]
Stat = Annotated[str, term("stat")]
DamageType = Annotated[str, term("damage_type")]
Listed = Annotated[tuple[T, ...], BeforeValidator(as_list)]
