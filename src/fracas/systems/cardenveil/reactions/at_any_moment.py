"""The reactions that are legal at almost any moment, and so are commands rather than questions."""

from typing import Final

from fracas.kit import (
    ALLY,
    ANY_TIME,
    FOE,
    NO_REACTION,
    NOBODY,
    REACTION,
    TARGET,
    UP,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    afflict,
    ally_refusal,
    hindrance,
    lift,
    other_refusal,
    reach_refusal,
)
from fracas.systems.cardenveil.conditions.definitions import BLINDED, DEAFENED, MUTE, PARALYSED
from fracas.systems.cardenveil.conditions.marks import (
    AIMING,
    ALTERED,
    COORDINATED,
    HIDDEN,
    SUPPORTED,
)
from fracas.systems.cardenveil.turns.action_economy import means_refusal
from fracas.systems.cardenveil.weapons.properties import CONTROL

IN_SIGHT: Final = 10_000.0  # metres: the reach of what the text gives no range


def can_speak(fight: Fight, fighter: Fighter) -> Refusal | None:
    return hindrance(fighter, MUTE)


def can_see(fight: Fight, fighter: Fighter) -> Refusal | None:
    blind = fighter.has(BLINDED)
    return Refusal("hindered", BLINDED.rule, fighter, what=BLINDED.id) if blind else None


def listener_refusal(
    fight: Fight, actor: Fighter, ally: Fighter, metres: float, rule: str
) -> Refusal | None:
    if ally.has(DEAFENED):
        return Refusal("cannot_hear", DEAFENED.rule, actor, ally)
    return ally_refusal(fight, actor, ally, metres, rule)


def watch_refusal(fight: Fight, actor: Fighter, foe: Fighter, rule: str) -> Refusal | None:
    if foe.side == actor.side:
        return Refusal("not_a_foe", rule, actor, foe)
    if foe.has(HIDDEN):
        return Refusal("unseen", HIDDEN.rule, actor, foe)
    return other_refusal(fight, actor, foe, IN_SIGHT, rule)


def mind_refusal(fighter: Fighter) -> Refusal | None:
    """What stops it from harmonising or altering, which even the paralysed can do."""
    for effect in fighter.effects:
        if NO_REACTION in effect.condition.flags and effect.condition is not PARALYSED:
            return Refusal("hindered", effect.condition.rule, fighter, what=effect.condition.id)
    return means_refusal(fighter, REACTION)


def _check_support(fight: Fight, order: Order) -> Refusal | None:
    ally = order.target
    if any(e.condition is SUPPORTED and e.source == order.actor.id for e in ally.effects):
        return Refusal("already_has", SUPPORTED.rule, ally, what=SUPPORTED.id)
    return ally_refusal(fight, order.actor, ally, CONTROL, SUPPORTED.rule)


def _support(ctx: Context, order: Order) -> None:
    afflict(ctx, order.target, Effect(SUPPORTED, order.actor.id, (ctx.fight.round_end(),)))


def _check_focus(fight: Fight, order: Order) -> Refusal | None:
    foe = order.target
    refused = watch_refusal(fight, order.actor, foe, AIMING.rule)
    if refused is None and foe.id not in fight.actors and foe.id not in fight.game.acting(fight):
        return Refusal("not_acting", AIMING.rule, order.actor, foe)
    return refused


def _focus(ctx: Context, order: Order) -> None:
    actor = order.actor
    afflict(ctx, actor, Effect(AIMING, ends=(actor.next_end(),), about=order.target.id))


def _check_coordinate(fight: Fight, order: Order) -> Refusal | None:
    actor, ally, rule = order.actor, order.target, COORDINATED.rule
    metres = 2.0 * actor.stat("persuasion")
    if metres <= 0:
        return Refusal("unpersuasive", rule, actor)
    if ally.has(COORDINATED):
        return Refusal("already_has", rule, ally, what=COORDINATED.id)
    return listener_refusal(fight, actor, ally, metres, rule)


def _coordinate(ctx: Context, order: Order) -> None:
    """The ally's next Reaction is free, or its next failed save is rolled again: for this turn."""
    fight = ctx.fight
    end = fight.round_end() if fight.active < 0 else fight.fighters[fight.active].this_end()
    afflict(ctx, order.target, Effect(COORDINATED, order.actor.id, (end,)))


def _caster(order: Order) -> Fighter:
    return order.actor if order.target is NOBODY else order.target


def _check_alter(fight: Fight, order: Order) -> Refusal | None:
    actor, caster = order.actor, _caster(order)
    if caster.side != actor.side:
        return Refusal("not_an_ally", "cardenveil.combinations", actor, caster)
    if caster.has(ALTERED):
        return Refusal("already_has", ALTERED.rule, caster, what=ALTERED.id)
    if caster.status != UP:
        return Refusal("not_acting", ALTERED.rule, actor, caster)
    return reach_refusal(fight, actor, caster, IN_SIGHT, ALTERED.rule)


def _alter(ctx: Context, order: Order) -> None:
    afflict(ctx, _caster(order), Effect(ALTERED, order.actor.id, (ctx.fight.round_end(),)))


def narrate_alteration(ctx: Context, caster: Fighter, what: str) -> None:
    """An Alteration that made no combination changes what the GM says it does."""
    altered = caster.effect(ALTERED)
    if altered is not None:
        lift(ctx, caster, altered)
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
REACTION_COMMANDS: Final = (
    Action(
        "support",
        SUPPORTED.rule,
        _support,
        REACTION,
        (TARGET,),
        check=_check_support,
        timing=ANY_TIME,
        aims=ALLY,
        in_camp=False,
    ),
    Action(
        "focus",
        AIMING.rule,
        _focus,
        REACTION,
        (TARGET,),
        ready=can_see,
        check=_check_focus,
        timing=ANY_TIME,
        aims=FOE,
        quiet=True,
        in_camp=False,
    ),
    Action(
        "coordinate",
        COORDINATED.rule,
        _coordinate,
        REACTION,
        (TARGET,),
        ready=can_speak,
        check=_check_coordinate,
        timing=ANY_TIME,
        aims=ALLY,
        in_camp=False,
    ),
    ALTER,
)
