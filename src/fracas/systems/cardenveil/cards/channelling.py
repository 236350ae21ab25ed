"""Channelling: a Bonus Action with a catalyst, which lowers the price of abilities."""

from typing import Final

from fracas.kit import Action, Context, Effect, Fight, Fighter, Order, Refusal, add_effect
from fracas.systems.cardenveil.conditions.marks import CHANNELLING, drop_mark
from fracas.systems.cardenveil.creatures.stats import SPIRIT, modifier, stated
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION
from fracas.systems.cardenveil.weapons.hands import held_with
from fracas.systems.cardenveil.weapons.properties import CATALYST

SUIT_BONUS: Final = "suit_bonus"  # in `Weapon.numbers`


def channelling_discount(user: Fighter, suit: str) -> int:
    """Channelling, with the best catalyst of that suit."""
    discount = 0
    if user.has(CHANNELLING):
        own = user.sheet.stats.get(stated("channelling"), modifier(user, SPIRIT))
        for weapon in user.held:
            if suit in weapon.tags:
                discount = max(discount, own + weapon.numbers.get(SUIT_BONUS, 0))
    return discount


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
    drop_mark(actor, CHANNELLING)
    add_effect(ctx, actor, Effect(CHANNELLING, ends=(ctx.fight.round_end(1),), note=catalyst.type))


CHANNEL: Final = Action(
    "channel", CHANNELLING.rule, _channel, BONUS_ACTION, ready=_can_channel, applies=_holds_catalyst
)
