"""What stops a Skill from being played: Agonie, a missing Catalyst, deafness, a migraine."""

from typing import Final

from fracas.kit import FREE, NO_ACTION, Ability, Fighter, Order, Refusal, Step, hindrance
from fracas.systems.aubaine.conditions.definitions import AGONIE, DEAF, NO_CONCENTRATION, SPELL

NO_CATALYST: Final = "no_catalyst"  # a creature's tag
SHOUT: Final = "shout"
ANY_TURN: Final = "any_turn"  # the tag of a Reaction that its user's own turn does not bar


def skill_refusal(order: Order, skill: Ability) -> Refusal | None:
    """Agonie bars what costs Energy or HP. Who cannot act cannot choose to play a free Skill."""
    fighter = order.actor
    if (skill.spends or skill.hp_cost is not None) and fighter.has(AGONIE):
        return Refusal("hindered", AGONIE.rule, fighter, what=AGONIE.id)
    if (refused := _spell_or_shout_refusal(order, skill)) is not None:
        return refused
    if skill.concentration and (refused := hindrance(fighter, NO_CONCENTRATION)) is not None:
        return refused
    for effect in fighter.effects:
        if effect.condition.id == "migraine" and _could_give(skill.steps, "pressure"):
            return Refusal("hindered", effect.condition.rule, fighter, what=effect.condition.id)
    return hindrance(fighter, NO_ACTION) if skill.cost == FREE and not skill.trigger else None


def _spell_or_shout_refusal(order: Order, skill: Ability) -> Refusal | None:
    """A Spell needs a Catalyst, and a Shout an ear."""
    user = order.actor
    if SPELL in skill.tags and NO_CATALYST in user.sheet.tags:
        return Refusal(NO_CATALYST, "aubaine.catalyst", user, what=skill.name)
    if SHOUT in skill.tags and skill.area is None:
        for target in order.targets or (order.target,):
            if not hears(target, user):
                return Refusal("unheard", "aubaine.hearing", user, target, what=skill.name)
    return None


def hears(target: Fighter, user: Fighter) -> bool:
    return target is user or target.flagged(DEAF) is None


def _could_give(steps: tuple[Step, ...], state: str) -> bool:
    return any(
        (step.kind == "condition" and step.condition is not None and step.condition.id == state)
        or _could_give(step.steps, state)
        or any(_could_give(inner.steps, state) for inner in step.inner_abilities)
        for step in steps
    )
