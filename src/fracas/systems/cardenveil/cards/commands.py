"""Naming real cards, and choosing one's discard."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    BY_GM,
    NOBODY,
    TARGET,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
)
from fracas.systems.cardenveil.cards import deck, drawing, holding
from fracas.systems.cardenveil.cards.card import (
    IN_HAND,
    NAMES,
    face_of,
    is_copy,
    is_real,
    name_of,
    spelled,
)
from fracas.systems.cardenveil.cards.deck import DECKS, DISCARDS, NAMED, RULE, pile
from fracas.systems.cardenveil.cards.holding import HAND

# Told only to the holder's player and the GM.
PRIVATE_EVENTS: Final = (
    "draws", "discards", "discards_instead", "will_discard", "holds", "crystallises",
    "card_to_hand", "card_to_slot", "card_to_blocked", "card_to_crystallised", "card_to_discard",
    "card_traded", "card_split",
)  # fmt: skip

CARD: Final = Param("term", "card", groups=("card",), choices=NAMES)


def cards_param(name: str, marker: str = "", optional: bool = False) -> Param:
    return Param("terms", name, marker, optional, ("card",), NAMES)


def left_blank(action: Action, fight: Fight, hero: Fighter) -> list[Order]:
    """One offer for its player to fill in, rather than one for each card, place and ally."""
    return [Order(action, hero)]


def _check_named(fight: Fight, order: Order) -> Refusal | None:
    holder, names = order.target, order.terms("cards")
    if holder is not NOBODY and len(names) > holder.stat(HAND):
        return Refusal("hand_size", RULE, holder, amount=holder.stat(HAND), firm=True)
    held = [card for other in fight.fighters if other is not holder for card in other.cards]
    out = [name_of(c) for c in held + fight.piles.get(NAMED, []) if is_real(c) and not is_copy(c)]
    for name in names:
        if out.count(name) + names.count(name) > DECKS:
            return Refusal("no_such_copy", RULE, amount=DECKS, what=name, firm=True)
    return None if holder is NOBODY else holding.room_refusal(holder, len(names) - _in_hand(holder))


def _in_hand(hero: Fighter) -> int:
    return len(holding.at(hero, (IN_HAND,)))


def _name_next(ctx: Context, order: Order) -> None:
    for name in order.terms("cards"):
        card = deck.claim(ctx, name)
        pile(ctx.fight, NAMED).append(card)


def _set_hand(ctx: Context, order: Order) -> None:
    hero = order.target
    holding.spend(ctx, hero, tuple(holding.at(hero, (IN_HAND,))))
    named = tuple([deck.claim(ctx, name) for name in order.terms("cards")])
    hero.cards += named
    ctx.emit("holds", RULE, hero, what=spelled(named))


def _check_discard(fight: Fight, order: Order) -> Refusal | None:
    if order.actor is NOBODY:
        return Refusal("needs_holder", RULE, firm=True)
    return holding.lack(order.actor, order.terms("card"), (IN_HAND,), RULE)


def _can_take_back(fight: Fight, card: int) -> bool:
    return is_copy(card) or face_of(card) in pile(fight, DISCARDS)


def _choose_discard(ctx: Context, order: Order) -> None:
    """In place of this turn's discard if that is still possible, else for the next one."""
    fight, hero, name = ctx.fight, order.actor, order.word("card")
    card = holding.find(hero, (name,), (IN_HAND,))[0]
    shed = fight.piles.get(holding.shed_by(hero))
    if shed and card in hero.cards[:-1] and _can_take_back(fight, shed[0]):
        kept = shed.pop(0)
        if not is_copy(kept):
            pile(fight, DISCARDS).remove(face_of(kept))
        holding.remove(hero, card)
        hero.cards = (kept, *hero.cards)
        deck.put_back(fight, card)
        shed.append(card)
        ctx.emit("discards_instead", RULE, hero, what=name)
    else:
        drawing.spare(fight, hero, card)
        ctx.emit("will_discard", RULE, hero, what=name)


def _discard_orders(action: Action, fight: Fight, hero: Fighter) -> list[Order]:
    orders = []
    for card in holding.at(hero, (IN_HAND,)):
        orders.append(Order(action, hero))
        orders[-1].words = {"card": name_of(card)}
    return orders


def _has_a_hand(fight: Fight, fighter: Fighter) -> bool:
    return _in_hand(fighter) > 0


CARD_ACTIONS: Final = (
    Action(
        "cards",
        RULE,
        _name_next,
        params=(cards_param("cards"),),
        check=_check_named,
        timing=BY_GM,
        aside=True,
    ),
    Action(
        "hand",
        RULE,
        _set_hand,
        params=(TARGET, cards_param("cards")),
        check=_check_named,
        timing=BY_GM,
    ),
    Action(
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
    ),
)
