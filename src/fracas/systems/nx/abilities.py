"""Abilities that attack."""

from fracas.kit import DAMAGE, UP, Context, Fighter, Step, Use, Weapon, bonus_to, face
from fracas.systems.nx.attack import strike
from fracas.systems.nx.blows import AREA, Blow
from fracas.systems.nx.weapons import ridden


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
    highest = use.rolled.get((step, target.id + 1))
    if highest is None:
        return None
    return max(0, highest + bonus_to(use.user, DAMAGE, (step.type, *use.ability.tags)))
