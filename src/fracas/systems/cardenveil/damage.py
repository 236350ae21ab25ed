"""From a blow to the HP: resistance, then the parry, then Armour."""

from typing import Final

from fracas.kit import (
    BY_ABILITY,
    BY_AREA,
    BY_ATTACK,
    DAMAGED,
    DOWN,
    REACTION,
    TEMPORARY_HP,
    Context,
    Harm,
    Question,
    Tally,
    Weapon,
    lose_hp,
)
from fracas.systems.cardenveil import defences
from fracas.systems.cardenveil.budget import can_react, pay
from fracas.systems.cardenveil.combinations import combine
from fracas.systems.cardenveil.defences import ARMOUR, PARRY
from fracas.systems.cardenveil.dying import tire
from fracas.systems.cardenveil.elements import (
    PHYSICAL,
    STATUSES,
    add_typed,
    element_on,
    leave_trace,
)
from fracas.systems.cardenveil.interventions import clash
from fracas.systems.cardenveil.marks import PARRYING
from fracas.systems.cardenveil.weapons import pierces_defences

RULE: Final = "cardenveil.damage-order"

# Damage of other types that comes with a blow, each as (amount, type).
Riders = tuple[tuple[int, str], ...]


def deal(ctx: Context, harm: Harm, riders: Riders = ()) -> bool:
    """Deal damage, and say whether it was parried, if only in part."""
    target = harm.target
    if not target.alive:
        return False
    guard = _raise_guard(ctx, harm, riders)
    parry = 0 if guard is None else defences.parry_against(ctx, harm, guard)
    taken = ctx.tally(target, DAMAGED)
    _arrive(taken, harm, riders)
    whole = taken.total
    taken.add(-min(parry, whole), PARRY, defences.RULE)
    stopped = guard is not None and taken.total == 0
    if harm.cause <= BY_AREA and not pierces_defences(harm.weapon):
        before_parry = parry > 0 and ctx.fight.word("armour_cap") == "before_parry"
        cap = min(taken.total, (whole if before_parry else taken.total) // 2)
        taken.add(-min(defences.armour_of(target), cap), ARMOUR, RULE)
    _land(ctx, harm, taken.total, riders, whole > 0 and not stopped)
    if guard is not None:
        defences.after_parry(ctx, harm, guard, stopped)
    return guard is not None


def _arrive(taken: Tally, harm: Harm, riders: Riders) -> None:
    """Flat changes, a save's half, and each type's resistance."""
    target = harm.target
    taken.total = harm.amount
    taken.gather(target, DAMAGED, (harm.type,))
    taken.total = max(0, taken.total)
    if harm.halved:
        taken.become(taken.total // 2, "saved", "cardenveil.ability-power")
    add_typed(taken, target, taken.total, harm.type)
    for amount, type in riders:
        taken.total += amount
        add_typed(taken, target, amount, type)


def _raise_guard(ctx: Context, harm: Harm, riders: Riders) -> Weapon | None:
    """What the target parries with, if it does. It chooses knowing the damage."""
    target = harm.target
    if harm.cause > BY_ABILITY or harm.type == "psychic" or harm.source is target:
        return None
    if harm.ability is not None and harm.ability.area is not None:
        return None
    paid = target.has(PARRYING)
    weapon = defences.parrying_weapon(ctx.fight, target) if paid or can_react(target) else None
    if weapon is None or (harm.cause == BY_ABILITY and not ctx.first_time(target)):
        return None
    coming = Tally()
    _arrive(coming, harm, riders)
    if coming.total <= 0:
        return None
    if not paid:
        question = Question(PARRY, defences.RULE, harm.source, target, coming.total, weapon.name)
        if not ctx.accepts(target, question, PARRY):
            return None
        pay(ctx, target, REACTION)
    ctx.emit("parries", defences.RULE, target, harm.source, what=weapon.name)
    return weapon


def _land(ctx: Context, harm: Harm, amount: int, riders: Riders, touched: bool) -> None:
    target = harm.target
    element = element_on(target)
    if amount >= target.hp + target.count(TEMPORARY_HP):
        clash(ctx, target)
    lose_hp(ctx, harm, amount)
    if not amount and target.status == DOWN and harm.cause == BY_ATTACK:
        tire(ctx, target)
    if touched:
        if harm.type not in PHYSICAL:
            _affect(ctx, harm, harm.type, element)
        for _, type in riders:
            _affect(ctx, harm, type, element)


def _affect(ctx: Context, harm: Harm, type: str, element: str) -> None:
    leave_trace(ctx, harm.target, type, element)
    cast = harm.ability is not None or harm.cause == BY_ATTACK
    if cast and type in STATUSES:
        combine(ctx, harm.source, harm.target, element, type)
