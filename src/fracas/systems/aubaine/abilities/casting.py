"""Playing a Skill, and the attacks that it makes."""

from fracas.kit import (
    NOBODY,
    OPPORTUNITY,
    Context,
    Fighter,
    Use,
    Weapon,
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
from fracas.systems.aubaine.conditions.turn_history import note_spell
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
    if skill.concentration:
        end_if_idle(ctx, use.user)


def ability_attack(ctx: Context, use: Use, attack: Weapon) -> list[Fighter]:
    user, ability, arm = use.user, use.ability, use.order.arm
    words = use.order.words
    if ability.rides:
        ctx.game.wield(user, arm)
        if ability.cost == "action" and OFFHAND not in words:
            open_light_attack(user, arm)
    adds = OFFHAND not in words or ctx.fight.flag("offhand_adds_characteristic")
    hit: list[Fighter] = []
    for target in use.targets:
        weapon = as_aimed(ctx.fight, use.order, arm, target) if ability.rides else attack
        if ability.rides and attack.stat:
            weapon = with_pair(weapon, attack.stat, attack.skill)
        if OPPORTUNITY in words:
            weapon = with_tag(weapon, OPPORTUNITY)
        exposed = target.alive and not target.has(FULL_COVER)
        if exposed and user.alive:
            struck = strike(ctx, user, target, weapon, adds, ability)
            hit += [] if struck is NOBODY else [struck]
    return hit
