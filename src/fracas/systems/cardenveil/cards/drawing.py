"""Drawing: the opening hand, each turn's card, and the races that draw in their own way."""

from typing import Final

from fracas.kit import ASK, Context, Fight, Fighter, Question, standing_answer
from fracas.systems.cardenveil.cards import deck, hand
from fracas.systems.cardenveil.cards.card import IN_HAND, NO_CARD, is_real, name_of, spelled
from fracas.systems.cardenveil.cards.deck import NAMED, RULE
from fracas.systems.cardenveil.cards.hand import FULL_HAND, HAND
from fracas.systems.cardenveil.creatures import races

# Reactions, so that each can be given a standing answer.
CALL_SPADES: Final = "call_spades"
KEEP_ONE: Final = "keep_one"

_CALLED: Final = "called_spades"  # a counter: its last draw was one


def choose_next_discard(fight: Fight, hero: Fighter, card: int) -> None:
    """That card goes first when its hand is next full."""
    fight.piles[hand.next_discard_pile(hero.id)] = [card]


def _to_discard(fight: Fight, hero: Fighter) -> int:
    for chosen in fight.piles.pop(hand.next_discard_pile(hero.id), []):
        if chosen in hero.cards:
            return chosen
    return hand.least_useful(hero)


def _make_room(ctx: Context, hero: Fighter) -> None:
    """Discard down to the limit, which is checked only here."""
    fight = ctx.fight
    for _ in range(hand.places_taken(hero) - hero.stat(HAND) + 1):
        card = _to_discard(fight, hero)
        if card == NO_CARD:
            return
        hand.remove(hero, card)
        deck.put_back(fight, card)
        deck.pile(fight, hand.last_discard_pile(hero.id)).append(card)
        ctx.emit("discards", RULE, hero, what=name_of(card))


def _called_suit(ctx: Context, hero: Fighter) -> str:
    if hero.flagged(races.CALLS_SPADES) is None or hero.counters.pop(_CALLED, 0):
        return ""
    if not ctx.accepts(hero, Question(CALL_SPADES, races.RULE, hero), CALL_SPADES):
        return ""
    hero.counters[_CALLED] = 1
    return "spades"


def _keep_one(ctx: Context, hero: Fighter, one: int, other: int) -> int:
    other, one = hand.by_usefulness(hero, [other, one])
    names = (name_of(one), name_of(other))
    asks = standing_answer(hero, KEEP_ONE) == ASK and names[0] != names[1]
    if asks and ctx.ask(hero, Question(KEEP_ONE, races.RULE, hero), names) == names[1]:
        one, other = other, one
    deck.put_back(ctx.fight, other)
    return one


def draw(ctx: Context, hero: Fighter, suit: str = "") -> None:
    """One card, whatever the hand holds."""
    card = deck.next_card(ctx, hero, suit or _called_suit(ctx, hero))
    if card != NO_CARD and hero.flagged(races.DRAWS_TWO) is not None:
        other = deck.next_card(ctx, hero, suit)
        card = card if other == NO_CARD else _keep_one(ctx, hero, card, other)
    _receive(ctx, hero, card)


def _receive(ctx: Context, hero: Fighter, card: int) -> None:
    if card == NO_CARD:
        return
    if len(hero.cards) >= hand.MOST_CARDS:
        deck.put_back(ctx.fight, card)
        return
    hero.cards += (card,)
    ctx.emit("draws", RULE, hero, what=name_of(card))


def draw_for_turn(ctx: Context, hero: Fighter) -> None:
    _make_room(ctx, hero)
    draw(ctx, hero)


def deal_hand(ctx: Context, hero: Fighter) -> None:
    missing = hero.stat(HAND) - hand.places_taken(hero)
    missing = min(missing, hand.MOST_CARDS - len(hero.cards))
    if missing > 0:
        dealt = [deck.by_chance(ctx, hero) for _ in range(missing)]
        hero.cards += tuple([card for card in dealt if card != NO_CARD])
        ctx.emit("holds", RULE, hero, what=spelled(hero.cards))


def deal(ctx: Context) -> None:
    deck.shuffle(ctx.fight)
    for fighter in ctx.fight.fighters:
        fighter.cards = hand.kept_after_fight(fighter)
        if fighter.alive:
            deal_hand(ctx, fighter)


def take_named(ctx: Context, heroes: list[Fighter]) -> None:
    """In round 1, named cards go round the table in place of the opening hands."""
    fight = ctx.fight
    if fight.round == 1 and fight.piles.get(NAMED):
        for _ in range(max([FULL_HAND, *[hero.stat(HAND) for hero in heroes]])):
            for hero in heroes:
                full = hand.places_taken(hero) >= hero.stat(HAND) > 0
                by_chance = not all(is_real(card) for card in hand.cards_in(hero, (IN_HAND,)))
                if fight.piles[NAMED] and full and by_chance:
                    hand.make_discard_final(fight, hero)
                    _make_room(ctx, hero)
                    _receive(ctx, hero, deck.next_card(ctx, hero))
