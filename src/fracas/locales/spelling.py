"""Matching typed words: ignoring case and accents, and suggesting a fix for typos."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from fracas.locales.message import Message

MOST_SUGGESTED = 40
_PLAIN = str.maketrans({"’": "'", "œ": "oe", "æ": "ae", "_": " ", "-": " "})
_CLOSE_ENOUGH = 65
_A_TYPO = 80


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The form under which spellings that differ by case, accents or spacing are equal."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def suggestion(typed: str, known: Iterable[str]) -> Message:
    """A "did you mean" for the closest known word, or else the list of them."""
    from rapidfuzz import fuzz, process

    choices = list(dict.fromkeys(known))
    if not choices:
        return Message("hint.none")
    best = process.extractOne(
        typed[:100], choices, scorer=fuzz.ratio, processor=fold, score_cutoff=_CLOSE_ENOUGH
    )
    if best:
        return Message("hint.did_you_mean", word=best[0])
    return Message("hint.choose_among", words=choices[:MOST_SUGGESTED])


def misspelt(typed: str, known: Iterable[str]) -> bool:
    """Is it a typo for a known word, rather than a word of its own?"""
    from rapidfuzz import fuzz

    return any(fuzz.ratio(fold(typed[:100]), fold(word)) >= _A_TYPO for word in known)
