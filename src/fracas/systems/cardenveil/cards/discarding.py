"""Choosing which card is discarded when the hand is full."""

from typing import Final

from fracas.kit import ANY_TIME, NOBODY, Action, Context, Fight, Fighter, Order, Refusal
from fracas.systems.cardenveil.cards import deck, drawing, hand
from fracas.systems.cardenveil.cards.card import IN_HAND, face_of, is_copy, name_of
from fracas.systems.cardenveil.cards.deck import DISCARDS, RULE, pile
from fracas.systems.cardenveil.cards.parameters import CARD


def _check_discard(fight: Fight, order: Order) -> Refusal | None:
    if order.actor is NOBODY:
        return Refusal("needs_holder", RULE, firm=True)
    return hand.missing_card_refusal(order.actor, order.terms("card"), (IN_HAND,), RULE)


def _can_take_back(fight: Fight, card: int) -> bool:
    return is_copy(card) or face_of(card) in pile(fight, DISCARDS)


def _choose_discard(ctx: Context, order: Order) -> None:
    """In place of this turn's discard if that is still possible, else for the next one."""
    fight, hero, name = ctx.fight, order.actor, order.word("card")
    card = hand.find(hero, (name,), (IN_HAND,))[0]
    discarded = fight.piles.get(hand.last_discard_pile(hero.id))
    if discarded and card in hero.cards[:-1] and _can_take_back(fight, discarded[0]):
        kept = discarded.pop(0)
        if not is_copy(kept):
            pile(fight, DISCARDS).remove(face_of(kept))
        hand.remove(hero, card)
        hero.cards = (kept, *hero.cards)
        deck.put_back(fight, card)
        discarded.append(card)
        ctx.emit("discards_instead", RULE, hero, what=name)
    else:
        drawing.choose_next_discard(fight, hero, card)
        ctx.emit("will_discard", RULE, hero, what=name)


def _discard_orders(action: Action, fight: Fight, hero: Fighter) -> list[Order]:
    orders = []
    for card in hand.cards_in(hero, (IN_HAND,)):
        orders.append(Order(action, hero))
        orders[-1].words = {"card": name_of(card)}
    return orders


def _has_a_hand(fight: Fight, fighter: Fighter) -> bool:
    return bool(hand.cards_in(fighter, (IN_HAND,)))


DISCARD_ACTION: Final = Action(
    "discard",
    RULE,
    _choose_discard,
    params=(CARD,),
    check=_check_discard,
    timing=ANY_TIME,
    orders=_discard_orders,
    applies=_has_a_hand,
    quiet=True,
    aside=True,
)
