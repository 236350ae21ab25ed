"""A card, which is saved as one number. Only this file knows how that number is made up."""

from typing import Final

from mypy_extensions import i64

SUITS: Final[tuple[str, ...]] = ("clubs", "diamonds", "hearts", "spades")
_RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
NAMES: Final[tuple[str, ...]] = tuple([rank + suit for suit in "CDHS" for rank in _RANKS])
LOWEST_RANK: Final = 2
HIGHEST_RANK: Final = 14
NO_CARD: Final = -1

# A card is its face, which is an index in NAMES, plus any of these two.
_FACES: Final = 52
_REAL: Final = _FACES  # the table named it, rather than left it to chance
_COPY: Final = 2 * _FACES  # it belongs to no deck, and vanishes when it is discarded

# And plus the place where its holder keeps it.
IN_HAND: Final = 0
BLOCKED: Final = 4 * _FACES
IN_SLOT: Final = 8 * _FACES
CRYSTALLISED: Final = 12 * _FACES
PLACES: Final = {"hand": IN_HAND, "slot": IN_SLOT, "crystallised": CRYSTALLISED, "blocked": BLOCKED}
_PLACE_NAMES: Final = {place: name for name, place in PLACES.items()}


def full_deck() -> list[int]:
    return list(range(_FACES))


def card_named(name: str) -> int:
    return NAMES.index(name)


def face_of(card: int) -> int:
    """The card as a deck holds it."""
    return i64(card) % _FACES


def name_of(card: int) -> str:
    return NAMES[face_of(card)]


def spelled(cards: tuple[int, ...]) -> str:
    return " ".join([name_of(card) for card in cards])


def rank_of(card: int) -> int:
    return card % 13 + LOWEST_RANK


def with_rank(card: int, rank: int) -> int:
    return card - rank_of(card) + rank


def suit_of(card: int) -> str:
    return SUITS[face_of(card) // 13]


def is_red(card: int) -> bool:
    return suit_of(card) in ("diamonds", "hearts")


def is_real(card: int) -> bool:
    return original_of(card) >= _REAL


def as_real(card: int) -> int:
    return card if is_real(card) else card + _REAL


def is_copy(card: int) -> bool:
    return i64(card) % BLOCKED >= _COPY


def copy_of(card: int) -> int:
    return face_of(card) + _COPY


def original_of(card: int) -> int:
    """Its face and whether it is real, wherever it is and though it be a copy."""
    return i64(card) % _COPY


def place_of(card: int) -> int:
    return card - i64(card) % BLOCKED


def place_name(card: int) -> str:
    return _PLACE_NAMES[place_of(card)]


def placed(card: int, place: int) -> int:
    return card % BLOCKED + place


def is_blocked(card: int) -> bool:
    return place_of(card) == BLOCKED


def is_stored(card: int) -> bool:
    """Is it in a slot or crystallised, where it takes no room in the hand?"""
    return card >= IN_SLOT
