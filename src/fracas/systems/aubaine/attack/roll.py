"""One attack from start to end: an ordinary Roll against Armour Class."""

from fracas.kit import (
    ATTACK,
    ATTACKED,
    NOBODY,
    Ability,
    Context,
    Event,
    Fighter,
    Weapon,
    cure,
    declare_attack,
    end_attack,
    next_reaction,
    roll_stands,
)
from fracas.systems.aubaine.attack.armour_class import armour_class
from fracas.systems.aubaine.attack.damage import deal_damage
from fracas.systems.aubaine.conditions.definitions import HIDDEN, PRONE
from fracas.systems.aubaine.rolls import Result, modifiers_for, roll_dice
from fracas.systems.aubaine.weapons.properties import CONTACT


def strike(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    adds_characteristic: bool = True,
    ability: Ability | None = None,
) -> Fighter:
    """Make one attack. Gives whoever it hit, or NOBODY."""
    ctx.emit("attack", "aubaine.attack", attacker, target, what=weapon.name)
    attack = declare_attack(ctx, attacker, target, weapon, ability)
    next_reaction(ctx, attack)
    target = attack.aimed_at(target)
    result = None if attack.cancelled else _roll_to_hit(ctx, attack, attacker, target, weapon)
    critical = result is not None and result.natural == 24
    if result is not None:
        ctx.emit(
            "critical" if critical else "hit", "aubaine.attack", attacker, target, result.total
        )
        deal_damage(ctx, attacker, target, weapon, adds_characteristic, ability, critical)
    end_attack(ctx, attack, target, result is not None, critical)
    return NOBODY if result is None else target


def _roll_to_hit(
    ctx: Context, attack: Event, attacker: Fighter, target: Fighter, weapon: Weapon
) -> Result | None:
    """The Roll, if it hits."""
    stat, skill, tags = weapon.stat, weapon.skill, weapon.tags
    tally = modifiers_for(ctx, attacker, stat, skill, ATTACK, tags, target.id)
    tally.add(weapon.bonus, weapon.name, "aubaine.attack")
    tally.gather(target, ATTACKED, tags, attacker.id)
    if target.has(PRONE):
        near = ctx.fight.close(attacker, target, CONTACT, weapon.ranged)
        tally.favour(1 if near else -1, PRONE.id, PRONE.rule)
    while True:
        result = roll_dice(ctx, attacker, stat, ATTACK, tally)
        cure(ctx, attacker, HIDDEN)
        hit = result.reaches(armour_class(ctx, target, attacker, tags))
        if roll_stands(ctx, attack, hit, result.total):
            break
    if hit and not attack.cancelled:
        return result
    ctx.emit("miss", "aubaine.attack", attacker, target, result.total)
    return None
