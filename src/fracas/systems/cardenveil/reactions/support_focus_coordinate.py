"""Support, Focus and Coordinate: reactions that are typed at any moment.

Coordination is also offered when an ally fails a save.
"""

from typing import Final

from fracas.kit import (
    ALLY,
    ANY_TIME,
    FOE,
    REACTION,
    TARGET,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Question,
    Refusal,
    Use,
    add_effect,
    ally_refusal,
    cure,
)
from fracas.systems.cardenveil.actions.hiding import after_acting
from fracas.systems.cardenveil.conditions.marks import (
    AIMING,
    COORDINATED,
    SUPPORTED,
)
from fracas.systems.cardenveil.conditions.sight_and_speech import (
    can_see,
    can_speak,
    listener_refusal,
    watch_refusal,
)
from fracas.systems.cardenveil.reactions.alteration import ALTER
from fracas.systems.cardenveil.turns.action_economy import can_react, pay
from fracas.systems.cardenveil.weapons.properties import CONTROL

COORDINATE: Final = "coordinate"


def _check_support(fight: Fight, order: Order) -> Refusal | None:
    ally = order.target
    if any(e.condition is SUPPORTED and e.source == order.actor.id for e in ally.effects):
        return Refusal("already_has", SUPPORTED.rule, ally, what=SUPPORTED.id)
    return ally_refusal(fight, order.actor, ally, CONTROL, SUPPORTED.rule)


def _support(ctx: Context, order: Order) -> None:
    add_effect(ctx, order.target, Effect(SUPPORTED, order.actor.id, (ctx.fight.round_end(),)))


def _check_focus(fight: Fight, order: Order) -> Refusal | None:
    foe = order.target
    refused = watch_refusal(fight, order.actor, foe, AIMING.rule)
    if refused is None and foe.id not in fight.actors and foe.id not in fight.game.acting(fight):
        return Refusal("not_acting", AIMING.rule, order.actor, foe)
    return refused


def _focus(ctx: Context, order: Order) -> None:
    actor = order.actor
    add_effect(ctx, actor, Effect(AIMING, ends=(actor.next_end(),), about=order.target.id))


def _check_coordinate(fight: Fight, order: Order) -> Refusal | None:
    return _coordination_refusal(fight, order.actor, order.target)


def _coordination_refusal(fight: Fight, actor: Fighter, ally: Fighter) -> Refusal | None:
    rule = COORDINATED.rule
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
    add_effect(ctx, order.target, Effect(COORDINATED, order.actor.id, (end,)))


def saves_again(ctx: Context, use: Use, target: Fighter) -> bool:
    """Does Coordination, given before or offered now, let it roll a failed save once more?"""
    if target.has(COORDINATED):
        cure(ctx, target, COORDINATED)
        return True
    fight = ctx.fight
    question = Question(COORDINATE, COORDINATED.rule, use.user, target, what=use.ability.name)
    for ally in fight.fighters:
        able = ally.sides_with(target) and can_react(ally) and can_speak(fight, ally) is None
        if able and _coordination_refusal(fight, ally, target) is None:
            question.offer(ally, COORDINATE)
    choice = ctx.react(question)
    if choice is None:
        return False
    pay(ctx, choice.who, REACTION)
    ctx.emit("coordinates", COORDINATED.rule, choice.who, target)
    after_acting(ctx, choice.who, hostile=False)
    return True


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
        COORDINATE,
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
