"""Matches the game's words as players spell them on their sheets, typos included."""

import re
from difflib import get_close_matches

from fracas.schema_kit import Reading, fold

_A_SLIP = 0.8  # how alike a typo is to its word
_SHORTEST_SLIP = 5  # letters: shorter words are all alike
_OTHER_SPELLINGS = {
    "damage_type": {
        "psy": "psychic",
        "contendant": "bludgeoning",
        "blunt": "bludgeoning",
        "perforant": "piercing",
    },
    "property": {"leger": "light", "2 mains": "two_handed", "2m": "two_handed"},
}


def normalised(text: str) -> str:
    """Folded, with one spelling for decimals, products and metres: `1,5 × 3mètres`, `1.5 x 3 m`."""
    text = re.sub(r"[×*]", " x ", fold(text))
    text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    text = re.sub(r"(?<=\d) ?(?:m|metres?|meters?)\b", " m", text)
    return " ".join(text.split())


def exact_term(reading: Reading, word: str, group: str) -> str:
    """Its id, be it in the singular or the plural, or "" if it is no word of that group."""
    known = reading.vocabulary.spellings(group) | _OTHER_SPELLINGS.get(group, {})
    word = fold(word)
    forms = (word, word.removesuffix("s"), word.removesuffix("s").removesuffix("e"))
    return next((known[form] for form in forms if form in known), "")


def near_term(reading: Reading, word: str, group: str) -> str:
    """The same for a box that can only hold such a word, where a typo is safely forgiven."""
    if (found := exact_term(reading, word, group)) or len(word) < _SHORTEST_SLIP:
        return found
    known = reading.vocabulary.spellings(group)
    return next((known[each] for each in get_close_matches(fold(word)[:40], known, 1, _A_SLIP)), "")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)
