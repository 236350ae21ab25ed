"""Using an ability: a vial of poison, an attack, and the damage of a critical hit."""

from typing import Final

from fracas.kit import (
    DAMAGE,
    NOBODY,
    UP,
    Ability,
    Context,
    Fighter,
    Order,
    Refusal,
    Step,
    Use,
    Weapon,
    face,
    resolve,
)
from fracas.systems.nx.attack.attack_kinds import AREA, Swing
from fracas.systems.nx.attack.resolution import strike
from fracas.systems.nx.poisons import coat, coating_refusal, poison_in
from fracas.systems.nx.weapons import with_ability

PASSIVE: Final = "passive"  # a tag: the ability becomes a trait


def use_refusal(order: Order, ability: Ability) -> Refusal | None:
    return None if poison_in(ability) is None else coating_refusal(order)


def cast(ctx: Context, use: Use) -> None:
    poison = poison_in(use.ability)
    if poison is None:
        resolve(ctx, use)
    else:
        coat(ctx, use, poison)


def ability_attack(ctx: Context, use: Use, attack: Weapon) -> list[Fighter]:
    """An area is one roll for all. Targets that are named each get their own."""
    user, ability = use.user, use.ability
    weapon = attack
    if ability.rides:
        weapon = with_ability(use.order.arm, attack)
        ctx.game.wield(user, use.order.arm)
    sweep = None if ability.area is None else Swing(user, weapon, AREA, ability)
    hit: list[Fighter] = []
    for target in use.targets:
        if not target.alive or (sweep is None and user.status != UP):
            continue
        swing = sweep or Swing(user, weapon, ability=ability)
        face(ctx.fight, user, target)
        if (struck := strike(ctx, swing, target)) is not NOBODY:
            hit.append(struck)
            use.critical += (struck,) * swing.critical
    return hit


def critical_power(ctx: Context, use: Use, step: Step, target: Fighter) -> int | None:
    """The damage of a further step on a target that was hit critically."""
    if target not in use.critical or step.kind != DAMAGE or step.roll is None or not step.aimed:
        return None
    extra = ctx.tally(use.user, DAMAGE)
    extra.gather(use.user, DAMAGE, (step.type, *use.ability.tags), target.id)
    return max(0, step.roll.highest() + extra.total)
