"""Abilities that make an attack, or that deal a weapon's base damage."""

from fracas.kit import ATTACK, NOBODY, Context, Fighter, Order, Refusal, Use, Weapon, use_up
from fracas.systems.cardenveil.attack.command import note_attack, readying_actions
from fracas.systems.cardenveil.attack.edition_hooks import hooks_of
from fracas.systems.cardenveil.attack.resolution import strike
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.reactions.opportunity_attacks import after_melee_attack
from fracas.systems.cardenveil.turns.action_economy import ACTION
from fracas.systems.cardenveil.weapons import hands


def ability_attack(ctx: Context, use: Use, attack: Weapon) -> list[Fighter]:
    user, hit = use.user, []
    weapon = use.order.arm if use.ability.rides else attack
    if use.ability.rides and use.ability.cost == ACTION:
        note_attack(user, weapon)
    for target in use.targets:
        if target.alive and user.alive:
            swing = Swing(user, target, weapon)
            swing.use = use
            if strike(ctx, swing):
                hit.append(swing.target)
            if not weapon.ranged:
                after_melee_attack(ctx, user, swing.target)
    return hit


def base_damage(ctx: Context, use: Use) -> int:
    """One ordinary attack roll, for every target; a miss is worth nothing."""
    alone = len(use.targets) == 1
    swing = Swing(use.user, use.targets[0] if alone else NOBODY, use.order.arm)
    swing.tiring = use.first_rolled is None
    hit = hooks_of(ctx).roll_swing(ctx, swing)
    use_up(ctx, use.user, ATTACK, swing.target.id)
    hooks_of(ctx).after_swing(ctx, swing)
    return swing.total if hit else 0


def weapon_refusal(order: Order) -> Refusal | None:
    """An ability that is made with a weapon needs it in hand, and loaded."""
    user, weapon = order.actor, order.arm
    if order.weapon is None and user.count(hands.DROPPED):
        weapon = user.sheet.weapons[user.count(hands.DROPPED) - 1]
    refused = hands.dropped_refusal(user, weapon)
    if refused is None and readying_actions(user, weapon):
        return Refusal("not_ready", "cardenveil.swap", user, what=weapon.name)
    return refused
