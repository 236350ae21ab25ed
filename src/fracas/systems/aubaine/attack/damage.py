"""The damage of an attack that has hit.

Flat changes, halving and resistance then come in the core's usual order: see `damage_taken`.
"""

from fracas.kit import (
    DAMAGE,
    Ability,
    Context,
    Fighter,
    Roll,
    Use,
    Weapon,
    attack_damage,
    bonus_to,
    rolls_damage,
)
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.weapons.properties import as_used


def deal_damage(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    adds_characteristic: bool,
    ability: Ability | None,
    critical: bool,
    rolled: dict[str, int] | None = None,
) -> None:
    """One blow. A Skill's dice join the weapon's, or make a share of their own damage type.

    With `rolled`, the dice are kept there for the attack's next target.
    """
    rider = ability.attack if ability is not None and ability.rides else None
    if rider is not None and not rolls_damage(rider):
        rider = None
    adds_dice = rider is not None
    if not rolls_damage(weapon):
        if rider is None:
            return
        weapon, rider, adds_characteristic = rider, None, False
    amount = _dice(ctx, attacker, weapon.damage, rolled, "weapon")
    added = 0 if rider is None else _dice(ctx, attacker, rider.damage, rolled, "skill")
    if ctx.use is not None and adds_dice:  # the Skill's next step reads them as `rolled`
        ctx.use.last_roll = amount if rider is None else added
    extra, tags = ctx.tally(attacker, DAMAGE), weapon.tags
    if adds_characteristic:
        extra.add(attacker.stat(weapon.stat), weapon.stat, "aubaine.attack")
    times = edition_of(ctx.game).critical_factor() if critical else 1
    shares: tuple[tuple[int, str], ...] = ()
    if rider is not None and rider.type not in ("", weapon.type):
        tags += rider.tags
        own = bonus_to(attacker, DAMAGE, tags) - bonus_to(attacker, DAMAGE, weapon.tags)
        shares, added = ((times * max(0, added + own), rider.type),), -own
    extra.gather(attacker, DAMAGE, tags, target.id)
    amount = max(0, amount + added + extra.total)
    extra.add((times - 1) * amount, "critical", "aubaine.critical-attack")
    harm = attack_damage(ctx, attacker, target, times * amount, weapon, ability, critical, shares)
    harm.additions_times = times
    ctx.game.damage(ctx, harm)


def _dice(ctx: Context, who: Fighter, dice: Roll, rolled: dict[str, int] | None, key: str) -> int:
    if rolled is None:
        return ctx.roll(dice, who, DAMAGE)
    if key not in rolled:
        rolled[key] = ctx.roll(dice, who, DAMAGE)
    return rolled[key]


def weapon_damage(ctx: Context, use: Use) -> int:
    """What an ordinary hit would deal: the weapon's dice and its Characteristic."""
    weapon = as_used(use.user, use.order.arm, throwing=False)
    return max(0, ctx.roll(weapon.damage, use.user, DAMAGE) + use.user.stat(weapon.stat))
