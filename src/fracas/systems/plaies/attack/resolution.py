"""The attack, our stand-in: no roll to hit, only damage."""

from typing import Final

from fracas.kit import (
    ATTACK,
    ATTACKED,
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
    Use,
    Weapon,
    attack_damage,
    declare_attack,
    end_attack,
    hostile_refusal,
    next_reaction,
    roll_stands,
    rolls_damage,
    use_up,
)
from fracas.systems.plaies.attack.parry_and_interpose import defend
from fracas.systems.plaies.attack.roll import AttackRoll, attack_roll
from fracas.systems.plaies.attack.roll_result import MISS, damage_of, is_critical
from fracas.systems.plaies.conditions.definitions import in_last_action, is_dying
from fracas.systems.plaies.dying import roll_for_effort
from fracas.systems.plaies.turns import ACTION, ATTACKS_MADE

RULE: Final = "plaies.attack"


def strike(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    results: dict[int, int],
    ability: Ability | None = None,
) -> Fighter:
    """Gives whoever was struck: the target, one who interposed, or NOBODY on a miss.

    `results` holds the rolls that this attack has already made, by their advantage.
    """
    ctx.emit("attack", RULE, attacker, target, what=weapon.name)
    attack = declare_attack(ctx, attacker, target, weapon, ability)
    next_reaction(ctx, attack)
    target, result, bonus = attack.aimed_at(target), MISS, 0
    if not attack.cancelled:
        tally = _modifiers(ctx, attacker, target, weapon)
        if tally.advantage not in results:
            results[tally.advantage] = _roll(ctx, attacker, weapon, tally.advantage)
        result, bonus = results[tally.advantage], tally.total
        while not roll_stands(ctx, attack, result != MISS, max(0, damage_of(result) + bonus)):
            result = _roll(ctx, attacker, weapon, tally.advantage)
    if ability is None:
        count_attack(ctx, attacker)
    if result == MISS or attack.cancelled:
        ctx.emit("miss", RULE, attacker, target)
        end_attack(ctx, attack, target, False)
        return NOBODY
    harm = _deal_damage(ctx, attacker, target, weapon, result, bonus, ability)
    end_attack(ctx, attack, harm.target, True, harm.critical)
    return harm.target


def _modifiers(ctx: Context, attacker: Fighter, target: Fighter, weapon: Weapon) -> Tally:
    """As one roll does both, a bonus to attack is a bonus to damage."""
    tally, tags = ctx.tally(attacker, ATTACK), weapon.tags
    tally.add(attacker.stat(weapon.stat), weapon.stat, RULE)
    tally.add(weapon.bonus, weapon.name, RULE)
    tally.favour(-attacker.count(ATTACKS_MADE), ATTACKS_MADE, RULE)
    tally.gather(attacker, ROLL, tags, target.id)
    tally.gather(attacker, ATTACK, tags, target.id)
    tally.gather(attacker, DAMAGE, tags, target.id)
    tally.gather(target, ATTACKED, tags, attacker.id)
    return tally


def _roll(ctx: Context, attacker: Fighter, weapon: Weapon, advantage: int) -> int:
    if in_last_action(attacker):
        return ctx.roll(AttackRoll(weapon.damage, 0, certain=True), attacker, ATTACK)
    return ctx.roll(attack_roll(weapon, advantage), attacker, ATTACK)


def _deal_damage(
    ctx: Context,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    result: int,
    bonus: int,
    ability: Ability | None,
) -> Harm:
    amount, critical = damage_of(result) + bonus, is_critical(result)
    rider = ability.attack if ability is not None and ability.rides else None
    if rider is not None and rolls_damage(rider):
        amount += ctx.roll(rider.damage, attacker, DAMAGE)
    harm = attack_damage(ctx, attacker, target, max(0, amount), weapon, ability, critical)
    ctx.emit("critical" if critical else "hit", RULE, attacker, target, harm.amount)
    defend(ctx, harm)
    ctx.game.damage(ctx, harm)
    return harm


def weapon_damage(ctx: Context, use: Use) -> int:
    """One ordinary attack roll, for every target; a miss is worth nothing."""
    user, weapon = use.user, use.order.arm
    tally = ctx.tally(user, ATTACK)
    tally.add(user.stat(weapon.stat), weapon.stat, RULE)
    tally.add(weapon.bonus, weapon.name, RULE)
    result = _roll(ctx, user, weapon, 0)
    return 0 if result == MISS else max(0, damage_of(result) + tally.total)


def count_attack(ctx: Context, attacker: Fighter) -> None:
    use_up(ctx, attacker, ROLL)
    if attacker.in_turn:
        attacker.gain(ATTACKS_MADE)


def _attack(ctx: Context, order: Order) -> None:
    attacker, target, weapon = order.actor, order.target, order.arm
    dying = is_dying(attacker)
    ctx.game.wield(attacker, weapon)
    strike(ctx, attacker, target, weapon, {})
    if dying:
        roll_for_effort(ctx, attacker)


def _check_attack(fight: Fight, order: Order) -> Refusal | None:
    return hostile_refusal(fight, order.actor, order.target, order.arm.reach, RULE)


ATTACK_ACTION: Final = Action(
    "attack", RULE, _attack, ACTION, (TARGET, WITH_WEAPON), check=_check_attack, attacks=True
)
