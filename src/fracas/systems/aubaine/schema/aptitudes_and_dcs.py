"""Aptitudes, pairs and DCs as users write them. Never compiled."""

import re
from typing import Annotated

from fracas.schema_kit import Owner, ProblemError, Reading, invented_term, reads, whole
from fracas.systems.aubaine.stats import split_pair

_OR = re.compile(r" o[ru] ", re.IGNORECASE)


def _aptitude(typed: str, reading: Reading) -> str:
    return invented_term(typed, "skill", reading)


def _pair(typed: str, reading: Reading) -> tuple[str, str]:
    words = [word.strip() for word in typed.split("+")]
    pair = split_pair(tuple(reading.find(w, "stat") or _aptitude(w, reading) for w in words))
    if pair is None:
        raise ProblemError("refusal.needs_pair")
    return pair


def _choice_of_pair(typed: str, reading: Reading) -> tuple[str, str]:
    """`intelligence or spirit + aim` leaves its user a choice of Characteristic."""
    stats, plus, aptitude = typed.partition("+")
    pairs = [_pair(stat + plus + aptitude, reading) for stat in _OR.split(stats)]
    if len({aptitude for _, aptitude in pairs}) > 1:
        raise ProblemError("refusal.needs_pair")
    return " or ".join(stat for stat, _ in pairs), pairs[0][1]


def best_choice(pair: tuple[str, str], owner: Owner) -> tuple[str, str]:
    return max(pair[0].split(" or "), key=owner.stat), pair[1]


def _difficulty(typed: str, reading: Reading) -> int | tuple[str, str]:
    return whole(typed, 1, 100) if typed[0].isdigit() else _choice_of_pair(typed, reading)


Aptitude = Annotated[str, reads(_aptitude)]
Pair = Annotated[tuple[str, str], reads(_pair)]
ChoiceOfPair = Annotated[tuple[str, str], reads(_choice_of_pair)]
Difficulty = Annotated[int | tuple[str, str], reads(_difficulty)]
