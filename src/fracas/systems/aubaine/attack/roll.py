"""One attack from start to end: an ordinary Roll against Armour Class."""

from typing import Final

from fracas.kit import (
    ATTACK,
    ATTACKED,
    NOBODY,
    Ability,
    Context,
    Event,
    Fighter,
    Tally,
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
from fracas.systems.aubaine.rolls import Result, add_modifiers, roll_dice
from fracas.systems.aubaine.weapons.cylinder import fire
from fracas.systems.aubaine.weapons.properties import CONTACT, with_tag

UNSEEN: Final = "unseen_attack"  # the tag of an attack by one who was hidden from its target


def strike(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    adds_characteristic: bool = True,
    ability: Ability | None = None,
) -> Fighter:
    """Make one attack. Gives whoever it hit, or NOBODY."""
    fire(ctx, attacker, weapon)
    attack = announce(ctx, attacker, target, weapon, ability)
    target = attack.aimed_at(target)
    weapon = as_seen_by(target, attacker, weapon)
    result = None
    if not attack.cancelled:
        tally = ctx.tally(attacker, ATTACK)
        add_attack_modifiers(ctx, tally, attacker, target, weapon)
        result = roll_to_hit(ctx, attack, attacker, target, weapon, tally)
    return conclude(ctx, attack, attacker, target, weapon, result, adds_characteristic, ability)


def announce(
    ctx: Context, attacker: Fighter, target: Fighter, weapon: Weapon, ability: Ability | None
) -> Event:
    """Reactions may then have cancelled it, or turned it on another."""
    ctx.emit("attack", "aubaine.attack", attacker, target, what=weapon.name)
    attack = declare_attack(ctx, attacker, target, weapon, ability)
    next_reaction(ctx, attack)
    return attack


def as_seen_by(target: Fighter, attacker: Fighter, weapon: Weapon) -> Weapon:
    """Its Roll is about to give the attacker away, so the weapon remembers that it was hidden."""
    return with_tag(weapon, UNSEEN) if attacker.has(HIDDEN, target.id) else weapon


def add_attack_modifiers(
    ctx: Context, tally: Tally, attacker: Fighter, target: Fighter, weapon: Weapon
) -> None:
    add_modifiers(ctx, tally, attacker, weapon.stat, weapon.skill, ATTACK, weapon.tags, target.id)
    tally.add(weapon.bonus, weapon.name, "aubaine.attack")
    tally.gather(target, ATTACKED, weapon.tags, attacker.id)
    if target.has(PRONE):
        near = ctx.fight.close(attacker, target, CONTACT, weapon.ranged)
        tally.favour(1 if near else -1, PRONE.id, PRONE.rule)


def roll_to_hit(
    ctx: Context,
    attack: Event,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    tally: Tally,
    rolled: Result | None = None,
) -> Result | None:
    """The Roll, if it hits. It may have been `rolled` already, for several targets."""
    while True:
        result = roll_dice(ctx, attacker, weapon.stat, ATTACK, tally) if rolled is None else rolled
        cure(ctx, attacker, HIDDEN)
        hit = result.reaches(armour_class(ctx, target, attacker, weapon.tags))
        if roll_stands(ctx, attack, hit, result.total):
            break
        rolled = None
    if hit and not attack.cancelled:
        return result
    ctx.emit("miss", "aubaine.attack", attacker, target, result.total)
    return None


def conclude(
    ctx: Context,
    attack: Event,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    hit: Result | None,
    adds_characteristic: bool,
    ability: Ability | None,
    dice: dict[str, int] | None = None,
) -> Fighter:
    """Its damage, and whatever follows a hit or a miss. Gives whoever it hit, or NOBODY."""
    critical = hit is not None and hit.critical > 0
    if hit is not None:
        ctx.emit("critical" if critical else "hit", "aubaine.attack", attacker, target, hit.total)
        deal_damage(ctx, attacker, target, weapon, adds_characteristic, ability, critical, dice)
    end_attack(ctx, attack, target, hit is not None, critical)
    return NOBODY if hit is None else target
