"""Using an ability: a vial of poison, an attack, and the damage of a critical hit."""

from fracas.kit import (
    DAMAGE,
    UP,
    Ability,
    Context,
    Fight,
    Fighter,
    Order,
    Refusal,
    Step,
    Use,
    Weapon,
    bonus_to,
    face,
    resolve,
)
from fracas.systems.nx.attack import strike
from fracas.systems.nx.blows import AREA, Blow
from fracas.systems.nx.poisons import coat, coating_refusal, poison_in
from fracas.systems.nx.taunts import area_refusal
from fracas.systems.nx.weapons import ridden


def use_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    if poison_in(ability) is not None:
        return coating_refusal(order)
    return area_refusal(fight, order, ability)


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
        weapon = ridden(use.order.arm, attack)
        ctx.game.wield(user, use.order.arm)
    sweep = None if ability.area is None else Blow(user, weapon, AREA, ability)
    hit: list[Fighter] = []
    for target in use.targets:
        if not target.alive or (sweep is None and user.status != UP):
            continue
        blow = sweep or Blow(user, weapon, ability=ability)
        face(ctx.fight, user, target)
        if strike(ctx, blow, target):
            hit.append(target)
            if blow.critical:
                _maximise_steps(use, target)
    return hit


def _maximise_steps(use: Use, target: Fighter) -> None:
    for step in use.ability.steps:
        if step.kind == DAMAGE and step.roll is not None and not step.on_self:
            use.rolled[step, target.id + 1] = step.roll.highest()


def critical_power(use: Use, step: Step, target: Fighter) -> int | None:
    """The damage of a further step on a target that was hit critically."""
    highest = None if use.ability.attack is None else use.rolled.get((step, target.id + 1))
    if highest is None:
        return None
    return max(0, highest + bonus_to(use.user, DAMAGE, (step.type, *use.ability.tags)))
