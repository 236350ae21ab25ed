"""How a command names cards."""

from typing import Final

from fracas.kit import Action, Fight, Fighter, Order, Param, Refusal
from fracas.systems.cardenveil.cards import hand
from fracas.systems.cardenveil.cards.card import IN_HAND, NAMES

CARD: Final = Param("term", "card", groups=("card",), choices=NAMES)


def cards_param(name: str, marker: str = "", optional: bool = False) -> Param:
    return Param("terms", name, marker, optional, ("card",), NAMES)


def blank_order(action: Action, fight: Fight, hero: Fighter) -> list[Order]:
    """One offer for its player to fill in, rather than one for each card, place and ally."""
    return [Order(action, hero)]


def card_in_hand(order: Order) -> int:
    return hand.find(order.actor, order.terms("card"), (IN_HAND,))[0]


def check_card_in_hand(fight: Fight, order: Order) -> Refusal | None:
    return hand.missing_card_refusal(
        order.actor, order.terms("card"), (IN_HAND,), order.action.rule
    )
