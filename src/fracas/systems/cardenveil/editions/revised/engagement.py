"""Engagement: the modifier a second time, for a disadvantage and a turn spent exposed."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    MARK,
    NOBODY,
    OPPORTUNITY,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Order,
    Refusal,
    Tally,
    add_effect,
)
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.conditions.definitions import EXPOSED
from fracas.systems.cardenveil.conditions.marks import BOOKKEEPING, drop_mark
from fracas.systems.cardenveil.creatures.stats import modifier
from fracas.systems.cardenveil.editions.revised.hybrid_weapons import HYBRID, HYBRID_STATS
from fracas.systems.cardenveil.weapons.properties import FINESSE

RULE: Final = "cardenveil.engagement"
ENGAGEMENT: Final = "engagement"

# Declared ahead, for an attack that no `attack` command makes: a reaction's, or an ability's.
ENGAGING: Final = Condition("engaging", RULE, (), frozenset({BOOKKEEPING}), MARK, False)


def _is_declared(swing: Swing) -> bool:
    with_weapon = swing.use is None or swing.use.ability.rides
    return with_weapon and not swing.weapon.ranged and swing.attacker.has(ENGAGING)


def add_engagement(tally: Tally, swing: Swing) -> None:
    attacker, weapon = swing.attacker, swing.weapon
    swing.engaged = swing.engaged or _is_declared(swing)
    if not swing.engaged:
        return
    drop_mark(attacker, ENGAGING)
    if HYBRID in weapon.properties:
        bonus = sum([max(0, modifier(attacker, stat)) for stat in HYBRID_STATS])
    else:
        bonus = modifier(attacker, weapon.stat) if weapon.stat else 0
    tally.add(bonus, ENGAGEMENT, RULE)
    tally.favour(-1, ENGAGEMENT, RULE)


def expose(ctx: Context, swing: Swing) -> None:
    attacker = swing.attacker
    if swing.engaged and FINESSE not in swing.weapon.properties and attacker.alive:
        ends = ctx.game.duration(ctx.fight, attacker, attacker, 1)
        ctx.game.inflict(ctx, attacker, Effect(EXPOSED, attacker.id, ends))


def _check_engage(fight: Fight, order: Order) -> Refusal | None:
    actor = order.actor
    if actor is NOBODY:
        return Refusal("who_engages", RULE, firm=True)
    return Refusal("already_engaging", RULE, actor, firm=True) if actor.has(ENGAGING) else None


def _engage(ctx: Context, order: Order) -> None:
    add_effect(ctx, order.actor, Effect(ENGAGING, ends=(ctx.fight.round_end(),)))


ENGAGE: Final = Action(
    "engage",
    RULE,
    _engage,
    check=_check_engage,
    timing=ANY_TIME,
    quiet=True,
    aside=True,
    in_camp=False,
    precedes=OPPORTUNITY,
)
