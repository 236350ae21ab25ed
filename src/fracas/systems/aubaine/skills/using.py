"""Skills: who may play one, and those that attack."""

from typing import Final

from fracas.kit import (
    FREE,
    NO_ACTION,
    NOBODY,
    OPPORTUNITY,
    Ability,
    Context,
    Fighter,
    Order,
    Refusal,
    Step,
    Use,
    Weapon,
    hindrance,
    resolve,
)
from fracas.systems.aubaine.attack.roll import as_aimed, strike
from fracas.systems.aubaine.conditions.definitions import (
    AGONIE,
    DEAF,
    FULL_COVER,
    NO_CONCENTRATION,
    SPELL,
)
from fracas.systems.aubaine.conditions.upkeep import note_spell
from fracas.systems.aubaine.skills.concentration import end_if_idle
from fracas.systems.aubaine.skills.costing_one_attack import (
    OFFHAND,
    is_one_attack,
    replace_light_attack,
)
from fracas.systems.aubaine.weapons.light_weapons import open_light_attack
from fracas.systems.aubaine.weapons.properties import with_pair, with_tag

NO_CATALYST: Final = "no_catalyst"  # a creature's tag
SHOUT: Final = "shout"
ANY_TURN: Final = "any_turn"  # the tag of a Reaction that its user's own turn does not bar


def skill_refusal(order: Order, skill: Ability) -> Refusal | None:
    """Agonie bars what costs Energy. Who cannot act cannot choose to play a free Skill either."""
    fighter = order.actor
    if skill.spends and fighter.has(AGONIE):
        return Refusal("hindered", AGONIE.rule, fighter, what=AGONIE.id)
    if skill.tags and (refused := _kind_refusal(order, skill)) is not None:
        return refused
    if skill.concentration and (refused := hindrance(fighter, NO_CONCENTRATION)) is not None:
        return refused
    for effect in fighter.effects:
        if effect.condition.id == "migraine" and _could_give(skill.steps, "pressure"):
            return Refusal("hindered", effect.condition.rule, fighter, what=effect.condition.id)
    return hindrance(fighter, NO_ACTION) if skill.cost == FREE and not skill.trigger else None


def _kind_refusal(order: Order, skill: Ability) -> Refusal | None:
    """A Spell needs a Catalyst, and a Shout an ear."""
    user = order.actor
    if SPELL in skill.tags and NO_CATALYST in user.sheet.tags:
        return Refusal(NO_CATALYST, "aubaine.catalyst", user, what=skill.name)
    if SHOUT in skill.tags and skill.area is None:
        for target in order.targets or (order.target,):
            if not _hears(target, user):
                return Refusal("unheard", "aubaine.hearing", user, target, what=skill.name)
    return None


def _hears(target: Fighter, user: Fighter) -> bool:
    return target is user or target.flagged(DEAF) is None


def _could_give(steps: tuple[Step, ...], state: str) -> bool:
    return any(
        (step.kind == "condition" and step.condition is not None and step.condition.id == state)
        or _could_give(step.steps, state)
        or any(_could_give(inner.steps, state) for inner in step.inner_abilities)
        for step in steps
    )


def cast(ctx: Context, use: Use) -> None:
    skill = use.ability
    if skill.tags:
        if is_one_attack(skill):
            replace_light_attack(use.order)
        note_spell(ctx, use)
        if SHOUT in skill.tags:
            use.targets = [target for target in use.targets if _hears(target, use.user)]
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
