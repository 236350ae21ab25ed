"""A shield only counts while it is raised. It can then block a blow, which wears it down."""

from typing import Final

from fracas.kit import (
    BY_ATTACK,
    BY_GM,
    INVISIBLE,
    MARK,
    REACTION,
    TARGET,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Harm,
    Order,
    Question,
    Refusal,
    Weapon,
    add_effect,
    cure,
    recover,
)
from fracas.systems.aubaine.attack.roll import UNSEEN
from fracas.systems.aubaine.conditions.definitions import AGONIE, BLINDED
from fracas.systems.aubaine.weapons.properties import DURABILITY, SHIELD, holds_two_handed

BLOCK: Final = "block"
RAISED: Final = Condition("shield_raised", "aubaine.shield-raise", kind=MARK, harmful=False)

_BLOCKING: Final = "aubaine.shield-block"
_BROKEN: Final = "aubaine.broken"


def has_shield(fight: Fight, fighter: Fighter) -> bool:
    return fighter.stat(SHIELD) > 0


def is_raised(bearer: Fighter) -> bool:
    return bearer.has(RAISED) and bearer.count(DURABILITY) > 0 and not holds_two_handed(bearer)


def lower_if_useless(ctx: Context, bearer: Fighter) -> None:
    """It is Broken, or has been put away for a two-handed weapon."""
    if bearer.has(RAISED) and not is_raised(bearer):
        cure(ctx, bearer, RAISED)


def broken_refusal(bearer: Fighter, weapon: Weapon) -> Refusal | None:
    """A Broken shield does not strike either."""
    broken = SHIELD in weapon.properties and not bearer.count(DURABILITY)
    return Refusal("shield_broken", _BROKEN, bearer) if broken else None


def _can_raise(fight: Fight, bearer: Fighter) -> Refusal | None:
    if not has_shield(fight, bearer) or holds_two_handed(bearer):
        return Refusal("no_shield_in_hand", RAISED.rule, bearer, firm=True)
    if not bearer.count(DURABILITY):
        return Refusal("shield_broken", _BROKEN, bearer, firm=True)
    return None


def _raise(ctx: Context, order: Order) -> None:
    bearer = order.actor
    add_effect(ctx, bearer, Effect(RAISED, bearer.id, (bearer.next_start(),)))


def after_block(ctx: Context, harm: Harm, amount: int) -> int:
    """What is left of a blow, once its target has had the chance to block it."""
    bearer = harm.target
    if amount <= 0 or not is_raised(bearer) or not _can_block(ctx.fight, bearer, harm):
        return amount
    name = "" if harm.weapon is None else harm.weapon.name
    if not ctx.accepts(
        bearer, Question(BLOCK, _BLOCKING, harm.source, bearer, amount, name), BLOCK
    ):
        return amount
    stopped = min(amount, bearer.count(DURABILITY))
    bearer.spend(REACTION)
    bearer.spend(DURABILITY, stopped)
    ctx.emit("blocks", _BLOCKING, bearer, harm.source, stopped)
    if not bearer.count(DURABILITY):
        ctx.emit("shield_breaks", _BROKEN, bearer)
        cure(ctx, bearer, RAISED)
    return amount - stopped


def _can_block(fight: Fight, bearer: Fighter, harm: Harm) -> bool:
    if harm.cause != BY_ATTACK or not bearer.alive or bearer.has(AGONIE):
        return False
    hidden = harm.weapon is not None and UNSEEN in harm.weapon.tags
    unseen = hidden or bearer.has(BLINDED) or harm.source.flagged(INVISIBLE) is not None
    return not unseen and fight.game.cost_refusal(fight, bearer, REACTION) is None


def _check_repair(fight: Fight, order: Order) -> Refusal | None:
    bearer = order.target
    if bearer.count(DURABILITY) >= bearer.stat(DURABILITY):
        return Refusal("nothing_to_repair", _BROKEN, bearer, firm=True)
    return None


def _repair(ctx: Context, order: Order) -> None:
    recover(ctx, order.target, DURABILITY, order.target.stat(DURABILITY), _BROKEN)


RAISE: Final = Action(
    "raise", RAISED.rule, _raise, "bonus_action", ready=_can_raise, applies=has_shield, quiet=True
)
REPAIR: Final = Action(
    "repair", _BROKEN, _repair, params=(TARGET,), check=_check_repair, timing=BY_GM
)
