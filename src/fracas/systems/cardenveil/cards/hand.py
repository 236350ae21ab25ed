"""The cards that a hero holds: in hand, blocked, in a slot or crystallised."""

from functools import lru_cache
from typing import Final

from fracas.kit import Context, Fight, Fighter, Refusal, Sheet
from fracas.systems.cardenveil.cards import deck
from fracas.systems.cardenveil.cards.card import (
    BLOCKED,
    CRYSTALLISED,
    IN_HAND,
    IN_SLOT,
    NO_CARD,
    as_real,
    copy_of,
    full_deck,
    is_real,
    is_stored,
    name_of,
    original_of,
    place_name,
    place_of,
    placed,
    rank_of,
    suit_of,
)

HAND: Final = "hand"  # a stat: how many cards it holds once it has drawn
FULL_HAND: Final = 3
LARGEST_HAND: Final = 10
MOST_CARDS: Final = 30  # in all places together

SLOT_RULE: Final = "cardenveil.token-store"
CRYSTAL_RULE: Final = "cardenveil.crystallised"
BLOCK_RULE: Final = "cardenveil.blocked"

# Where a card is looked for, in that order.
ORDINARY: Final[tuple[int, ...]] = (IN_HAND, IN_SLOT)
SPENDABLE: Final[tuple[int, ...]] = (IN_HAND, IN_SLOT, CRYSTALLISED)
ANYWHERE: Final[tuple[int, ...]] = (IN_HAND, IN_SLOT, BLOCKED, CRYSTALLISED)

# Told only to the holder's player and the GM.
PRIVATE_EVENTS: Final = (
    "draws", "discards", "discards_instead", "will_discard", "holds", "crystallises",
    "card_to_hand", "card_to_slot", "card_to_blocked", "card_to_crystallised", "card_to_discard",
    "card_traded", "card_split",
)  # fmt: skip


def holds_cards(fight: Fight, fighter: Fighter) -> bool:
    return bool(fighter.cards) or fighter.stat(HAND) > 0


def cards_in(hero: Fighter, places: tuple[int, ...]) -> list[int]:
    return [card for place in places for card in hero.cards if place_of(card) == place]


def places_taken(hero: Fighter) -> int:
    """In the hand, where a blocked card still takes one."""
    return sum(not is_stored(card) for card in hero.cards)


def find(hero: Fighter, names: tuple[str, ...], places: tuple[int, ...]) -> tuple[int, ...]:
    """The cards of those names; none if it lacks any."""
    left, found = cards_in(hero, places), []
    for name in names:
        alike = [card for card in left if name_of(card) == name]
        if not alike:
            return ()
        left.remove(alike[0])
        found.append(alike[0])
    return tuple(found)


def missing_card_refusal(
    hero: Fighter, names: tuple[str, ...], places: tuple[int, ...], rule: str
) -> Refusal | None:
    if find(hero, names, places):
        return None
    for card in find(hero, names, (*places, *[p for p in ANYWHERE if p not in places])):
        if place_of(card) in places:
            continue
        rule = {BLOCKED: BLOCK_RULE, CRYSTALLISED: CRYSTAL_RULE}.get(place_of(card), rule)
        return Refusal(f"card_{place_name(card)}", rule, hero, what=name_of(card), firm=True)
    return Refusal("not_in_hand", rule, hero, what=" ".join(names), firm=True)


def room_refusal(hero: Fighter, more: int = 1) -> Refusal | None:
    if len(hero.cards) + more <= MOST_CARDS:
        return None
    return Refusal("hand_size", deck.RULE, hero, amount=MOST_CARDS, firm=True)


def remove(hero: Fighter, card: int) -> None:
    cards = hero.cards
    index = cards.index(card)
    hero.cards = cards[:index] + cards[index + 1 :]


def crystallise(ctx: Context, hero: Fighter, card: int, rule: str) -> None:
    if card != NO_CARD and len(hero.cards) < MOST_CARDS:
        hero.cards += (placed(card, CRYSTALLISED),)
        ctx.emit("crystallises", rule, hero, what=name_of(card))


def give_up(ctx: Context, hero: Fighter, card: int) -> None:
    """The card leaves its place. A slot then closes, and yields a crystallised copy."""
    remove(hero, card)
    if place_of(card) == IN_SLOT:
        crystallise(ctx, hero, copy_of(card), SLOT_RULE)


def spend(ctx: Context, hero: Fighter, cards: tuple[int, ...]) -> None:
    for card in cards:
        give_up(ctx, hero, card)
        deck.put_back(ctx.fight, card)
    make_discard_final(ctx.fight, hero)


def move(ctx: Context, hero: Fighter, card: int, place: int) -> None:
    hero.cards += (placed(card, place),)
    give_up(ctx, hero, card)
    make_discard_final(ctx.fight, hero)


def kept_after_fight(hero: Fighter) -> tuple[int, ...]:
    """What it takes from a fight: its crystallised cards, and the one that each slot yields."""
    return tuple([placed(copy_of(card), CRYSTALLISED) for card in hero.cards if is_stored(card)])


@lru_cache(maxsize=1024)
def last_discard_pile(hero: int) -> str:
    """The pile that holds what made room for this turn's draw, while it can be taken back."""
    return f"shed {hero}"


@lru_cache(maxsize=1024)
def next_discard_pile(hero: int) -> str:
    """The pile that holds the card that its player wants to discard next."""
    return f"spare {hero}"


def make_discard_final(fight: Fight, hero: Fighter) -> None:
    """This turn's discard can no longer be taken back."""
    if discarded := fight.piles.get(last_discard_pile(hero.id)):
        discarded.clear()


@lru_cache(maxsize=1024)
def _usefulness(sheet: Sheet) -> dict[int, int]:
    """Ranks every card. Being real outweighs the suit of an ability, and that the card's rank."""
    suits = {tag for ability in sheet.abilities + sheet.triggered for tag in ability.tags}
    cards = full_deck() + [as_real(card) for card in full_deck()]
    cards.sort(key=lambda card: (is_real(card), suit_of(card) in suits, rank_of(card)))
    return {card: place for place, card in enumerate(cards)}


def by_usefulness(hero: Fighter, cards: list[int]) -> list[int]:
    """The least useful first."""
    usefulness = _usefulness(hero.sheet)
    return sorted(cards, key=lambda card: usefulness[original_of(card)])


def least_useful(hero: Fighter) -> int:
    """Of its hand; NO_CARD if that is empty."""
    usefulness, worst = _usefulness(hero.sheet), NO_CARD
    for card in hero.cards:
        if place_of(card) == IN_HAND and (
            worst == NO_CARD or usefulness[original_of(card)] < usefulness[original_of(worst)]
        ):
            worst = card
    return worst
