"""The damage of an attack that has hit.

Flat changes, halving and resistance then come in the core's usual order: see `Game.damage`.
"""

from fracas.kit import (
    BY_ATTACK,
    DAMAGE,
    Ability,
    Context,
    Fighter,
    Harm,
    Weapon,
    baned,
    rolls_damage,
)


def wound(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    adds_characteristic: bool,
    ability: Ability | None,
) -> None:
    """A Skill's dice join the weapon's, unless they have a damage type of their own."""
    rider = ability.attack if ability is not None and ability.rides else None
    if rider is not None and not rolls_damage(rider):
        rider = None
    if rolls_damage(weapon):
        amount = ctx.roll(weapon.damage, attacker, DAMAGE)
        if rider is not None and rider.type in ("", weapon.type):
            amount += ctx.roll(rider.damage, attacker, DAMAGE)
            rider = None
        _deal(ctx, attacker, target, weapon, amount, adds_characteristic, ability)
    if rider is not None and target.alive:
        amount = ctx.roll(rider.damage, attacker, DAMAGE)
        _deal(ctx, attacker, target, rider, amount, False, ability)


def _deal(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    rolled: int,
    adds_characteristic: bool,
    ability: Ability | None,
) -> None:
    extra = ctx.tally(attacker, DAMAGE)
    if adds_characteristic:
        extra.add(attacker.stat(weapon.stat), weapon.stat, "aubaine.attack")
    extra.gather(attacker, DAMAGE, weapon.tags, target.id)
    amount = baned(ctx, ability, attacker, target, max(0, rolled + extra.total))
    ctx.game.damage(ctx, Harm(attacker, target, amount, weapon.type, BY_ATTACK, weapon=weapon))
