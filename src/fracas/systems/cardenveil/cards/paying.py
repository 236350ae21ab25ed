"""Paying for an ability with cards."""

from typing import Final

from fracas.kit import Ability, Context, Order, Param, Question, Refusal, Use
from fracas.systems.cardenveil.cards import hand, totems
from fracas.systems.cardenveil.cards.card import (
    BLOCKED,
    IN_SLOT,
    face_of,
    place_of,
    rank_of,
    spelled,
)
from fracas.systems.cardenveil.cards.parameters import cards_param
from fracas.systems.cardenveil.cards.prices import CHANGE, RULE, TARIFFS, CardCost, price
from fracas.systems.cardenveil.creatures import races

PAYING: Final = "paying"
PAYING_PARAM: Final = cards_param(PAYING, PAYING, True)
DERIVED: Final = "derived"
DERIVE_RULE: Final = "cardenveil.derive"
DERIVED_PARAM: Final = Param("term", DERIVED, DERIVED, True, ("factor",), ("1.5", "2", "2.5", "3"))

# What a payment wastes, each outweighing any amount of those before it.
_A_RANK: Final = 1 << hand.MOST_CARDS  # below it, a bit for each card that is chosen
_A_CARD: Final = _A_RANK << 9
_A_POINT: Final = _A_CARD << 5
_A_KEEPSAKE: Final = _A_POINT << 9  # a card from a slot, or a crystallised one


def _suffices(card_cost: CardCost, paid: tuple[int, ...], cost: int) -> bool:
    """Even what costs nothing takes a card."""
    return card_cost.worth(paid) >= max(1, cost)


def _cheapest(held: tuple[int, ...], card_cost: CardCost, cost: int) -> tuple[int, ...]:
    """From the hand if it can: the cards that overpay least, then the fewest, then the lowest."""
    best, short = 0, {0: 0}  # the least waste that reaches each total under the cost
    for index, card in enumerate(held):
        if place_of(card) == BLOCKED:
            continue
        worth = card_cost.worth_of(card)
        waste = (1 << index) + rank_of(card) * _A_RANK + _A_CARD + worth * _A_POINT
        if card >= IN_SLOT:
            waste += _A_KEEPSAKE
        for total, before in short.copy().items():
            if total + worth >= cost:
                best = min(best, before + waste) if best else before + waste
            elif before + waste < short.get(total + worth, before + waste + 1):
                short[total + worth] = before + waste
    return tuple([card for index, card in enumerate(held) if best >> index & 1])


def _cost(order: Order, card_cost: CardCost) -> int:
    cost = price(order.actor, card_cost)
    return int(cost * float(order.word(DERIVED))) if DERIVED in order.words else cost


def _named(order: Order) -> tuple[int, ...]:
    return hand.find(order.actor, order.terms(PAYING), hand.SPENDABLE)


def price_refusal(order: Order, ability: Ability) -> Refusal | None:
    user, names, card_cost = order.actor, order.terms(PAYING), TARIFFS.of(ability)
    if card_cost.unprepared:
        return Refusal("unprepared", "cardenveil.prepared", user, what=ability.name)
    if card_cost.takes_card:
        return totems.card_refusal(order, card_cost, names)
    if not card_cost.applies_to(user):
        unasked = Refusal("takes_no_cards", RULE, user, what=ability.name, firm=True)
        return unasked if names else None
    if (
        names
        and (refused := hand.missing_card_refusal(user, names, hand.SPENDABLE, RULE)) is not None
    ):
        return refused
    cost = _cost(order, card_cost)
    if not _suffices(card_cost, _named(order) if names else user.cards, cost):
        return Refusal("cards_too_low", RULE, user, amount=max(1, cost), what=card_cost.suit)
    return None


def pay_cards(ctx: Context, use: Use) -> None:
    """What is overpaid raises the DC."""
    user, card_cost = use.user, TARIFFS.of(use.ability)
    if card_cost.takes_card:
        totems.pay(ctx, use, card_cost, use.order.terms(PAYING))
    if not card_cost.applies_to(user):
        return
    cost = _cost(use.order, card_cost)
    paid = (
        _named(use.order) if PAYING in use.order.words else _cheapest(user.cards, card_cost, cost)
    )
    if paid:
        overpaid = max(0, card_cost.worth(paid) - cost)
        use.difficulty += overpaid
        use.card = face_of(max(paid, key=card_cost.worth_of))
        if user.flagged(races.KEEPS_CHANGE) is not None:
            user.counters[CHANGE] = overpaid
        ctx.spent(user, "cards", len(paid))
        ctx.emit("pays", RULE, user, amount=cost, what=spelled(paid))
        hand.spend(ctx, user, paid)


def after_use(ctx: Context, use: Use) -> None:
    card_cost = TARIFFS.of(use.ability)
    if card_cost.blocks and use.card >= 0:
        totems.after_use(ctx, use, card_cost)
    elif use.ability.concentration:
        totems.free_finished(ctx)
    if DERIVED in use.order.words:
        ctx.refer(Question(DERIVED, DERIVE_RULE, use.user, what=use.ability.name))
