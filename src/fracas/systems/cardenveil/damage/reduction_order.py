"""The order in which damage is reduced: resistance, then the parry, then Armour."""

from typing import Final

from fracas.kit import (
    BY_AREA,
    BY_ATTACK,
    DAMAGED,
    DOWN,
    QUICK,
    REACTION,
    TEMPORARY_HP,
    Context,
    Harm,
    Question,
    Tally,
    Weapon,
    damage_event,
    lose_hp,
    next_reaction,
)
from fracas.systems.cardenveil.conditions.marks import PARRYING
from fracas.systems.cardenveil.damage.armour import ARMOUR, armour_of
from fracas.systems.cardenveil.damage.damage_types import PSYCHIC, apply_side_effect
from fracas.systems.cardenveil.damage.element_combinations import combine
from fracas.systems.cardenveil.damage.elements import STATUSES, element_on
from fracas.systems.cardenveil.damage.resistances import add_resistance
from fracas.systems.cardenveil.fatigue import gain_fatigue
from fracas.systems.cardenveil.reactions import parry
from fracas.systems.cardenveil.reactions.parry import (
    PARRY,
    after_parry,
    parry_against,
    weapon_against,
)
from fracas.systems.cardenveil.reactions.precipitation import clash
from fracas.systems.cardenveil.turns.action_economy import pay
from fracas.systems.cardenveil.weapons.properties import pierces_defences

RULE: Final = "cardenveil.damage-order"

# What a parry made of some damage.
NOT_PARRIED: Final = 0
PARTLY_PARRIED: Final = 1
WHOLLY_PARRIED: Final = 2


def deal_damage(ctx: Context, harm: Harm) -> int:
    """Deal damage, and say how much of it was parried."""
    if not harm.target.alive:
        return NOT_PARRIED
    guard = _offer_parry(ctx, harm)
    target = harm.target
    parried = 0 if guard is None else parry_against(ctx, harm, guard)
    taken = ctx.tally(target, DAMAGED)
    parriable = _add_incoming(taken, harm)
    whole = taken.total
    taken.add(-min(parried, parriable), PARRY, parry.RULE)
    stopped = guard is not None and taken.total == 0
    if stopped and harm.cause == BY_ATTACK:
        _turn_into_miss(ctx, harm)
    if harm.cause <= BY_AREA and not pierces_defences(harm.weapon):
        before_parry = parried > 0 and ctx.fight.word("armour_cap") == "before_parry"
        cap = min(taken.total, (whole if before_parry else taken.total) // 2)
        taken.add(-min(armour_of(ctx, harm), cap), ARMOUR, RULE)
    _take(ctx, harm, taken.total, whole > 0 and (guard is None or parried < parriable))
    if guard is None:
        return NOT_PARRIED
    after_parry(ctx, harm, guard, stopped)
    return WHOLLY_PARRIED if stopped else PARTLY_PARRIED


def _turn_into_miss(ctx: Context, harm: Harm) -> None:
    """What the attacker's riders were to do once the blow had landed is called off."""
    ctx.emit("foiled", "cardenveil.feint", harm.source, harm.target)
    for event in (harm.event, ctx.attack):
        if event is not None and event.afterwards:
            kept = [later for later in event.afterwards if later[0].user is not harm.source]
            event.afterwards = tuple(kept)


def _add_incoming(taken: Tally, harm: Harm) -> int:
    """Flat changes, a save's half, and each type's resistance. Gives what is not psychic."""
    target = harm.target
    taken.total = harm.amount
    if harm.event is None or not harm.event.cancelled:
        taken.gather(target, DAMAGED, (harm.type,), harm.source.id)
    taken.total = max(0, taken.total)
    if harm.halved:
        taken.become(taken.total // 2, "saved", "cardenveil.ability-power")
    add_resistance(taken, target, taken.total, harm.type)
    parriable = 0 if harm.type == PSYCHIC else taken.total
    for whole, type in harm.riders:
        before, amount = taken.total, whole // 2 if harm.halved else whole
        taken.total += amount
        add_resistance(taken, target, amount, type)
        if type != PSYCHIC:
            parriable += taken.total - before
    return parriable


def _offer_parry(ctx: Context, harm: Harm) -> Weapon | None:
    """What the target parries with, if it does. It chooses knowing the damage."""
    event = damage_event(ctx, harm)
    target, weapon = harm.target, weapon_against(ctx, harm)
    coming = Tally()
    parriable = 0 if weapon is None else _add_incoming(coming, harm)
    parries = parriable > 0 and target.has(PARRYING)
    if weapon is not None and parriable > 0 and not parries:
        question = Question(PARRY, parry.RULE, harm.source, target, coming.total, weapon.name)
        question.minor = ctx.fight.pace == QUICK and parry.is_futile(ctx.fight, target, weapon)
        question.offer(target, PARRY)
        if parries := next_reaction(ctx, event, question) is not None:
            pay(ctx, target, REACTION)
    next_reaction(ctx, event)
    if weapon is None or not parries or harm.target is not target:
        return None
    ctx.emit("parries", parry.RULE, target, harm.source, what=weapon.name)
    return weapon


def _take(ctx: Context, harm: Harm, amount: int, touched: bool) -> None:
    target = harm.target
    element = element_on(target)
    if amount >= target.hp + target.count(TEMPORARY_HP):
        clash(ctx, target)
    lose_hp(ctx, harm, amount)
    if not amount and target.status == DOWN and harm.cause == BY_ATTACK:
        gain_fatigue(ctx, target)
    if touched:
        _side_effects(ctx, harm, harm.type, element)
        for _, type in harm.riders:
            _side_effects(ctx, harm, type, element)


def _side_effects(ctx: Context, harm: Harm, type: str, element: str) -> None:
    apply_side_effect(ctx, harm.target, type, element)
    cast = harm.ability is not None or harm.cause == BY_ATTACK
    if cast and type in STATUSES:
        combine(ctx, harm.source, harm.target, element, type)
