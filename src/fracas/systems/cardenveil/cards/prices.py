"""What an ability costs in cards, and Channelling, which lowers it."""

from typing import Final, final

from mypy_extensions import i64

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
from fracas.systems.cardenveil.budget import BONUS_ACTION
from fracas.systems.cardenveil.cards import deck
from fracas.systems.cardenveil.hands import held_with
from fracas.systems.cardenveil.marks import CHANNELLING, forget
from fracas.systems.cardenveil.memo import Memo
from fracas.systems.cardenveil.stats import (
    AVERAGE,
    SPIRIT,
    STATS,
    fatigue_penalty,
    modifier,
    stated,
)
from fracas.systems.cardenveil.weapons import CATALYST

RULE: Final = "cardenveil.ability-cost"
# Keys of `Ability.numbers`.
CARD_COST: Final = "card_cost"
STAT_REDUCTION: Final = "stat_reduction"  # stated, in place of the stat's points above 10
REDUCTION: Final = "cost_reduction"  # mastery, awakening and perfection together

# Tags of an ability.
UNPREPARED: Final = "unprepared"
TOTEM: Final = "totem"

SUIT_BONUS: Final = "suit_bonus"  # in `Weapon.numbers`
PAYING: Final = "paying"

# What a payment wastes: a point overpaid outweighs any cards, and a card any ranks.
_A_POINT: Final = 1 << 20
_A_CARD: Final = 1 << 10


@final
class Tariff:
    """What an ability asks of anyone who holds cards."""

    def __init__(self, ability: Ability) -> None:
        self.stat = next((tag for tag in ability.tags if tag in STATS), "")
        self.suit = next((tag for tag in ability.tags if tag in deck.SUITS), "")
        self.unprepared = UNPREPARED in ability.tags
        self.priced = CARD_COST in ability.numbers
        self.cost = ability.numbers.get(CARD_COST, 0) - ability.numbers.get(REDUCTION, 0)
        self.talent = ability.numbers.get(STAT_REDUCTION)
        # A card of another suit counts as a 1.
        self.worths = [
            deck.rank_of(card) if deck.suit_of(card) == self.suit else 1 for card in deck.CARDS
        ]

    def applies_to(self, user: Fighter) -> bool:
        return self.priced and (bool(user.cards) or user.stat(deck.HAND) > 0)

    def worth(self, paid: tuple[int, ...]) -> int:
        total: i64 = 0
        for card in paid:
            total += self.worths[card]
        return total


TARIFFS: Final = Memo(Tariff)


def _discount(user: Fighter, suit: str) -> int:
    """Channelling, with the best catalyst of that suit."""
    discount = 0
    if user.has(CHANNELLING):
        own = user.sheet.stats.get(stated("channelling"), modifier(user, SPIRIT))
        for weapon in user.held:
            if suit in weapon.tags:
                discount = max(discount, own + weapon.numbers.get(SUIT_BONUS, 0))
    return discount


def price(user: Fighter, tariff: Tariff) -> int:
    talent = user.stat(tariff.stat) - AVERAGE if tariff.talent is None else tariff.talent
    return max(0, tariff.cost - talent + fatigue_penalty(user) - _discount(user, tariff.suit))


def _suffices(user: Fighter, tariff: Tariff, paid: tuple[int, ...]) -> bool:
    """Even what costs nothing takes a card."""
    return bool(paid) and tariff.worth(paid) >= price(user, tariff)


def can_afford(user: Fighter, ability: Ability) -> bool:
    tariff = TARIFFS.of(ability)
    if tariff.unprepared:
        return False
    return not tariff.applies_to(user) or _suffices(user, tariff, user.cards)


def _cheapest(hand: tuple[int, ...], tariff: Tariff, cost: int) -> tuple[int, ...]:
    """The cards that overpay least, then the fewest, then the lowest. None if none suffice."""
    best: i64 = 0  # a bit for each card of the hand
    least: i64 = 0
    for chosen in range(i64(1), i64(1) << len(hand)):
        total: i64 = 0
        waste: i64 = 0
        for place in range(i64(len(hand))):
            if chosen >> place & 1:
                total += tariff.worths[hand[place]]
                waste += _A_CARD + deck.rank_of(hand[place])
        waste += total * _A_POINT
        if total >= cost and (not best or waste < least):
            best, least = chosen, waste
    return tuple([card for n, card in enumerate(hand) if best >> n & 1])


def _offered(order: Order) -> tuple[int, ...]:
    """The cards that it names; none if it lacks any of them."""
    return deck.find(order.actor.cards, order.terms(PAYING)) or ()


def price_refusal(order: Order, ability: Ability) -> Refusal | None:
    user, named, tariff = order.actor, PAYING in order.words, TARIFFS.of(ability)
    if tariff.unprepared:
        return Refusal("unprepared", "cardenveil.prepared", user, what=ability.name)
    if not tariff.applies_to(user):
        return (
            Refusal("takes_no_cards", RULE, user, what=ability.name, firm=True) if named else None
        )
    offered = _offered(order) if named else user.cards
    if named and not offered:
        return Refusal("not_in_hand", RULE, user, what=" ".join(order.terms(PAYING)), firm=True)
    if not _suffices(user, tariff, offered):
        cost = max(1, price(user, tariff))
        return Refusal("cards_too_low", RULE, user, amount=cost, what=tariff.suit)
    return None


def pay_cards(ctx: Context, use: Use) -> None:
    """What is overpaid raises the DC."""
    user, tariff = use.user, TARIFFS.of(use.ability)
    if not tariff.applies_to(user):
        return
    cost = price(user, tariff)
    paid = _offered(use.order) if PAYING in use.order.words else _cheapest(user.cards, tariff, cost)
    if paid:
        use.difficulty += max(0, tariff.worth(paid) - cost)
        deck.spend(ctx.fight, user, paid)
        ctx.spent(user, "cards", len(paid))
        ctx.emit("pays", RULE, user, amount=cost, what=deck.spelled(paid))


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
