"""The three shared decks, and the heroes' hands."""

from typing import Final

from fracas.kit import Context, Fight, Fighter, Sheet
from fracas.systems.cardenveil.memo import Memo

RULE: Final = "cardenveil.cards"

SUITS: Final[tuple[str, ...]] = ("clubs", "diamonds", "hearts", "spades")
_RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
NAMES: Final[tuple[str, ...]] = tuple([rank + suit for suit in "CDHS" for rank in _RANKS])
DECKS: Final = 3
HAND: Final = "hand"  # a stat: how many cards a creature holds
FULL_HAND: Final = 3
LARGEST_HAND: Final = 10
LOWEST_RANK: Final = 2
HIGHEST_RANK: Final = 14
# Two stats, for a hero who cannot draw every rank.
LOWEST: Final = "lowest_card"
HIGHEST: Final = "highest_card"
# A card is its place in NAMES, plus this if the table named it rather than left it to chance.
REAL: Final = 52
CARDS: Final = range(2 * REAL)

DECK: Final = "deck"
DISCARDS: Final = "discards"
NAMED: Final = "named"  # the next to be drawn
_UNSHUFFLED: Final = list(range(REAL)) * DECKS
_SHED_PILES: Final[list[str]] = []
_SPARE_PILES: Final[list[str]] = []


def name_of(card: int) -> str:
    return NAMES[card % REAL]


def rank_of(card: int) -> int:
    return card % 13 + 2


def suit_of(card: int) -> str:
    return SUITS[card % REAL // 13]


def spelled(cards: tuple[int, ...]) -> str:
    return name_of(cards[0]) if len(cards) == 1 else " ".join([name_of(card) for card in cards])


def pile(fight: Fight, name: str) -> list[int]:
    cards = fight.piles.get(name)
    return fight.piles.setdefault(name, []) if cards is None else cards


def _pile_of(hero: Fighter, kind: str, names: list[str]) -> str:
    """The names are kept, as each is asked for in every turn."""
    while len(names) <= hero.id:
        names.append(f"{kind} {len(names)}")
    return names[hero.id] if hero.id >= 0 else kind


def shed_by(hero: Fighter) -> str:
    """The pile that holds what made room for this turn's draw, while it can be taken back."""
    return _pile_of(hero, "shed", _SHED_PILES)


def spared_by(hero: Fighter) -> str:
    """The pile that holds the card that its player wants to discard next."""
    return _pile_of(hero, "spare", _SPARE_PILES)


def find(hand: tuple[int, ...], names: tuple[str, ...]) -> tuple[int, ...] | None:
    """Those cards of a hand, or None if it lacks any."""
    left, found = list(hand), []
    for name in names:
        alike = [card for card in left if name_of(card) == name]
        if not alike:
            return None
        left.remove(alike[0])
        found.append(alike[0])
    return tuple(found)


def discard(fight: Fight, hero: Fighter, card: int) -> None:
    hand, place = hero.cards, 0
    while hand[place] != card:
        place += 1
    hero.cards = hand[:place] + hand[place + 1 :]
    pile(fight, DISCARDS).append(card % REAL)


def settle_discard(fight: Fight, hero: Fighter) -> None:
    """This turn's discard can no longer be taken back."""
    if shed := fight.piles.get(shed_by(hero)):
        shed.pop()


def _top_card(ctx: Context) -> int:
    """-1 once every card is in a hand."""
    fight = ctx.fight
    deck = pile(fight, DECK)
    if not deck:
        if not fight.piles.get(DISCARDS):
            return -1
        deck = fight.piles[DISCARDS]
        fight.piles[DECK], fight.piles[DISCARDS] = deck, []
        ctx.emit("reshuffled", RULE)
    place = ctx.pick(len(deck))
    card, deck[place] = deck[place], deck[-1]
    deck.pop()
    return card


def _usefulness(sheet: Sheet) -> list[int]:
    """Of each card. Being named outweighs the suit, which outweighs the rank."""
    suits = {tag for ability in sheet.abilities + sheet.triggered for tag in ability.tags}
    tiers = [2 * (card // REAL) + int(suit_of(card) in suits) for card in CARDS]
    return [(tiers[card] * REAL + rank_of(card)) * REAL + card % REAL for card in CARDS]


_USEFULNESS: Final = Memo(_usefulness)


def _least_useful(fight: Fight, hero: Fighter) -> int:
    """The one that its player chose; else one not named, of no ability's suit, and low."""
    if spared_by(hero) in fight.piles:
        for chosen in fight.piles.pop(spared_by(hero)):
            if chosen in hero.cards:
                return chosen
    usefulness, worst = _USEFULNESS.of(hero.sheet), hero.cards[0]
    for card in hero.cards:
        if usefulness[card] < usefulness[worst]:
            worst = card
    return worst


def draw(ctx: Context, hero: Fighter) -> None:
    """One card, after a discard if the hand is full."""
    fight = ctx.fight
    if len(hero.cards) >= hero.stat(HAND):
        card, shed = _least_useful(fight, hero), pile(fight, shed_by(hero))
        discard(fight, hero, card)
        if shed:
            shed.pop()
        shed.append(card)
        ctx.emit("discards", RULE, hero, what=name_of(card))
    named = fight.piles.get(NAMED)
    card = named.pop(0) if named else _top_card(ctx)
    if card >= 0:
        hero.cards += (card,)
        ctx.emit("draws", RULE, hero, what=name_of(card))


def shuffle(fight: Fight) -> None:
    fight.piles = {DECK: _UNSHUFFLED.copy()}
    for fighter in fight.fighters:
        fighter.cards = ()


def deal_hand(ctx: Context, hero: Fighter) -> None:
    missing = hero.stat(HAND) - len(hero.cards)
    if missing > 0:
        hero.cards += tuple([card for _ in range(missing) if (card := _top_card(ctx)) >= 0])
        ctx.emit("holds", RULE, hero, what=spelled(hero.cards))


def spend(fight: Fight, hero: Fighter, cards: tuple[int, ...]) -> None:
    for card in cards:
        discard(fight, hero, card)
    settle_discard(fight, hero)


def take_named(ctx: Context, heroes: list[Fighter]) -> None:
    """In round 1, named cards go round the table in place of the opening hands."""
    fight = ctx.fight
    if fight.round == 1 and fight.piles.get(NAMED):
        for _ in range(FULL_HAND):
            for hero in heroes:
                full = len(hero.cards) >= hero.stat(HAND) > 0
                if fight.piles[NAMED] and full and min(hero.cards) < REAL:
                    draw(ctx, hero)


def claim(ctx: Context, name: str) -> int:
    """Take a real card out of the decks. If chance had dealt every copy, one is dealt again."""
    fight, card = ctx.fight, NAMES.index(name)
    for cards in (pile(fight, DECK), pile(fight, DISCARDS)):
        if card in cards:
            cards.remove(card)
            return card + REAL
    for hero in fight.fighters:
        if card in hero.cards:
            hand = [*hero.cards, _top_card(ctx)]
            hand.remove(card)
            hero.cards = tuple([each for each in hand if each >= 0])
            break
    return card + REAL
