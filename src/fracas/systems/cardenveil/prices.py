"""What an ability costs in cards, and Channelling, which lowers it."""

from typing import Final

from fracas.kit import (
    Ability,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Refusal,
    Use,
    afflict,
)
from fracas.systems.cardenveil import cards
from fracas.systems.cardenveil.budget import BONUS_ACTION
from fracas.systems.cardenveil.marks import CHANNELLING, forget
from fracas.systems.cardenveil.stats import AVERAGE, SPIRIT, STATS, fatigue_penalty, modifier
from fracas.systems.cardenveil.weapons import CATALYST, held_with

RULE: Final = "cardenveil.ability-cost"
CARD_COST: Final = "card_cost"  # in `Ability.numbers`
SUIT_BONUS: Final = "suit_bonus"  # in `Weapon.numbers`
PAYING: Final = "paying"


def stat_of(ability: Ability) -> str:
    return next((tag for tag in ability.tags if tag in STATS), "")


def suit_of(ability: Ability) -> str:
    return next((tag for tag in ability.tags if tag in cards.SUITS), "")


def takes_cards(user: Fighter, ability: Ability) -> bool:
    return CARD_COST in ability.numbers and user.stat(cards.HAND) > 0


def _discount(user: Fighter, suit: str) -> int:
    if not user.has(CHANNELLING):
        return 0
    bonuses = [weapon.numbers.get(SUIT_BONUS, 0) for weapon in user.held if suit in weapon.tags]
    return max(0, modifier(user, SPIRIT) + max(bonuses)) if bonuses else 0


def price(user: Fighter, ability: Ability) -> int:
    talent = user.stat(stat_of(ability)) - AVERAGE
    cost = ability.numbers[CARD_COST] - talent + fatigue_penalty(user)
    return max(0, cost - _discount(user, suit_of(ability)))


def _worth_of(card: int, suit: str) -> int:
    """A card of another suit counts as a 1."""
    return cards.rank_of(card) if cards.suit_of(card) == suit else 1


def worth(paid: tuple[int, ...], suit: str) -> int:
    return sum(_worth_of(card, suit) for card in paid)


def cheapest(user: Fighter, ability: Ability) -> tuple[int, ...]:
    """The cards that overpay least, then the fewest, then the lowest. None if none suffice."""
    hand, cost, suit = user.cards, price(user, ability), suit_of(ability)
    best, least = 0, (0, 0, 0)
    for chosen in range(1, 1 << len(hand)):
        total = count = ranks = 0
        for place, card in enumerate(hand):
            if chosen >> place & 1:
                total += _worth_of(card, suit)
                count, ranks = count + 1, ranks + cards.rank_of(card)
        if total >= cost and (not best or (total, count, ranks) < least):
            best, least = chosen, (total, count, ranks)
    return tuple([card for place, card in enumerate(hand) if best >> place & 1])


def _payment(order: Order, ability: Ability) -> tuple[int, ...]:
    if PAYING in order.words:
        return cards.find(order.actor.cards, order.terms(PAYING)) or ()
    return cheapest(order.actor, ability)


def price_refusal(order: Order, ability: Ability) -> Refusal | None:
    user, named = order.actor, PAYING in order.words
    if not takes_cards(user, ability):
        return (
            Refusal("takes_no_cards", RULE, user, what=ability.name, firm=True) if named else None
        )
    paid, cost, suit = _payment(order, ability), price(user, ability), suit_of(ability)
    if named and not paid:
        return Refusal("not_in_hand", RULE, user, what=" ".join(order.terms(PAYING)), firm=True)
    if not paid or worth(paid, suit) < cost:
        return Refusal("cards_too_low", RULE, user, amount=max(1, cost), what=suit)
    return None


def pay_cards(ctx: Context, use: Use) -> None:
    """What is overpaid raises the DC."""
    user, ability = use.user, use.ability
    paid = _payment(use.order, ability) if takes_cards(user, ability) else ()
    if paid:
        cost = price(user, ability)
        use.difficulty += max(0, worth(paid, suit_of(ability)) - cost)
        cards.discard(ctx.fight, user, paid)
        ctx.emit("pays", RULE, user, amount=cost, what=cards.spelled(paid))


def _holds_catalyst(fight: Fight, fighter: Fighter) -> bool:
    return held_with(fighter, CATALYST) is not None


def _can_channel(fight: Fight, fighter: Fighter) -> Refusal | None:
    if _holds_catalyst(fight, fighter):
        return None
    return Refusal("needs_catalyst", CHANNELLING.rule, fighter, firm=True)


def _channel(ctx: Context, order: Order) -> None:
    """Every catalyst in hand at once. The aura is of the first one's damage type."""
    actor = order.actor
    catalyst = held_with(actor, CATALYST) or actor.weapon
    forget(actor, CHANNELLING)
    afflict(ctx, actor, Effect(CHANNELLING, ends=(ctx.fight.round_end(1),), note=catalyst.type))


CHANNEL: Final = Action(
    "channel", CHANNELLING.rule, _channel, BONUS_ACTION, ready=_can_channel, applies=_holds_catalyst
)
