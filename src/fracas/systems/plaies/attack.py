"""The attack, our stand-in: no roll to hit, only damage."""

from typing import Final

from fracas.kit import (
    ATTACK,
    ATTACKED,
    BY_ATTACK,
    DAMAGE,
    NOBODY,
    ROLL,
    TARGET,
    WITH_WEAPON,
    Ability,
    Action,
    Context,
    Fight,
    Fighter,
    Harm,
    Order,
    Refusal,
    Tally,
    Weapon,
    after_hit,
    baned,
    hostile_refusal,
    rolls_damage,
    use_up,
)
from fracas.systems.plaies.attack_odds import CRITICAL, MISS, VERDICTS
from fracas.systems.plaies.attack_roll import AttackRoll, attack_roll
from fracas.systems.plaies.conditions import in_last_action, is_dying
from fracas.systems.plaies.dying import strain
from fracas.systems.plaies.reactions import defend
from fracas.systems.plaies.turns import ACTION, ATTACKS_MADE

RULE: Final = "plaies.attack"


def aim(ctx: Context, attacker: Fighter, target: Fighter, weapon: Weapon) -> Tally:
    """Declare an attack. As one roll does both, a bonus to attack is a bonus to damage."""
    ctx.emit("attack", RULE, attacker, target, what=weapon.name)
    tally, tags = ctx.tally(attacker, ATTACK), weapon.tags
    tally.add(attacker.stat(weapon.stat), weapon.stat, RULE)
    tally.add(weapon.bonus, weapon.name, RULE)
    tally.favour(-attacker.count(ATTACKS_MADE), ATTACKS_MADE, RULE)
    if attacker.effects or attacker.weapon.modifiers:
        tally.gather(attacker, ROLL, tags, target.id)
        tally.gather(attacker, ATTACK, tags, target.id)
        tally.gather(attacker, DAMAGE, tags, target.id)
    tally.gather(target, ATTACKED, tags, attacker.id)
    return tally


def throw(ctx: Context, attacker: Fighter, weapon: Weapon, advantage: int) -> int:
    if in_last_action(attacker):
        return ctx.roll(AttackRoll(weapon.damage, 0, certain=True), attacker, ATTACK)
    return ctx.roll(attack_roll(weapon, advantage), attacker, ATTACK)


def land(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    result: int,
    bonus: int,
    ability: Ability | None = None,
) -> Fighter:
    """Gives whoever was struck: the target, one who interposed, or NOBODY on a miss."""
    if result == MISS:
        ctx.emit("miss", RULE, attacker, target)
        return NOBODY
    amount, critical = result // VERDICTS + bonus, result % VERDICTS == CRITICAL
    rider = ability.attack if ability is not None and ability.rides else None
    if rider is not None and rolls_damage(rider):
        amount += ctx.roll(rider.damage, attacker, DAMAGE)
    amount = baned(ctx, ability, attacker, target, max(0, amount))
    ctx.emit("critical" if critical else "hit", RULE, attacker, target, amount)
    blow = Harm(attacker, target, amount, weapon.type, BY_ATTACK, critical, weapon, ability)
    defend(ctx, blow)
    ctx.game.damage(ctx, blow)
    after_hit(ctx, attacker, blow.target)
    return blow.target


def count_attack(ctx: Context, attacker: Fighter) -> None:
    use_up(ctx, attacker, ROLL)
    if attacker.in_turn:
        attacker.gain(ATTACKS_MADE)


def _attack(ctx: Context, order: Order) -> None:
    attacker, target, weapon = order.actor, order.target, order.arm
    dying = is_dying(attacker)
    ctx.game.wield(attacker, weapon)
    tally = aim(ctx, attacker, target, weapon)
    result = throw(ctx, attacker, weapon, tally.advantage)
    count_attack(ctx, attacker)
    land(ctx, attacker, target, weapon, result, tally.total)
    if dying:
        strain(ctx, attacker)


def _check_attack(fight: Fight, order: Order) -> Refusal | None:
    return hostile_refusal(fight, order.actor, order.target, order.arm.reach, RULE)


ATTACK_ACTION: Final = Action(
    "attack", RULE, _attack, ACTION, (TARGET, WITH_WEAPON), check=_check_attack, attacks=True
)
