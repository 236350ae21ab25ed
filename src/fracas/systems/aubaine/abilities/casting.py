"""Playing a Skill, and the attacks that it makes."""

from fracas.kit import (
    CONCENTRATING,
    NOBODY,
    OPPORTUNITY,
    UP,
    Context,
    Fighter,
    Use,
    Weapon,
    cure,
    resolve,
)
from fracas.systems.aubaine.abilities.concentration import end_if_idle
from fracas.systems.aubaine.abilities.in_place_of_an_attack import (
    OFFHAND,
    is_one_attack,
    replace_light_attack,
)
from fracas.systems.aubaine.abilities.restrictions import SHOUT, hears
from fracas.systems.aubaine.attack.command import as_aimed
from fracas.systems.aubaine.attack.roll import strike
from fracas.systems.aubaine.conditions.definitions import (
    FULL_COVER,
)
from fracas.systems.aubaine.conditions.glyphs import forget_spent_glyphs
from fracas.systems.aubaine.conditions.turn_history import note_spell
from fracas.systems.aubaine.weapons.cylinder import is_empty
from fracas.systems.aubaine.weapons.light_weapons import open_light_attack
from fracas.systems.aubaine.weapons.properties import with_pair, with_tag


def cast(ctx: Context, use: Use) -> None:
    skill = use.ability
    if is_one_attack(skill):
        replace_light_attack(use.order)
    note_spell(ctx, use)
    if SHOUT in skill.tags:
        use.targets = [target for target in use.targets if hears(target, use.user)]
    resolve(ctx, use)
    forget_spent_glyphs(ctx, use.user)
    if skill.concentration:
        end_if_idle(ctx, use.user)
        if skill.hp_cost is not None and use.user.status != UP:
            cure(ctx, use.user, CONCENTRATING)


def ability_attack(ctx: Context, use: Use, attack: Weapon) -> list[Fighter]:
    """Each target is attacked in turn."""
    adds = take_up_weapon(ctx, use)
    hit: list[Fighter] = []
    for target in use.targets:
        weapon = weapon_against(ctx, use, attack, target)
        if is_exposed(target) and use.user.alive and not is_empty(use.user, weapon):
            struck = strike(ctx, use.user, target, weapon, adds, use.ability)
            hit += [] if struck is NOBODY else [struck]
    return hit


def take_up_weapon(ctx: Context, use: Use) -> bool:
    """If the Skill strikes with one. Says whether its damage adds the Characteristic."""
    offhand = OFFHAND in use.order.words
    if use.ability.rides:
        ctx.game.wield(use.user, use.order.arm)
        if use.ability.cost == "action" and not offhand:
            open_light_attack(use.user, use.order.arm)
    return not offhand or ctx.fight.flag("offhand_adds_characteristic")


def weapon_against(ctx: Context, use: Use, attack: Weapon, target: Fighter) -> Weapon:
    weapon = attack
    if use.ability.rides:
        weapon = as_aimed(ctx.fight, use.order, use.order.arm, target)
        if attack.stat:
            weapon = with_pair(weapon, attack.stat, attack.skill)
    return with_tag(weapon, OPPORTUNITY) if OPPORTUNITY in use.order.words else weapon


def is_exposed(target: Fighter) -> bool:
    return target.alive and not target.has(FULL_COVER)
