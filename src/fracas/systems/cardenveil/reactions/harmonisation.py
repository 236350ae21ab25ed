"""Harmonisation: a Reaction that strengthens or weakens an ability of the Spirit."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from fracas.kit import (
    DAMAGE,
    HEALING,
    REACTION,
    TEMPORARY_HP,
    UP,
    Ability,
    Context,
    Fight,
    Fighter,
    Number,
    Order,
    Param,
    Question,
    Refusal,
    Step,
    Use,
    next_reaction,
    plus,
    rolls_damage,
)
from fracas.systems.cardenveil.actions.hiding import after_acting
from fracas.systems.cardenveil.conditions.definitions import FROZEN, GRAPPLED, TESTS_CONCENTRATION
from fracas.systems.cardenveil.conditions.marks import HIDDEN
from fracas.systems.cardenveil.conditions.sight_and_speech import sees
from fracas.systems.cardenveil.creatures.stats import SPIRIT, modifier
from fracas.systems.cardenveil.turns.action_economy import (
    LAIR_ACTION,
    SCRIPTED,
    left_after,
    mind_refusal,
    pay,
)

RULE: Final = "cardenveil.harmonise"
ACCENTUATE: Final = "accentuate"
ATTENUATE: Final = "attenuate"

# A user accentuates its own ability by saying so, which spares it a question at every use.
ACCENTUATED: Final = Param("flag", "accentuated", "accentuated", optional=True)


def _is_of_the_spirit(ability: Ability) -> bool:
    cast = not ability.item and ability.cost not in (SCRIPTED, LAIR_ACTION)
    return cast and SPIRIT in ability.tags


def _strikes(ability: Ability) -> bool:
    return ability.attack is not None and (ability.rides or rolls_damage(ability.attack))


def _first_value(steps: tuple[Step, ...]) -> Step | None:
    """The first damage to others; failing that, the first healing."""
    for step in steps:
        if step.kind == DAMAGE and not step.on_self:
            return step
    return next((step for step in steps if step.kind in (HEALING, TEMPORARY_HP)), None)


def _raw_step(ability: Ability) -> Step | None:
    """The one step that holds its raw value, unless an attack does. A zone comes last."""
    if _strikes(ability):
        return None
    value = _first_value(ability.steps)
    return value or next((step for step in ability.steps if _first_value(step.steps)), None)


def _deals_direct_damage(ability: Ability) -> bool:
    step = _raw_step(ability)
    return _strikes(ability) or (step is not None and step.kind == DAMAGE)


def _is_fought_later(step: Step) -> bool:
    """Ice, a hold and a strain on concentration are all rolled against, at the ability's DC."""
    held = step.condition
    if held is None or step.kind != "condition" or step.difficulty:
        return False
    return held is FROZEN or held is GRAPPLED or TESTS_CONCENTRATION in held.flags


def _can_be_attenuated(ability: Ability) -> bool:
    has_dc = bool(ability.save) or any(_is_fought_later(step) for step in ability.steps)
    return has_dc or _deals_direct_damage(ability)


def _can_be_accentuated(ability: Ability) -> bool:
    return _can_be_attenuated(ability) or _raw_step(ability) is not None


def accent_refusal(order: Order, ability: Ability) -> Refusal | None:
    """What stops a user from accentuating its own ability, if it has asked to."""
    user = order.actor
    if ACCENTUATED.name not in order.words:
        return None
    gifted = _is_of_the_spirit(ability) and modifier(user, SPIRIT) > 0
    if not gifted or not _can_be_accentuated(ability):
        return Refusal("nothing_to_accentuate", RULE, user, what=ability.name, firm=True)
    if not left_after(user, ability.cost, REACTION):
        return Refusal("spent", RULE, user, what=REACTION)
    return mind_refusal(user)


def bonus_on(use: Use, step: Step) -> int:
    return use.bonus if (use.step or step) is _raw_step(use.ability) else 0


def _tune(ctx: Context, use: Use, who: Fighter, way: str) -> None:
    """Both ways move the DC. Attenuating lowers direct damage alone: no healing, and no zone."""
    pay(ctx, who, REACTION)
    change = modifier(who, SPIRIT) * (1 if way == ACCENTUATE else -1)
    use.difficulty += change
    if way == ACCENTUATE or _deals_direct_damage(use.ability):
        use.bonus += change
    ctx.emit(way, RULE, who, use.user, what=use.ability.name)


def accentuate_own(ctx: Context, use: Use) -> None:
    """It is paid for with the ability, before anything else can take that Reaction."""
    if ACCENTUATED.name in use.order.words:
        _tune(ctx, use, use.user, ACCENTUATE)


def _can_harmonise(fight: Fight, other: Fighter, user: Fighter) -> bool:
    if other is user or other.status != UP or other.hidden or modifier(other, SPIRIT) <= 0:
        return False
    unseen = other.side != user.side and user.has(HIDDEN)
    if unseen or fight.game.choice_refusal(fight, other, user) is not None:
        return False
    return mind_refusal(other) is None and sees(fight, other, user)


def harmonise(ctx: Context, use: Use) -> None:
    """Its user's side can strengthen it. Other sides, and those whom it harms, can weaken it."""
    user, ability = use.user, use.ability
    if not _is_of_the_spirit(ability):
        return
    question = Question("harmonise", RULE, user, what=ability.name)
    for other in ctx.fight.fighters:
        if _can_harmonise(ctx.fight, other, user):
            friend = other.sides_with(user)
            opposed = other in use.targets if other.side == user.side else not friend
            if opposed and _can_be_attenuated(ability):
                question.offer(other, ATTENUATE)
            if friend and _can_be_accentuated(ability):
                question.offer(other, ACCENTUATE)
    while (choice := next_reaction(ctx, use.declared, question)) is not None:
        _tune(ctx, use, choice.who, choice.option)
        after_acting(ctx, choice.who, hostile=choice.who.side != user.side)
    if use.bonus:
        use.ability = _with_stronger_zone(ability, use.bonus)


@lru_cache(maxsize=256)
def _with_stronger_zone(ability: Ability, bonus: int) -> Ability:
    """A zone rolls long after the use, so it takes the bonus into its dice."""
    zone = _raw_step(ability)
    value = None if zone is None else _first_value(zone.steps)
    if zone is None or value is None or value.roll is None:
        return ability
    stronger = replace(value, roll=plus(value.roll, Number(bonus)))
    tuned = replace(zone, steps=_swapped(zone.steps, value, stronger))
    return replace(ability, steps=_swapped(ability.steps, zone, tuned))


def _swapped(steps: tuple[Step, ...], old: Step, new: Step) -> tuple[Step, ...]:
    return tuple([new if step is old else step for step in steps])
