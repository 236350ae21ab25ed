"""Moving a card between hand, slot and discards by command, to referee any totem."""

from dataclasses import replace
from typing import Final

from fracas.kit import ANY_TIME, NOBODY, Action, Context, Fight, Order, Param, Refusal
from fracas.systems.cardenveil.cards import deck, hand, totems
from fracas.systems.cardenveil.cards.card import (
    CRYSTALLISED,
    IN_HAND,
    IN_SLOT,
    NO_CARD,
    PLACES,
    SUITS,
    name_of,
    place_of,
    placed,
)
from fracas.systems.cardenveil.cards.parameters import CARD, blank_order
from fracas.systems.cardenveil.cards.totems import RULE

DISCARD: Final = "discard"


def _origins(order: Order) -> tuple[int, ...]:
    if "origin" in order.words:
        return (PLACES[order.word("origin")],)
    goal = PLACES.get(order.word("place"))
    return tuple([place for place in hand.ANYWHERE if place != goal])


def _check_move(fight: Fight, order: Order) -> Refusal | None:
    hero = order.actor
    if hero is NOBODY:
        return Refusal("needs_holder", RULE, firm=True)
    if order.word("origin") == order.word("place"):
        return Refusal(
            f"card_{order.word('place')}", RULE, hero, what=order.word("card"), firm=True
        )
    return hand.missing_card_refusal(hero, order.terms("card"), _origins(order), RULE)


def _move(ctx: Context, order: Order) -> None:
    hero, place = order.actor, order.word("place")
    card = hand.find(hero, order.terms("card"), _origins(order))[0]
    ctx.emit(f"card_to_{place}", RULE, hero, what=name_of(card))
    slots = hand.cards_in(hero, (IN_SLOT,))
    if place == DISCARD:
        hand.spend(ctx, hero, (card,))
    elif PLACES[place] == IN_SLOT and slots and place_of(card) == IN_HAND:
        _swap(ctx, order, card, slots[0])
    else:
        hand.move(ctx, hero, card, PLACES[place])
    totems.free_finished(ctx)


def _swap(ctx: Context, order: Order, card: int, stored: int) -> None:
    """The slot stays open. With several, swapping again reaches the next."""
    hero = order.actor
    hand.remove(hero, stored)
    hero.cards += (placed(stored, IN_HAND),)
    hand.move(ctx, hero, card, IN_SLOT)
    ctx.emit("card_to_hand", hand.SLOT_RULE, hero, what=name_of(stored))


def _check_take(fight: Fight, order: Order) -> Refusal | None:
    if order.actor is NOBODY:
        return Refusal("needs_holder", RULE, firm=True)
    return hand.room_refusal(order.actor)


def _take(ctx: Context, order: Order) -> None:
    hero, which = order.actor, order.word("which")
    card = deck.claim(ctx, which) if which in CARD.choices else deck.next_card(ctx, hero, which)
    hand.make_discard_final(ctx.fight, hero)
    if card == NO_CARD:
        ctx.emit("nothing_to_draw", deck.RULE, hero)
    elif PLACES.get(order.word("place")) == CRYSTALLISED:
        hand.crystallise(ctx, hero, card, hand.CRYSTAL_RULE)
    else:
        hero.cards += (card,)
        ctx.emit("draws", RULE, hero, what=name_of(card))


_FROM: Final = Param("term", "origin", "from", True, ("card_place",), tuple(PLACES))
_TO: Final = Param("term", "place", "to", False, ("card_place",), (*PLACES, DISCARD))

MOVE_CARD: Final = Action(
    "card",
    RULE,
    _move,
    params=(CARD, _FROM, _TO),
    check=_check_move,
    timing=ANY_TIME,
    orders=blank_order,
    applies=hand.holds_cards,
    quiet=True,
    aside=True,
)
TAKE_CARD: Final = replace(
    MOVE_CARD,
    id="take_card",
    perform=_take,
    params=(
        Param("term", "which", "", True, ("suit", "card"), (*SUITS, *CARD.choices)),
        replace(_TO, optional=True, choices=("hand", "crystallised")),
    ),
    check=_check_take,
)
