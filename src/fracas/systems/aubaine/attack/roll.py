"""Attacks: an ordinary Roll against Armour Class."""

from typing import Final

from fracas.kit import (
    ATTACK,
    ATTACKED,
    NOBODY,
    TARGET,
    WITH_WEAPON,
    Ability,
    Action,
    Context,
    Event,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    Weapon,
    cure,
    declare_attack,
    end_attack,
    hostile_refusal,
    next_reaction,
    roll_stands,
)
from fracas.systems.aubaine.attack.armour_class import armour_class
from fracas.systems.aubaine.attack.damage import wound
from fracas.systems.aubaine.conditions.definitions import FULL_COVER, HIDDEN, PRONE
from fracas.systems.aubaine.rolls import Result, modifiers_for, throw
from fracas.systems.aubaine.skills.costing_one_attack import is_one_attack
from fracas.systems.aubaine.weapons.light_weapons import (
    close_light_attack,
    off_hand,
    open_light_attack,
)
from fracas.systems.aubaine.weapons.properties import CONTACT, THROWN, as_used, melee_reach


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
        wound(ctx, attacker, target, weapon, adds_characteristic, ability, critical)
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
        result = throw(ctx, attacker, stat, ATTACK, tally)
        cure(ctx, attacker, HIDDEN)
        hit = result.reaches(armour_class(ctx, target, attacker, tags))
        if roll_stands(ctx, attack, hit, result.total):
            break
    if hit and not attack.cancelled:
        return result
    ctx.emit("miss", "aubaine.attack", attacker, target, result.total)
    return None


def as_aimed(fight: Fight, order: Order, weapon: Weapon, target: Fighter) -> Weapon:
    throwing = THROWN in weapon.properties and (
        THROWN in order.words
        or fight.distance(order.actor, target) > fight.squares(melee_reach(weapon))
    )
    return as_used(order.actor, weapon, throwing)


def cost_of(order: Order) -> str:
    """The attack with the other Light weapon takes the Bonus Action."""
    attacks = order.action is ATTACK_ACTION or is_one_attack(order.ability)
    return "bonus_action" if attacks and off_hand(order) is not None else order.cost


def _check_attack(fight: Fight, order: Order) -> Refusal | None:
    weapon = off_hand(order) or order.arm
    if THROWN in order.words and THROWN not in weapon.properties:
        return Refusal("not_thrown", "aubaine.weapon-properties", what=weapon.name, firm=True)
    return hostile_refusal(fight, order.actor, order.target, weapon.reach, "aubaine.attack")


def _attack(ctx: Context, order: Order) -> None:
    fight, attacker = ctx.fight, order.actor
    follower = off_hand(order)
    weapon = follower or order.arm
    if follower is None:
        ctx.game.wield(attacker, weapon)
        open_light_attack(attacker, weapon)
    else:
        close_light_attack(attacker)
    adds = follower is None or fight.flag("offhand_adds_characteristic")
    strike(ctx, attacker, order.target, as_aimed(fight, order, weapon, order.target), adds)


def target_refusal(actor: Fighter, target: Fighter) -> Refusal | None:
    for effect in target.effects:
        if effect.condition is FULL_COVER:
            return Refusal("full_cover", "aubaine.cover", actor, target)
        if effect.condition is HIDDEN and target.has(HIDDEN, actor.id):
            return Refusal("unseen", HIDDEN.rule, actor, target)
    return None


ATTACK_ACTION: Final = Action(
    "attack",
    "aubaine.attack",
    _attack,
    "action",
    (TARGET, WITH_WEAPON, Param("flag", THROWN, THROWN, optional=True)),
    check=_check_attack,
    attacks=True,
)
