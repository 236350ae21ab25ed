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
from fracas.systems.cardenveil.cards import deck
from fracas.systems.cardenveil.cards.deck import (
    DECKS,
    DISCARDS,
    HAND,
    NAMED,
    NAMES,
    REAL,
    RULE,
    name_of,
    pile,
)

PRIVATE_EVENTS: Final = ("draws", "discards", "discards_instead", "will_discard", "holds")


def _check_named(fight: Fight, order: Order) -> Refusal | None:
    holder, names = order.target, order.terms("cards")
    if holder is not NOBODY and len(names) > holder.stat(HAND):
        return Refusal("hand_size", RULE, holder, amount=holder.stat(HAND), firm=True)
    held = [card for other in fight.fighters if other is not holder for card in other.cards]
    out = [name_of(card) for card in held + fight.piles.get(NAMED, []) if card >= REAL]
    for name in names:
        if out.count(name) + names.count(name) > DECKS:
            return Refusal("no_such_copy", RULE, amount=DECKS, what=name, firm=True)
    return None


def _name_next(ctx: Context, order: Order) -> None:
    for name in order.terms("cards"):
        card = deck.claim(ctx, name)
        pile(ctx.fight, NAMED).append(card)


def _set_hand(ctx: Context, order: Order) -> None:
    hero = order.target
    deck.spend(ctx.fight, hero, hero.cards)
    hero.cards = tuple([deck.claim(ctx, name) for name in order.terms("cards")])
    ctx.emit("holds", RULE, hero, what=deck.spelled(hero.cards))


def _check_discard(fight: Fight, order: Order) -> Refusal | None:
    if order.actor is NOBODY:
        return Refusal("needs_holder", RULE, firm=True)
    if deck.find(order.actor.cards, order.terms("card")) is None:
        return Refusal("not_in_hand", RULE, order.actor, what=order.word("card"), firm=True)
    return None


def _choose_discard(ctx: Context, order: Order) -> None:
    """In place of this turn's discard if that is still possible, else for the next one."""
    fight, hero, named = ctx.fight, order.actor, order.terms("card")
    shed, older = fight.piles.get(deck.shed_by(hero)), deck.find(hero.cards[:-1], named)
    if shed and older and shed[0] % REAL in pile(fight, DISCARDS):
        pile(fight, DISCARDS).remove(shed[0] % REAL)
        hero.cards = (shed[0], *hero.cards)
        deck.discard(fight, hero, older[0])
        fight.piles[deck.shed_by(hero)] = list(older)
        ctx.emit("discards_instead", RULE, hero, what=named[0])
    else:
        fight.piles[deck.spared_by(hero)] = list(deck.find(hero.cards, named) or ())
        ctx.emit("will_discard", RULE, hero, what=named[0])


def _discard_orders(action: Action, fight: Fight, hero: Fighter) -> list[Order]:
    orders = [Order(action, hero) for _ in hero.cards]
    for order, card in zip(orders, hero.cards, strict=True):
        order.words = {"card": name_of(card)}
    return orders


def _holds_cards(fight: Fight, fighter: Fighter) -> bool:
    return bool(fighter.cards)


def cards_param(name: str, marker: str = "", optional: bool = False) -> Param:
    return Param("terms", name, marker, optional, ("card",), NAMES)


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
        params=(Param("term", "card", groups=("card",), choices=NAMES),),
        check=_check_discard,
        timing=ANY_TIME,
        orders=_discard_orders,
        applies=_holds_cards,
        quiet=True,
        aside=True,
    ),
)
