"""Paying for an ability with cards."""

from typing import Final

from fracas.kit import Ability, Context, Order, Param, Question, Refusal, Use
from fracas.systems.cardenveil.cards import hand, totems
from fracas.systems.cardenveil.cards.card import (
    face_of,
    is_blocked,
    is_stored,
    rank_of,
    spelled,
)
from fracas.systems.cardenveil.cards.parameters import cards_param
from fracas.systems.cardenveil.cards.prices import CHANGE, RULE, CardCost, card_cost_of, price
from fracas.systems.cardenveil.creatures import races

PAYING: Final = "paying"
PAYING_PARAM: Final = cards_param(PAYING, PAYING, True)
DERIVED: Final = "derived"
DERIVE_RULE: Final = "cardenveil.derive"
DERIVED_PARAM: Final = Param("term", DERIVED, DERIVED, True, ("factor",), ("1.5", "2", "2.5", "3"))


def _suffices(card_cost: CardCost, paid: tuple[int, ...], cost: int) -> bool:
    """Even what costs nothing takes a card."""
    return card_cost.worth(paid) >= max(1, cost)


def _cheapest(held: tuple[int, ...], card_cost: CardCost, cost: int) -> tuple[int, ...]:
    """From the hand if it can: the cards that overpay least, then the fewest, then the lowest."""

    def waste(indices: list[int]) -> tuple[int, int, int, int, list[int]]:
        cards = tuple([held[index] for index in indices])
        stored, ranks = sum(is_stored(c) for c in cards), sum(rank_of(c) for c in cards)
        return (stored, card_cost.worth(cards), len(cards), ranks, indices[::-1])

    enough: list[list[int]] = []
    short: dict[int, list[int]] = {0: []}  # the least wasteful way to each total under the cost
    for index, card in enumerate(held):
        if is_blocked(card):
            continue
        for before, indices in short.copy().items():
            total, more = before + card_cost.worth_of(card), [*indices, index]
            if total >= cost:
                enough.append(more)
            elif total not in short or waste(more) < waste(short[total]):
                short[total] = more
    return tuple([held[index] for index in min(enough, key=waste)]) if enough else ()


def _cost(order: Order, card_cost: CardCost) -> int:
    cost = price(order.actor, card_cost)
    return int(cost * float(order.word(DERIVED))) if DERIVED in order.words else cost


def _named(order: Order) -> tuple[int, ...]:
    return hand.find(order.actor, order.terms(PAYING), hand.SPENDABLE)


def price_refusal(order: Order, ability: Ability) -> Refusal | None:
    user, names, card_cost = order.actor, order.terms(PAYING), card_cost_of(ability)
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
    user, card_cost = use.user, card_cost_of(use.ability)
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
    card_cost = card_cost_of(use.ability)
    if card_cost.blocks and use.card >= 0:
        totems.after_use(ctx, use, card_cost)
    elif use.ability.concentration:
        totems.free_finished(ctx)
    if DERIVED in use.order.words:
        ctx.refer(Question(DERIVED, DERIVE_RULE, use.user, what=use.ability.name))
