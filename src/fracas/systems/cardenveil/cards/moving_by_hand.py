"""Moving one's cards by hand, at any moment and at no price, so that any totem can be refereed."""

from dataclasses import replace
from typing import Final

from fracas.kit import ANY_TIME, NOBODY, Action, Context, Fight, Order, Param, Refusal
from fracas.systems.cardenveil.cards import deck, holding, totems
from fracas.systems.cardenveil.cards.card import (
    CRYSTALLISED,
    IN_HAND,
    IN_SLOT,
    PLACES,
    SUITS,
    name_of,
    place_of,
    placed,
)
from fracas.systems.cardenveil.cards.commands import CARD, left_blank
from fracas.systems.cardenveil.cards.totems import RULE

DISCARD: Final = "discard"


def _origins(order: Order) -> tuple[int, ...]:
    if "origin" in order.words:
        return (PLACES[order.word("origin")],)
    goal = PLACES.get(order.word("place"))
    return tuple([place for place in holding.ANYWHERE if place != goal])


def _check_move(fight: Fight, order: Order) -> Refusal | None:
    hero = order.actor
    if hero is NOBODY:
        return Refusal("needs_holder", RULE, firm=True)
    if order.word("origin") == order.word("place"):
        return Refusal(
            f"card_{order.word('place')}", RULE, hero, what=order.word("card"), firm=True
        )
    return holding.lack(hero, order.terms("card"), _origins(order), RULE)


def _move(ctx: Context, order: Order) -> None:
    hero, place = order.actor, order.word("place")
    card = holding.find(hero, order.terms("card"), _origins(order))[0]
    ctx.emit(f"card_to_{place}", RULE, hero, what=name_of(card))
    slots = holding.at(hero, (IN_SLOT,))
    if place == DISCARD:
        holding.spend(ctx, hero, (card,))
    elif PLACES[place] == IN_SLOT and slots and place_of(card) == IN_HAND:
        _swap(ctx, order, card, slots[0])
    else:
        holding.move(ctx, hero, card, PLACES[place])
    totems.review(ctx)


def _swap(ctx: Context, order: Order, card: int, stored: int) -> None:
    """The slot stays open. With several, swapping again reaches the next."""
    hero = order.actor
    holding.remove(hero, stored)
    hero.cards += (placed(stored, IN_HAND),)
    holding.move(ctx, hero, card, IN_SLOT)
    ctx.emit("card_to_hand", holding.SLOT_RULE, hero, what=name_of(stored))


def _check_take(fight: Fight, order: Order) -> Refusal | None:
    if order.actor is NOBODY:
        return Refusal("needs_holder", RULE, firm=True)
    return holding.room_refusal(order.actor)


def _take(ctx: Context, order: Order) -> None:
    hero, which = order.actor, order.word("which")
    card = deck.claim(ctx, which) if which in CARD.choices else deck.next_card(ctx, hero, which)
    holding.settle_discard(ctx.fight, hero)
    if card == deck.NO_CARD:
        ctx.emit("nothing_to_draw", deck.RULE, hero)
    elif PLACES.get(order.word("place")) == CRYSTALLISED:
        holding.crystallise(ctx, hero, card, holding.CRYSTAL_RULE)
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
    orders=left_blank,
    applies=holding.holds_cards,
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
