"""Paying for an ability with cards."""

from typing import Final

from fracas.kit import Ability, Context, Fighter, Order, Param, Question, Refusal, Use
from fracas.systems.cardenveil.cards import holding, totems
from fracas.systems.cardenveil.cards.card import (
    BLOCKED,
    IN_SLOT,
    face_of,
    place_of,
    rank_of,
    spelled,
)
from fracas.systems.cardenveil.cards.commands import cards_param
from fracas.systems.cardenveil.cards.prices import CHANGE, RULE, TARIFFS, Tariff, price
from fracas.systems.cardenveil.creatures import races

PAYING: Final = "paying"
PAYING_PARAM: Final = cards_param(PAYING, PAYING, True)
DERIVED: Final = "derived"
DERIVE_RULE: Final = "cardenveil.derive"
DERIVED_PARAM: Final = Param("term", DERIVED, DERIVED, True, ("factor",), ("1.5", "2", "2.5", "3"))

# What a payment wastes, each outweighing any amount of those before it.
_A_RANK: Final = 1 << holding.MOST_CARDS  # below it, a bit for each card that is chosen
_A_CARD: Final = _A_RANK << 9
_A_POINT: Final = _A_CARD << 5
_A_KEEPSAKE: Final = _A_POINT << 9  # a card from a slot, or a crystallised one


def _suffices(tariff: Tariff, paid: tuple[int, ...], cost: int) -> bool:
    """Even what costs nothing takes a card."""
    return tariff.worth(paid) >= max(1, cost)


def can_afford(user: Fighter, ability: Ability) -> bool:
    tariff = TARIFFS.of(ability)
    if tariff.unprepared:
        return False
    if tariff.takes_card:
        return bool(totems.fitting(user, tariff))
    return not tariff.applies_to(user) or _suffices(tariff, user.cards, price(user, tariff))


def _cheapest(held: tuple[int, ...], tariff: Tariff, cost: int) -> tuple[int, ...]:
    """From the hand if it can: the cards that overpay least, then the fewest, then the lowest."""
    best, short = 0, {0: 0}  # the least waste that reaches each total under the cost
    for index, card in enumerate(held):
        if place_of(card) == BLOCKED:
            continue
        worth = tariff.worth_of(card)
        waste = (1 << index) + rank_of(card) * _A_RANK + _A_CARD + worth * _A_POINT
        if card >= IN_SLOT:
            waste += _A_KEEPSAKE
        for total, before in short.copy().items():
            if total + worth >= cost:
                best = min(best, before + waste) if best else before + waste
            elif before + waste < short.get(total + worth, before + waste + 1):
                short[total + worth] = before + waste
    return tuple([card for index, card in enumerate(held) if best >> index & 1])


def _cost(order: Order, tariff: Tariff) -> int:
    cost = price(order.actor, tariff)
    return int(cost * float(order.word(DERIVED))) if DERIVED in order.words else cost


def _named(order: Order) -> tuple[int, ...]:
    return holding.find(order.actor, order.terms(PAYING), holding.SPENDABLE)


def price_refusal(order: Order, ability: Ability) -> Refusal | None:
    user, names, tariff = order.actor, order.terms(PAYING), TARIFFS.of(ability)
    if tariff.unprepared:
        return Refusal("unprepared", "cardenveil.prepared", user, what=ability.name)
    if tariff.takes_card:
        return totems.card_refusal(order, tariff, names)
    if not tariff.applies_to(user):
        unasked = Refusal("takes_no_cards", RULE, user, what=ability.name, firm=True)
        return unasked if names else None
    if names and (refused := holding.lack(user, names, holding.SPENDABLE, RULE)) is not None:
        return refused
    cost = _cost(order, tariff)
    if not _suffices(tariff, _named(order) if names else user.cards, cost):
        return Refusal("cards_too_low", RULE, user, amount=max(1, cost), what=tariff.suit)
    return None


def pay_cards(ctx: Context, use: Use) -> None:
    """What is overpaid raises the DC."""
    user, tariff = use.user, TARIFFS.of(use.ability)
    if tariff.takes_card:
        totems.pay(ctx, use, tariff, use.order.terms(PAYING))
    if not tariff.applies_to(user):
        return
    cost = _cost(use.order, tariff)
    paid = _named(use.order) if PAYING in use.order.words else _cheapest(user.cards, tariff, cost)
    if paid:
        overpaid = max(0, tariff.worth(paid) - cost)
        use.difficulty += overpaid
        use.card = face_of(max(paid, key=tariff.worth_of))
        if user.flagged(races.KEEPS_CHANGE) is not None:
            user.counters[CHANGE] = overpaid
        ctx.spent(user, "cards", len(paid))
        ctx.emit("pays", RULE, user, amount=cost, what=spelled(paid))
        holding.spend(ctx, user, paid)


def after_use(ctx: Context, use: Use) -> None:
    tariff = TARIFFS.of(use.ability)
    if tariff.blocks and use.card >= 0:
        totems.after_use(ctx, use, tariff)
    elif use.ability.concentration:
        totems.review(ctx)
    if DERIVED in use.order.words:
        ctx.refer(Question(DERIVED, DERIVE_RULE, use.user, what=use.ability.name))
