"""Death at six Plaies, the last Action, and the way back."""

from typing import Final

from fracas.kit import (
    BY_GM,
    CONCENTRATING,
    DEAD,
    DOWN,
    NOBODY,
    TARGET,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    add_effect,
    carry_out,
    cure,
    die,
    regain_hp,
)
from fracas.systems.plaies.conditions.definitions import LAST_ACTION, in_last_action
from fracas.systems.plaies.turns import ACTION

RULE: Final = "plaies.death"
WOUNDS: Final = "wounds"
FATAL_WOUNDS: Final = 6

_LAST_ACTIONS: Final[tuple[str, ...]] = ("attack", "use", "rescue", "improvise")


def perish(ctx: Context, fighter: Fighter) -> None:
    """Death comes first, so that nothing done in the last Action can undo it."""
    die(ctx, fighter, RULE)
    add_effect(ctx, fighter, Effect(LAST_ACTION), quietly=True)
    question = Question(LAST_ACTION.id, LAST_ACTION.rule, fighter)
    order = ctx.command(fighter, question, tuple([ctx.game.actions[id] for id in _LAST_ACTIONS]))
    if order is not None:
        ctx.emit(LAST_ACTION.id, LAST_ACTION.rule, fighter)
        carry_out(ctx, order)
        ability = order.ability
        if ability is not None and ability.steps and ability.attack is None:
            ctx.refer(Question("legend", LAST_ACTION.rule, fighter, what=ability.name))
        cure(ctx, fighter, CONCENTRATING)
    cure(ctx, fighter, LAST_ACTION)


def _improvise(ctx: Context, order: Order) -> None:
    actor, deed = order.actor, order.word("deed") or "…"
    if in_last_action(actor):
        ctx.refer(Question("legend", LAST_ACTION.rule, actor, what=deed))
    else:
        ctx.refer(Question("ability_text", "core.text", actor, what=deed))
    ctx.emit("improvises", order.action.rule, actor, what=order.word("deed"))


def return_to_life(fighter: Fighter) -> None:
    """However the GM brings it back, it is one Plaie from death, and keeps its scars."""
    fighter.counters[WOUNDS] = min(fighter.count(WOUNDS), FATAL_WOUNDS - 1)
    fighter.effects += [
        Effect(each) for each in fighter.sheet.traits if not _bears(fighter, each.id)
    ]


def _bears(fighter: Fighter, id: str) -> bool:
    return any(effect.condition.id == id for effect in fighter.effects)


def _check_revive(fight: Fight, order: Order) -> Refusal | None:
    dead = order.target.status == DEAD
    return None if dead else Refusal("not_dead", RULE, order.target, firm=True)


def _revive(ctx: Context, order: Order) -> None:
    order.target.status = DOWN
    regain_hp(ctx, NOBODY, order.target, 1, RULE)


IMPROVISE: Final = Action(
    "improvise", "plaies.turn", _improvise, ACTION, (Param("text", "deed", optional=True),)
)
REVIVE: Final = Action("revive", RULE, _revive, params=(TARGET,), check=_check_revive, timing=BY_GM)
