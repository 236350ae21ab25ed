"""Aspects: a card given up to help a skill roll, or drawn against it."""

from typing import Final

from fracas.kit import NOBODY, Context, Fight, Order, Param, Question, Refusal
from fracas.systems.cardenveil.cards import deck, hand
from fracas.systems.cardenveil.cards.card import NAMES, NO_CARD, is_red, name_of, rank_of

RULE: Final = "cardenveil.aspect"
ASPECT: Final = "aspect"
ADVERSE: Final = "adverse"
_SETBACK: Final = "setback"

PARAMS: Final = (
    Param("term", ASPECT, ASPECT, True, ("card",), NAMES),
    Param("flag", ADVERSE, ADVERSE, optional=True),
)


def aspect_refusal(fight: Fight, order: Order) -> Refusal | None:
    hero = order.actor
    if ADVERSE in order.words and not hand.holds_cards(fight, hero):
        return Refusal("empty_hand", RULE, hero, firm=True)
    if ASPECT in order.words:
        return hand.missing_card_refusal(hero, order.terms(ASPECT), hand.SPENDABLE, RULE)
    return hand.room_refusal(hero) if ADVERSE in order.words else None


def play(ctx: Context, order: Order) -> int:
    """What the order's aspects add to its roll."""
    hero, bonus = order.actor, 0
    for card in hand.find(hero, order.terms(ASPECT), hand.SPENDABLE):
        bonus += rank_of(card) // (2 if is_red(card) else 1)
        ctx.emit("plays_aspect", RULE, hero, what=name_of(card))
        hand.spend(ctx, hero, (card,))
    return bonus - _turn_against(ctx, order) if ADVERSE in order.words else bonus


def _turn_against(ctx: Context, order: Order) -> int:
    hero = order.actor
    card = deck.next_card(ctx, hero)
    if card == NO_CARD:
        return 0
    hand.crystallise(ctx, hero, card, RULE)
    question = Question(ADVERSE, RULE, hero, amount=rank_of(card))
    if ctx.ask(NOBODY, question, ("subtract", _SETBACK)) != _SETBACK:
        return rank_of(card)
    ctx.refer(Question(_SETBACK, RULE, hero))
    return 0
