"""Alteration: a Reaction that changes an ally's next ability, or carries it out of range."""

from typing import Final

from fracas.kit import (
    ALLY,
    ANY_TIME,
    NO,
    NOBODY,
    REACTION,
    UP,
    YES,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    Use,
    add_effect,
    check_use,
    cure,
    end_effect,
    reach_refusal,
)
from fracas.systems.cardenveil.conditions.marks import ALTERED
from fracas.systems.cardenveil.conditions.sight_and_speech import IN_SIGHT


def _caster(order: Order) -> Fighter:
    return order.actor if order.target is NOBODY else order.target


def _check_alter(fight: Fight, order: Order) -> Refusal | None:
    actor, caster = order.actor, _caster(order)
    if not actor.sides_with(caster):
        return Refusal("not_an_ally", "cardenveil.combinations", actor, caster)
    if caster.has(ALTERED):
        return Refusal("already_has", ALTERED.rule, caster, what=ALTERED.id)
    if caster.status != UP:
        return Refusal("not_acting", ALTERED.rule, actor, caster)
    return reach_refusal(fight, actor, caster, IN_SIGHT, ALTERED.rule)


def _alter(ctx: Context, order: Order) -> None:
    add_effect(ctx, _caster(order), Effect(ALTERED, order.actor.id, (ctx.fight.round_end(),)))


def narrate_alteration(ctx: Context, caster: Fighter, what: str) -> None:
    """An Alteration that made no combination changes what the GM says it does."""
    altered = caster.effect(ALTERED)
    if altered is not None:
        end_effect(ctx, caster, altered)
        alterer = ctx.fight.fighter(altered.source)
        ctx.refer(Question("alteration", ALTERED.rule, alterer, caster, what=what))


ALTER: Final = Action(
    "alter",
    ALTERED.rule,
    _alter,
    REACTION,
    (Param("target", "target", optional=True),),
    check=_check_alter,
    timing=ANY_TIME,
    aims=ALLY,
    in_camp=False,
)

_OUT_OF_RANGE: Final = ("out_of_reach", "square_too_far")


def is_out_of_range(fight: Fight, order: Order) -> bool:
    refused = check_use(fight, order)
    return refused is not None and refused.key in _OUT_OF_RANGE


def falls_short(ctx: Context, use: Use) -> bool:
    if not use.user.has(ALTERED) or not is_out_of_range(ctx.fight, use.order):
        return False
    question = Question("stretch", ALTERED.rule, use.user, what=use.ability.name)
    carries = ctx.ask(NOBODY, question, (NO, YES)) == YES
    cure(ctx, use.user, ALTERED)
    return not carries
