"""The commands that attack with one weapon, or with two."""

from typing import Final

from fracas.kit import (
    NO_ACTION,
    NOBODY,
    TARGET,
    UP,
    WITH_WEAPON,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    Weapon,
    face,
    hindrance,
    hostile_refusal,
)
from fracas.systems.nx.attack.attack_kinds import MAIN_HAND, OFF_HAND, Swing
from fracas.systems.nx.attack.resolution import RULE, strike
from fracas.systems.nx.turns.action_economy import MA, A, actions_left
from fracas.systems.nx.weapons import grip

TWO_WEAPONS: Final = "nx.two-weapons"
SECOND_BLOW: Final = "second_blow"  # 1 while a double attack has its off hand still to use


def is_second_blow(order: Order) -> bool:
    actor = order.actor
    if len(actor.held) < 2 or not actor.count(SECOND_BLOW):
        return False
    return order.weapon is None or order.weapon.name == actor.held[1].name


def forfeit_second_blow(fighter: Fighter) -> None:
    fighter.forget(SECOND_BLOW)


def undeclared_refusal(order: Order) -> Refusal | None:
    """For a plain attack with the A gone and the M in hand: it is too late to make it double."""
    actor = order.actor
    if order.action is ATTACK_ACTION and len(actor.held) == 2 and actions_left(actor):
        return Refusal("double_comes_first", TWO_WEAPONS, actor)
    return None


def _check_attack(fight: Fight, order: Order) -> Refusal | None:
    actor = order.actor
    if is_second_blow(order):
        return _second_blow_refusal(fight, actor, order.target)
    return hostile_refusal(fight, actor, order.target, order.arm.reach, RULE)


def _attack(ctx: Context, order: Order) -> None:
    attacker = order.actor
    if is_second_blow(order):
        _second_blow(ctx, attacker, order.target)
        return
    weapon = order.arm
    ctx.game.wield(attacker, weapon)
    face(ctx.fight, attacker, order.target)
    strike(ctx, Swing(attacker, weapon), order.target)


def _pair(fighter: Fighter) -> tuple[Weapon, ...]:
    """What is in hand, or else the pair that it began with."""
    weapons = fighter.sheet.weapons
    return fighter.held if len(fighter.held) == 2 or not weapons else grip(fighter, weapons[0])


def _has_two(fight: Fight, fighter: Fighter) -> bool:
    return len(_pair(fighter)) == 2


def _needs_two(fight: Fight, fighter: Fighter) -> Refusal | None:
    if _has_two(fight, fighter):
        return None
    return Refusal("needs_two_weapons", TWO_WEAPONS, fighter, firm=True)


def _check_double(fight: Fight, order: Order) -> Refusal | None:
    actor, pair = order.actor, _pair(order.actor)
    if len(pair) < 2:
        return _needs_two(fight, actor)
    refused = hostile_refusal(fight, actor, order.target, pair[0].reach, TWO_WEAPONS)
    if refused is not None or order.other is NOBODY:
        return refused
    return hostile_refusal(fight, actor, order.other, pair[1].reach, TWO_WEAPONS)


def _double(ctx: Context, order: Order) -> None:
    """If the second blow has lost its target, it is kept for a plain `attack`."""
    attacker = order.actor
    attacker.held = _pair(attacker)
    attacker.counters[SECOND_BLOW] = 1
    second = order.target if order.other is NOBODY else order.other
    standing = second.status
    face(ctx.fight, attacker, order.target)
    strike(ctx, Swing(attacker, attacker.held[0], MAIN_HAND), order.target)
    able = attacker.status == UP and len(attacker.held) == 2 and second.status == standing
    if able and _second_blow_refusal(ctx.fight, attacker, second) is None:
        _second_blow(ctx, attacker, second)


def _second_blow_refusal(fight: Fight, attacker: Fighter, target: Fighter) -> Refusal | None:
    refused = hindrance(attacker, NO_ACTION)
    return refused or hostile_refusal(fight, attacker, target, attacker.held[1].reach, TWO_WEAPONS)


def _second_blow(ctx: Context, attacker: Fighter, target: Fighter) -> None:
    attacker.counters[SECOND_BLOW] = 0
    face(ctx.fight, attacker, target)
    strike(ctx, Swing(attacker, attacker.held[1], OFF_HAND), target)


ATTACK_ACTION: Final = Action(
    "attack", RULE, _attack, A, (TARGET, WITH_WEAPON), check=_check_attack, attacks=True
)
DOUBLE_ATTACK: Final = Action(
    "double",
    TWO_WEAPONS,
    _double,
    MA,
    (TARGET, Param("other", "other", "and", optional=True)),
    ready=_needs_two,
    check=_check_double,
    applies=_has_two,
    attacks=True,
)
