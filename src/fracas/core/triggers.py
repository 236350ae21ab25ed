"""Abilities that go off by themselves."""

from typing import Final

from fracas.core.abilities import only
from fracas.core.actions import Order, aim_refusal, carry_out, means_refusal
from fracas.core.context import MAX_NESTING, Context
from fracas.core.fighter import NOBODY, UP, Fighter
from fracas.core.questions import Question
from fracas.core.sheet import FOE, FREE, Ability

ON_HIT: Final = "hit"
ON_BEING_HIT: Final = "being_hit"
ON_TURN_START: Final = "turn_start"
ON_TURN_END: Final = "turn_end"
ON_LOW_HP: Final = "hp_at_most"
ON_ROUND: Final = "round"
_BY_THE_CLOCK: Final = (ON_TURN_START, ON_TURN_END, ON_ROUND)
TRIGGERED: Final = "trigger"  # the reaction that a costly triggered ability is


def fire(ctx: Context, owner: Fighter, trigger: str, other: Fighter = NOBODY) -> None:
    """Set off the owner's abilities that wait for this. `other` struck the blow, or took it."""
    for ability in owner.sheet.triggered:
        if ability.trigger == trigger and owner.alive and _due(ctx, owner, ability):
            ctx.depth += 1  # deeper, but still the same deed for `first_time`
            _set_off(ctx, owner, ability, other)
            ctx.depth -= 1


def _due(ctx: Context, owner: Fighter, ability: Ability) -> bool:
    if ctx.depth >= MAX_NESTING or owner.stock.get(ability.name, 1) <= 0:
        return False
    if ability.trigger == ON_LOW_HP:
        return owner.status == UP and owner.hp <= ability.threshold
    return ability.trigger != ON_ROUND or ctx.fight.round == ability.threshold


def _set_off(ctx: Context, owner: Fighter, ability: Ability, other: Fighter) -> None:
    fight, game = ctx.fight, ctx.game
    action = game.actions["use"]
    order = Order(action, owner, ability=ability)
    if means_refusal(fight, order) is not None:
        return
    question = Question(TRIGGERED, "core.trigger", other, owner, what=ability.name)
    if ability.target == FOE and ability.trigger in (ON_HIT, ON_BEING_HIT):
        order.target = other
    refused = aim_refusal(fight, order)
    costly = bool(ability.spends) or ability.item or ability.cost not in game.free_costs
    question.binding = not costly
    if refused is None:
        if costly and not ctx.accepts(owner, question, TRIGGERED):
            return
    else:
        aimed = ctx.command(owner, question, (only(action, (ability,)),)) if refused.firm else None
        if aimed is None:
            return
        order = aimed
    if ability.cost == FREE and not owner.hidden and ability.trigger not in _BY_THE_CLOCK:
        game.take(ctx, order)  # as part of the action that set it off
    else:
        carry_out(ctx, order)


def after_hit(ctx: Context, attacker: Fighter, target: Fighter) -> None:
    """Every game calls this once an attack has hit and dealt its damage."""
    if attacker.sheet.triggered:
        fire(ctx, attacker, ON_HIT, target)
    if target.sheet.triggered:
        fire(ctx, target, ON_BEING_HIT, attacker)
