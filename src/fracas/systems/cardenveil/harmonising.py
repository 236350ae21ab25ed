"""Harmonisation: a Reaction that strengthens or weakens an ability of the Spirit."""

from typing import Final

from fracas.kit import (
    DAMAGE,
    HEALING,
    REACTION,
    UP,
    Ability,
    Context,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    Step,
    Use,
)
from fracas.systems.cardenveil.budget import means, pay
from fracas.systems.cardenveil.hiding import after_deed
from fracas.systems.cardenveil.reactions import mind_refusal
from fracas.systems.cardenveil.rolls import sees
from fracas.systems.cardenveil.stats import SPIRIT, modifier

RULE: Final = "cardenveil.harmonise"
ACCENTUATE: Final = "accentuate"
ATTENUATE: Final = "attenuate"

# A user accentuates its own ability by saying so, which spares it a question at every use.
ACCENTUATED: Final = Param("flag", "accentuated", "accentuated", optional=True)


def has_step(ability: Ability, kind: str) -> bool:
    return any(step.kind == kind for step in ability.steps)


def _is_of_the_spirit(ability: Ability) -> bool:
    return SPIRIT in ability.tags and not ability.item


def accent_refusal(order: Order, ability: Ability) -> Refusal | None:
    """What stops a user from accentuating its own ability, if it means to."""
    user = order.actor
    if ACCENTUATED.name not in order.words:
        return None
    if not _is_of_the_spirit(ability) or modifier(user, SPIRIT) <= 0:
        return Refusal("nothing_to_accentuate", RULE, user, what=ability.name, firm=True)
    if means(user, REACTION) == means(user, ability.cost):
        return Refusal("spent", RULE, user, what=REACTION)
    return mind_refusal(user)


def bonus_on(use: Use, step: Step) -> int:
    """It counts once, on the first damage (an attack's, if there is one), and lowers no healing."""
    ability = use.ability
    alike = [other for other in ability.steps if other.kind == step.kind]
    if not alike or alike[0] is not step:
        return 0
    if step.kind == DAMAGE:
        return use.bonus if ability.attack is None else 0
    return max(0, use.bonus)


def _tune(ctx: Context, use: Use, who: Fighter, way: str) -> None:
    pay(ctx, who, REACTION)
    change = modifier(who, SPIRIT) * (1 if way == ACCENTUATE else -1)
    use.bonus += change
    use.difficulty += change
    ctx.emit(way, RULE, who, use.user, what=use.ability.name)


def harmonise(ctx: Context, use: Use) -> None:
    """Its user's side can strengthen it. Other sides, and those whom it harms, can weaken it."""
    fight, user, ability = ctx.fight, use.user, use.ability
    if not _is_of_the_spirit(ability):
        return
    if ACCENTUATED.name in use.order.words:
        _tune(ctx, use, user, ACCENTUATE)
    harms = bool(ability.save) or ability.attack is not None or has_step(ability, DAMAGE)
    helps = has_step(ability, HEALING) or has_step(ability, "temporary_hp")
    question = Question("harmonise", RULE, user, what=ability.name)
    for other in fight.fighters:
        able = other.status == UP and other is not user and modifier(other, SPIRIT) > 0
        if able and not other.hidden and mind_refusal(other) is None and sees(fight, other, user):
            if harms and (other.side != user.side or other in use.targets):
                question.offer(other, ATTENUATE)
            if (harms or helps) and other.side == user.side:
                question.offer(other, ACCENTUATE)
    while (choice := ctx.react(question)) is not None:
        _tune(ctx, use, choice.who, choice.option)
        after_deed(ctx, choice.who, hostile=choice.who.side != user.side)
