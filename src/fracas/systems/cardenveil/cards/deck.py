"""The three shared decks, their discards, and the real cards that the table names."""

from typing import Final

from fracas.kit import Context, Fight, Fighter
from fracas.systems.cardenveil.cards.card import (
    HIGHEST_RANK,
    LOWEST_RANK,
    NO_CARD,
    as_real,
    card_named,
    copy_of,
    face_of,
    full_deck,
    is_copy,
    rank_of,
    suit_of,
)

RULE: Final = "cardenveil.cards"
DECKS: Final = 3

# Two stats, for a hero who cannot draw every rank.
LOWEST: Final = "lowest_card"
HIGHEST: Final = "highest_card"

DECK: Final = "deck"
DISCARDS: Final = "discards"
NAMED: Final = "named"  # the next to be drawn
_UNSHUFFLED: Final = full_deck() * DECKS


def pile(fight: Fight, name: str) -> list[int]:
    cards = fight.piles.get(name)
    return fight.piles.setdefault(name, []) if cards is None else cards


def shuffle(fight: Fight) -> None:
    fight.piles = {DECK: _UNSHUFFLED.copy()}


def _deck(fight: Fight) -> list[int]:
    """Between fights, the decks come out only when they are needed."""
    deck = fight.piles.get(DECK)
    return fight.piles.setdefault(DECK, _UNSHUFFLED.copy()) if deck is None else deck


def put_back(fight: Fight, card: int) -> None:
    if not is_copy(card):
        pile(fight, DISCARDS).append(face_of(card))


def _reshuffle(ctx: Context, deck: list[int]) -> None:
    deck += ctx.fight.piles[DISCARDS]
    ctx.fight.piles[DISCARDS] = []
    ctx.emit("reshuffled", RULE)


def _take(deck: list[int], place: int) -> int:
    card, deck[place] = deck[place], deck[-1]
    deck.pop()
    return card


def _fitting(cards: list[int], hero: Fighter, suit: str) -> list[int]:
    """The places of those that it may draw."""
    lowest, highest = hero.stat(LOWEST) or LOWEST_RANK, hero.stat(HIGHEST) or HIGHEST_RANK
    return [
        place
        for place, card in enumerate(cards)
        if lowest <= rank_of(card) <= highest and suit in ("", suit_of(card))
    ]


def _search(ctx: Context, deck: list[int], hero: Fighter, suit: str) -> int:
    places = _fitting(deck, hero, suit)
    if not places and _fitting(pile(ctx.fight, DISCARDS), hero, suit):
        _reshuffle(ctx, deck)
        places = _fitting(deck, hero, suit)
    return _take(deck, places[ctx.pick(len(places))]) if places else NO_CARD


def by_chance(ctx: Context, hero: Fighter, suit: str = "") -> int:
    """A card in the hero's range, and of that suit if one is given; NO_CARD if all are held."""
    deck = _deck(ctx.fight)
    if suit or not deck or LOWEST in hero.sheet.stats:
        return _search(ctx, deck, hero, suit)
    return _take(deck, ctx.pick(len(deck)))


def next_card(ctx: Context, hero: Fighter, suit: str = "") -> int:
    """What the table has named comes before chance, whatever its rank."""
    if named := ctx.fight.piles.get(NAMED):
        for place, card in enumerate(named):
            if suit in ("", suit_of(card)):
                return named.pop(place)
    return by_chance(ctx, hero, suit)


def claim(ctx: Context, name: str) -> int:
    """Take a real card out of the decks. If chance had dealt every copy, one is dealt again."""
    fight, card = ctx.fight, card_named(name)
    for cards in (_deck(fight), pile(fight, DISCARDS)):
        if card in cards:
            cards.remove(card)
            return as_real(card)
    for hero in fight.fighters:
        if card in hero.cards:
            hand = [*hero.cards, by_chance(ctx, hero)]
            hand.remove(card)
            hero.cards = tuple([each for each in hand if each != NO_CARD])
            return as_real(card)
    return as_real(copy_of(card))
