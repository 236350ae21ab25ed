"""The `attack` command: whom it can target, with which weapon, and at what cost."""

from typing import Final

from fracas.kit import (
    TARGET,
    WITH_WEAPON,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    Weapon,
    hostile_refusal,
)
from fracas.systems.aubaine.abilities.in_place_of_an_attack import is_one_attack
from fracas.systems.aubaine.attack.roll import strike
from fracas.systems.aubaine.conditions.definitions import FULL_COVER, HIDDEN
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.weapons.light_weapons import (
    close_light_attack,
    off_hand,
    open_light_attack,
)
from fracas.systems.aubaine.weapons.properties import THROWN, as_used, melee_reach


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
    refused = hostile_refusal(fight, order.actor, order.target, weapon.reach, "aubaine.attack")
    return refused or edition_of(fight.game).weapon_refusal(order.actor, weapon)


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
