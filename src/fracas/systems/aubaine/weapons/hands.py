"""What is in each hand, and the `wield` command that changes it."""

from typing import Final

from fracas.kit import (
    NO_ACTION,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    Weapon,
    end_effect,
    hindrance,
)
from fracas.systems.aubaine.conditions.definitions import GRAPPLING
from fracas.systems.aubaine.weapons.light_weapons import close_light_attack
from fracas.systems.aubaine.weapons.properties import SHIELD, TWO_HANDED, holds_two_handed


def _can_pair(fighter: Fighter, main: Weapon, other: Weapon) -> bool:
    """The other hand is free unless a shield or a two-handed weapon needs it."""
    return not fighter.stat("shield") and not (
        TWO_HANDED in main.properties or TWO_HANDED in other.properties
    )


def _grip(fighter: Fighter, weapon: Weapon) -> tuple[Weapon, ...]:
    """Its first two weapons come to hand together, if they can. Any other comes alone."""
    usual = fighter.sheet.weapons[:2]
    if len(usual) == 2 and weapon in usual and _can_pair(fighter, usual[0], usual[1]):
        return usual
    return (weapon,)


def equip(fighter: Fighter) -> None:
    if fighter.held:
        fighter.held = _grip(fighter, fighter.weapon)


def wield(fighter: Fighter, weapon: Weapon) -> None:
    """A shield strikes from the hand that it is in."""
    if weapon in fighter.held or (SHIELD in weapon.properties and not holds_two_handed(fighter)):
        return
    if weapon in fighter.sheet.weapons:
        fighter.held = (weapon,) if fighter.has(GRAPPLING) else _grip(fighter, weapon)


def free_hands(fighter: Fighter) -> int:
    """Below 0 if it has taken up more than it can hold."""
    arms = len([weapon for weapon in fighter.held if SHIELD not in weapon.properties])
    busy = 2 if holds_two_handed(fighter) else arms + int(fighter.stat(SHIELD) > 0)
    return 2 - busy - len([each for each in fighter.effects if each.condition is GRAPPLING])


def let_go_for_weapons(ctx: Context, fighter: Fighter) -> None:
    """A hand that has taken a weapon holds nobody."""
    while (hold := fighter.effect(GRAPPLING)) is not None and free_hands(fighter) < 0:
        end_effect(ctx, fighter, hold)


def _second(order: Order) -> Weapon | None:
    """The weapon of that name that is not already in the main hand: there may be two alike."""
    actor = order.actor
    for weapon in actor.sheet.weapons:
        if weapon.name == order.arm.name and weapon is not actor.weapon:
            return weapon
    return None


def _check_wield(fight: Fight, order: Order) -> Refusal | None:
    if "offhand" not in order.words:
        return None
    actor, second = order.actor, _second(order)
    if second is None or not actor.held or not _can_pair(actor, actor.weapon, second):
        return Refusal("hands_full", "aubaine.light", actor, what=order.arm.name, firm=True)
    return None


def _wield(ctx: Context, order: Order) -> None:
    actor, weapon = order.actor, order.arm
    second = _second(order) if "offhand" in order.words else None
    if second is not None:
        actor.held = (actor.weapon, second)
    else:
        actor.held = () if weapon is actor.sheet.unarmed else (weapon,)
    close_light_attack(actor)
    ctx.emit("wields", "aubaine.attack", actor, what=weapon.name)


def _can_wield(fight: Fight, actor: Fighter) -> Refusal | None:
    return hindrance(actor, NO_ACTION)


def _has_a_choice(fight: Fight, actor: Fighter) -> bool:
    return len(actor.sheet.weapons) > 1


WIELD: Final = Action(
    "wield",
    "aubaine.attack",
    _wield,
    params=(Param("weapon", "weapon"), Param("flag", "offhand", "offhand", optional=True)),
    ready=_can_wield,
    check=_check_wield,
    applies=_has_a_choice,
    quiet=True,
)
