"""Skills: who may play one, and those that attack."""

from fracas.kit import (
    FREE,
    NO_ACTION,
    NOBODY,
    Ability,
    Context,
    Fighter,
    Refusal,
    Use,
    Weapon,
    hindrance,
)
from fracas.systems.aubaine.attack import as_aimed, strike
from fracas.systems.aubaine.conditions import AGONIE, FULL_COVER
from fracas.systems.aubaine.light_weapons import open_light_attack
from fracas.systems.aubaine.weapons import with_pair


def skill_refusal(fighter: Fighter, skill: Ability) -> Refusal | None:
    """Agonie bars what costs Energy. Who cannot act cannot choose to play a free Skill either."""
    if skill.spends and fighter.has(AGONIE):
        return Refusal("hindered", AGONIE.rule, fighter, what=AGONIE.id)
    return hindrance(fighter, NO_ACTION) if skill.cost == FREE and not skill.trigger else None


def ability_attack(ctx: Context, use: Use, attack: Weapon) -> list[Fighter]:
    user, ability, arm = use.user, use.ability, use.order.arm
    if ability.rides:
        ctx.game.wield(user, arm)
        if ability.cost == "action":
            open_light_attack(user, arm)
    hit: list[Fighter] = []
    for target in use.targets:
        weapon = as_aimed(ctx.fight, use.order, arm, target) if ability.rides else attack
        if ability.rides and attack.stat:
            weapon = with_pair(weapon, attack.stat, attack.skill)
        exposed = target.alive and not target.has(FULL_COVER)
        if exposed and user.alive:
            struck = strike(ctx, user, target, weapon, ability=ability)
            hit += [] if struck is NOBODY else [struck]
    return hit
