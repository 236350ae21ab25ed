"""Ammunition is never counted, but a Cylinder is empty after so many attacks."""

from typing import Final

from fracas.kit import (
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    Weapon,
    add_effect,
    end_effect,
)
from fracas.systems.aubaine.conditions.definitions import FIRED

RULE: Final = "aubaine.ammunition"
CYLINDER: Final = "cylinder"  # among a weapon's numbers


def _shots(fighter: Fighter, weapon: Weapon) -> Effect | None:
    """The mark that counts the attacks made with it since it was loaded."""
    for effect in fighter.effects:
        if effect.condition is FIRED and effect.note == weapon.name:
            return effect
    return None


def is_empty(fighter: Fighter, weapon: Weapon) -> bool:
    shots = _shots(fighter, weapon) if weapon.numbers else None
    return shots is not None and shots.level >= weapon.numbers.get(CYLINDER, shots.level + 1)


def empty_refusal(fighter: Fighter, weapon: Weapon) -> Refusal | None:
    return Refusal("empty", RULE, fighter, what=weapon.name) if is_empty(fighter, weapon) else None


def fire(ctx: Context, fighter: Fighter, weapon: Weapon) -> None:
    if weapon.numbers and CYLINDER in weapon.numbers:
        add_effect(ctx, fighter, Effect(FIRED, fighter.id, note=weapon.name), quietly=True)


def _to_reload(order: Order) -> Effect | None:
    """Unless one is named, the weapon in hand comes first."""
    shots = _shots(order.actor, order.arm)
    return order.actor.effect(FIRED) if shots is None and order.weapon is None else shots


def _check_reload(fight: Fight, order: Order) -> Refusal | None:
    if _to_reload(order) is None:
        return Refusal("nothing_to_reload", RULE, order.actor, firm=True)
    return None


def _reload(ctx: Context, order: Order) -> None:
    if (shots := _to_reload(order)) is not None:
        ctx.emit("reloads", RULE, order.actor, what=shots.note)
        end_effect(ctx, order.actor, shots)


def _has_fired(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(FIRED)


def _reloads(action: Action, fight: Fight, fighter: Fighter) -> list[Order]:
    fired = [weapon for weapon in fighter.sheet.weapons if _shots(fighter, weapon)]
    return [Order(action, fighter, weapon=weapon) for weapon in fired]


RELOAD: Final = Action(
    "reload",
    RULE,
    _reload,
    "action",
    (Param("weapon", "weapon", optional=True),),
    check=_check_reload,
    orders=_reloads,
    applies=_has_fired,
    quiet=True,
)
