"""Attacks: an ordinary Roll against Armour Class."""

from typing import Final

from fracas.kit import (
    ATTACK,
    ATTACKED,
    BY_ATTACK,
    DAMAGE,
    TARGET,
    WITH_WEAPON,
    Ability,
    Action,
    Context,
    Fight,
    Fighter,
    Harm,
    Order,
    Param,
    Refusal,
    Use,
    Weapon,
    after_hit,
    baned,
    cure,
    face,
    hostile_refusal,
    rolls_damage,
)
from fracas.systems.aubaine.armour import armour_class
from fracas.systems.aubaine.conditions import FULL_COVER, HIDDEN, PRONE
from fracas.systems.aubaine.hands import close_light_attack, off_hand, open_light_attack
from fracas.systems.aubaine.rolls import modifiers_for, throw
from fracas.systems.aubaine.weapons import CONTACT, THROWN, as_used, melee_reach, with_pair


def strike(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    adds_characteristic: bool = True,
    ability: Ability | None = None,
) -> bool:
    """Make one attack, and say whether it hit."""
    ctx.emit("attack", "aubaine.attack", attacker, target, what=weapon.name)
    stat, skill, tags = weapon.stat, weapon.skill, weapon.tags
    tally = modifiers_for(ctx, attacker, stat, skill, ATTACK, tags, target.id)
    tally.add(weapon.bonus, weapon.name, "aubaine.attack")
    tally.gather(target, ATTACKED, tags, attacker.id)
    if target.has(PRONE):
        near = ctx.fight.close(attacker, target, CONTACT, weapon.ranged)
        tally.favour(1 if near else -1, PRONE.id, PRONE.rule)
    result = throw(ctx, attacker, stat, skill, ATTACK, tally)
    cure(ctx, attacker, HIDDEN)
    if not result.reaches(armour_class(ctx, target, attacker, tags)):
        ctx.emit("miss", "aubaine.attack", attacker, target, result.total)
        return False
    outcome = "critical" if result.natural == 24 else "hit"
    ctx.emit(outcome, "aubaine.attack", attacker, target, result.total)
    _wound(ctx, attacker, target, weapon, adds_characteristic, ability)
    after_hit(ctx, attacker, target)
    return True


def _wound(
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


def ability_attack(ctx: Context, use: Use, attack: Weapon) -> list[Fighter]:
    user, ability, arm = use.user, use.ability, use.order.arm
    if ability.rides:
        ctx.game.wield(user, arm)
        if ability.cost == "action":
            open_light_attack(user, arm)
    hit: list[Fighter] = []
    for target in use.targets:
        weapon = _as_aimed(ctx.fight, use.order, arm, target) if ability.rides else attack
        if ability.rides and attack.stat:
            weapon = with_pair(weapon, attack.stat, attack.skill)
        exposed = target.alive and not target.has(FULL_COVER)
        if exposed and user.alive and strike(ctx, user, target, weapon, ability=ability):
            hit.append(target)
    return hit


def _as_aimed(fight: Fight, order: Order, weapon: Weapon, target: Fighter) -> Weapon:
    throwing = THROWN in weapon.properties and (
        THROWN in order.words
        or fight.distance(order.actor, target) > fight.squares(melee_reach(weapon))
    )
    return as_used(order.actor, weapon, throwing)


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
    face(fight, attacker, order.target)
    adds = follower is None or fight.flag("offhand_adds_characteristic")
    strike(ctx, attacker, order.target, _as_aimed(fight, order, weapon, order.target), adds)


def target_refusal(actor: Fighter, target: Fighter) -> Refusal | None:
    if not target.effects:
        return None
    if target.has(FULL_COVER):
        return Refusal("full_cover", "aubaine.cover", actor, target)
    if target.has(HIDDEN, actor.id):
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
