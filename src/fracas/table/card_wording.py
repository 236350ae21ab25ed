"""Playing cards as they are seen, rather than typed."""

import re

from fracas.locales import Words

SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_CARD = re.compile(r"(10|[2-9AJQK])[CDHS]")


def rank_in_words(rank: str, words: Words) -> str:
    return words(f"web.rank.{rank}") if f"web.rank.{rank}" in words.entries else rank


def with_suit_symbols(text: str, words: Words) -> str:
    """`QH 10D` becomes `Q♥ 10♦`. Other text stays."""
    names = text.split()
    if not all(map(_CARD.fullmatch, names)):
        return text
    return " ".join(rank_in_words(name[:-1], words) + SUITS[name[-1]] for name in names)
