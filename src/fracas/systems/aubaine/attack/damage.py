"""The damage of an attack that has hit.

Flat changes, halving and resistance then come in the core's usual order: see `Game.damage`.
"""

from fracas.kit import (
    DAMAGE,
    Ability,
    Context,
    Fighter,
    Use,
    Weapon,
    attack_damage,
    rolls_damage,
)
from fracas.systems.aubaine.weapons.properties import as_used


def deal_damage(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    adds_characteristic: bool,
    ability: Ability | None,
    critical: bool,
) -> None:
    """A Skill's dice join the weapon's, unless they have a damage type of their own."""
    rider = ability.attack if ability is not None and ability.rides else None
    if rider is not None and not rolls_damage(rider):
        rider = None
    if rolls_damage(weapon):
        amount = ctx.roll(weapon.damage, attacker, DAMAGE)
        if rider is not None and rider.type in ("", weapon.type):
            amount += _added_dice(ctx, attacker, rider)
            rider = None
        _deal(ctx, attacker, target, weapon, amount, adds_characteristic, ability, critical)
    if rider is not None and target.alive:
        amount = _added_dice(ctx, attacker, rider)
        _deal(ctx, attacker, target, rider, amount, False, ability, critical)


def _added_dice(ctx: Context, attacker: Fighter, rider: Weapon) -> int:
    """The Skill's next step reads them as `rolled`."""
    rolled = ctx.roll(rider.damage, attacker, DAMAGE)
    if ctx.use is not None:
        ctx.use.last_roll = rolled
    return rolled


def _deal(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    rolled: int,
    adds_characteristic: bool,
    ability: Ability | None,
    critical: bool,
) -> None:
    extra = ctx.tally(attacker, DAMAGE)
    if adds_characteristic:
        extra.add(attacker.stat(weapon.stat), weapon.stat, "aubaine.attack")
    extra.gather(attacker, DAMAGE, weapon.tags, target.id)
    amount = max(0, rolled + extra.total)
    ctx.game.damage(ctx, attack_damage(ctx, attacker, target, amount, weapon, ability, critical))


def weapon_damage(ctx: Context, use: Use) -> int:
    """What an ordinary hit would deal: the weapon's dice and its Characteristic."""
    weapon = as_used(use.user, use.order.arm, throwing=False)
    return max(0, ctx.roll(weapon.damage, use.user, DAMAGE) + use.user.stat(weapon.stat))
