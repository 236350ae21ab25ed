"""An Action that is readied, and played later with the Reaction."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    NO,
    NOBODY,
    REACTION,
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
    add_effect,
    carry_out,
    condition_refusal,
    cure,
)
from fracas.systems.aubaine.conditions.definitions import READIED

RULE: Final = "aubaine.base-actions"


def _ready(ctx: Context, order: Order) -> None:
    actor = order.actor
    add_effect(
        ctx, actor, Effect(READIED, actor.id, (actor.next_start(),), note=order.word("text"))
    )


def _can_release(fight: Fight, actor: Fighter) -> Refusal | None:
    if (refused := condition_refusal(actor, READIED, RULE)) is not None:
        return refused
    return fight.game.cost_refusal(fight, actor, REACTION)


def _release(ctx: Context, order: Order) -> None:
    """If the GM agrees that its moment has come, the Reaction plays the readied Action."""
    actor = order.actor
    if ctx.ask(NOBODY, Question("readied", RULE, actor), (YES, NO)) == NO:
        return
    actor.counters["action"] = 1
    choices = [a for a in ctx.game.actions.values() if a.cost == "action" or a.id == "use"]
    readied = ctx.command(
        actor, Question("release", RULE), tuple([a for a in choices if a.id != "ready"])
    )
    if readied is not None:
        actor.spend(REACTION)
        cure(ctx, actor, READIED)
        carry_out(ctx, readied)
    actor.counters["action"] = 0


def _has_readied(fight: Fight, actor: Fighter) -> bool:
    return actor.has(READIED)


READY: Final = Action(
    "ready", RULE, _ready, "action", (Param("text", "text", optional=True),), quiet=True
)
RELEASE: Final = Action(
    "release",
    RULE,
    _release,
    ready=_can_release,
    timing=ANY_TIME,
    applies=_has_readied,
    in_camp=False,
)
