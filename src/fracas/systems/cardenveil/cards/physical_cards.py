"""Playing with a real deck: the GM names the next cards drawn, or a whole hand."""

from typing import Final

from fracas.kit import (
    BY_GM,
    NOBODY,
    TARGET,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Refusal,
)
from fracas.systems.cardenveil.cards import deck, hand
from fracas.systems.cardenveil.cards.card import (
    IN_HAND,
    is_copy,
    is_real,
    name_of,
    spelled,
)
from fracas.systems.cardenveil.cards.deck import DECKS, NAMED, RULE, pile
from fracas.systems.cardenveil.cards.hand import HAND
from fracas.systems.cardenveil.cards.parameters import cards_param


def _check_named(fight: Fight, order: Order) -> Refusal | None:
    holder, names = order.target, order.terms("cards")
    if holder is not NOBODY and len(names) > holder.stat(HAND):
        return Refusal("hand_size", RULE, holder, amount=holder.stat(HAND), firm=True)
    held = [card for other in fight.fighters if other is not holder for card in other.cards]
    out = [name_of(c) for c in held + fight.piles.get(NAMED, []) if is_real(c) and not is_copy(c)]
    for name in names:
        if out.count(name) + names.count(name) > DECKS:
            return Refusal("no_such_copy", RULE, amount=DECKS, what=name, firm=True)
    return None if holder is NOBODY else hand.room_refusal(holder, len(names) - _in_hand(holder))


def _in_hand(hero: Fighter) -> int:
    return len(hand.cards_in(hero, (IN_HAND,)))


def _name_next(ctx: Context, order: Order) -> None:
    for name in order.terms("cards"):
        card = deck.claim(ctx, name)
        pile(ctx.fight, NAMED).append(card)


def _set_hand(ctx: Context, order: Order) -> None:
    hero = order.target
    hand.spend(ctx, hero, tuple(hand.cards_in(hero, (IN_HAND,))))
    named = tuple([deck.claim(ctx, name) for name in order.terms("cards")])
    hero.cards += named
    ctx.emit("holds", RULE, hero, what=spelled(named))


NAMING_ACTIONS: Final = (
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
)
