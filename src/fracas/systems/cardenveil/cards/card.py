"""A card, which is one number: its face, where it came from, and where its holder keeps it."""

from typing import Final

from mypy_extensions import i64

SUITS: Final[tuple[str, ...]] = ("clubs", "diamonds", "hearts", "spades")
_RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
NAMES: Final[tuple[str, ...]] = tuple([rank + suit for suit in "CDHS" for rank in _RANKS])
LOWEST_RANK: Final = 2
HIGHEST_RANK: Final = 14

# A face is a place in NAMES. These add to it.
FACES: Final = 52
REAL: Final = FACES  # the table named it, rather than left it to chance
COPY: Final = 2 * FACES  # it belongs to no deck, and vanishes when it is discarded

# So does one of these places.
IN_HAND: Final = 0
BLOCKED: Final = 4 * FACES
IN_SLOT: Final = 8 * FACES
CRYSTALLISED: Final = 12 * FACES
PLACES: Final = {"hand": IN_HAND, "slot": IN_SLOT, "crystallised": CRYSTALLISED, "blocked": BLOCKED}
_PLACE_NAMES: Final = {place: name for name, place in PLACES.items()}


def face_of(card: int) -> int:
    return i64(card) % FACES


def name_of(card: int) -> str:
    return NAMES[face_of(card)]


def rank_of(card: int) -> int:
    return card % 13 + LOWEST_RANK


def suit_of(card: int) -> str:
    return SUITS[card % FACES // 13]


def is_red(card: int) -> bool:
    return suit_of(card) in ("diamonds", "hearts")


def is_real(card: int) -> bool:
    return card % COPY >= REAL


def is_copy(card: int) -> bool:
    return i64(card) % BLOCKED >= COPY


def place_of(card: int) -> int:
    return card - i64(card) % BLOCKED


def place_name(card: int) -> str:
    return _PLACE_NAMES[place_of(card)]


def placed(card: int, place: int) -> int:
    return card % BLOCKED + place


def copy_of(card: int) -> int:
    return card % FACES + COPY


def spelled(cards: tuple[int, ...]) -> str:
    return name_of(cards[0]) if len(cards) == 1 else " ".join([name_of(card) for card in cards])
