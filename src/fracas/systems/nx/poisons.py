"""Poisons: coating a weapon, what a hit delivers, and vials that break."""

from dataclasses import dataclass
from typing import Final

from fracas.kit import (
    BY_GM,
    DAMAGE,
    NOBODY,
    SAVE,
    TARGET,
    Ability,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Harm,
    Order,
    Param,
    Pool,
    Question,
    Refusal,
    Use,
    Weapon,
    add_effect,
    bonus_to,
    end_effect,
)
from fracas.systems.nx.attack.attack_kinds import Swing
from fracas.systems.nx.conditions.definitions import (
    PARALYSED,
    PARALYSING_COAT,
    SLOWED,
    SLOWING_COAT,
    WEAKENED,
    WEAKENING_COAT,
)
from fracas.systems.nx.rolls import passes
from fracas.systems.nx.stats import CONSTITUTION, DEXTERITY, INTELLIGENCE

APPLY: Final = "nx.poison-apply"
SPILLING: Final = "nx.poison-spill"
COATING_DIFFICULTY: Final = 10
SPILL_DIFFICULTY: Final = 15
ATTACKS_PER_COAT: Final = 3

# What an ability's modifiers can improve.
POISON_TURNS: Final = "poison_turns"
POISON_DAMAGE: Final = "poison_damage"

# What the GM can make of a failed test, besides naming the poison that was taken by mistake.
WASTED: Final = "wasted"
KEPT: Final = "kept"
SELF_POISONED: Final = "self_poisoned"

_BOSSES: Final = frozenset({"boss", "mini_boss"})


@dataclass(frozen=True)
class Poison:
    id: str
    price: int
    coat: Condition
    effect: Condition
    on_bosses: Pool


POISONS: Final = {
    poison.id: poison
    for poison in (
        Poison("slowing", 60, SLOWING_COAT, SLOWED, Pool(1, 6)),
        Poison("weakening", 120, WEAKENING_COAT, WEAKENED, Pool(2, 6)),
        Poison("paralysing", 180, PARALYSING_COAT, PARALYSED, Pool(3, 6)),
    )
}
_BY_COAT: Final = {poison.coat.id: poison for poison in POISONS.values()}


def poison_in(vial: Ability) -> Poison | None:
    for tag in vial.tags:
        if tag in POISONS:
            return POISONS[tag]
    return None


def _takes_poison(weapon: Weapon) -> bool:
    return weapon.type in ("slashing", "piercing")


def coating_refusal(order: Order) -> Refusal | None:
    if _takes_poison(order.arm):
        return None
    return Refusal("takes_no_poison", APPLY, order.actor, what=order.arm.name)


def coat(ctx: Context, use: Use, poison: Poison) -> None:
    """INT picks the right vial, then DEX spreads it."""
    user, weapon = use.user, use.order.arm
    if not passes(ctx, user, INTELLIGENCE, COATING_DIFFICULTY, APPLY):
        ruling = _mishap(ctx, use, "wrong_vial", tuple(POISONS))
        if ruling not in POISONS:
            return
        poison = POISONS[ruling]
    if not passes(ctx, user, DEXTERITY, COATING_DIFFICULTY, APPLY):
        if _mishap(ctx, use, "slip", (SELF_POISONED,)) == SELF_POISONED:
            _poison(ctx, NOBODY, user, poison)
        return
    old = _coating_on(user, weapon)
    if old is not None:
        end_effect(ctx, user, old)
    fresh = Effect(poison.coat, user.id, level=ATTACKS_PER_COAT, note=weapon.name)
    add_effect(ctx, user, fresh, quietly=True)
    ctx.emit("coats", APPLY, user, what=weapon.name)


def _mishap(ctx: Context, use: Use, kind: str, worse: tuple[str, ...]) -> str:
    user, vial = use.user, use.ability.name
    ruling = ctx.ask(NOBODY, Question(kind, APPLY, user, what=vial), (WASTED, KEPT, *worse))
    if ruling == KEPT and vial in user.stock:
        user.stock[vial] += 1
    return ruling


def _coating_on(fighter: Fighter, weapon: Weapon) -> Effect | None:
    """One that names no weapon, as the GM's does, is on any that can take it."""
    for effect in fighter.effects:
        on_it = effect.note == weapon.name if effect.note else _takes_poison(weapon)
        if on_it and effect.condition.id in _BY_COAT:
            return effect
    return None


def deliver_poison(ctx: Context, swing: Swing, target: Fighter, hit: bool) -> None:
    """A hit uses up the coat on a weapon, and a miss wears it."""
    attacker = swing.attacker
    if swing.ability is not None and not swing.ability.rides:
        return
    coating = _coating_on(attacker, swing.weapon)
    if coating is None:
        return
    if hit or coating.level == 1:
        end_effect(ctx, attacker, coating)
    else:
        worn = coating.changed(coating.level - 1, coating.ends)
        attacker.effects[attacker.effects.index(coating)] = worn
    if hit:
        _poison(ctx, attacker, target, _BY_COAT[coating.condition.id])


def _poison(ctx: Context, source: Fighter, victim: Fighter, poison: Poison) -> None:
    if not victim.alive:
        return
    if "poison" in victim.sheet.immunities:
        ctx.emit("immune", "nx.poison-effects", victim, what="poison")
    elif _BOSSES.isdisjoint(victim.sheet.tags):
        turns = max(1, 1 + bonus_to(source, POISON_TURNS))
        add_effect(ctx, victim, Effect(poison.effect, source.id, (victim.next_end(turns),)))
    else:
        ctx.emit("too_mighty", "nx.poison-bosses", victim)
        amount = ctx.roll(poison.on_bosses, source, DAMAGE)
        extra = ctx.tally(source, DAMAGE)
        extra.gather(source, POISON_DAMAGE)
        ctx.game.damage(ctx, Harm(source, victim, amount + extra.total, "poison"))


def _vials(fighter: Fighter) -> list[tuple[str, Poison]]:
    carried = [(vial.name, poison_in(vial)) for vial in fighter.sheet.abilities]
    return [(name, kind) for name, kind in carried if kind and fighter.stock.get(name, 0)]


def _check_spill(fight: Fight, order: Order) -> Refusal | None:
    if not order.target.alive:
        return Refusal("dead", SPILLING, order.target, firm=True)
    return None if _vials(order.target) else Refusal("no_vials", SPILLING, order.target, firm=True)


def _spill(ctx: Context, order: Order) -> None:
    carrier = order.target
    vials = _vials(carrier)
    for name, _ in vials:
        broken = min(carrier.stock[name], order.number("vials", 1))
        carrier.stock[name] -= broken
        ctx.emit("vials_break", SPILLING, carrier, amount=broken, what=name)
    if not passes(ctx, carrier, CONSTITUTION, SPILL_DIFFICULTY, SPILLING, SAVE):
        for _, poison in vials:
            _poison(ctx, NOBODY, carrier, poison)


SPILL: Final = Action(
    "spill",
    SPILLING,
    _spill,
    params=(TARGET, Param("number", "vials", optional=True, low=1)),
    check=_check_spill,
    timing=BY_GM,
    in_camp=False,
)
