"""The restrained no longer roll as their turn ends. They may try once during it, for free."""

from typing import Final

from fracas.kit import (
    MARK,
    QUIET,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    add_effect,
    condition_refusal,
)
from fracas.systems.aubaine.conditions.definitions import RESTRAINED
from fracas.systems.aubaine.conditions.escape_rolls import AT_TURN_END, try_escape
from fracas.systems.aubaine.rolls import automatic_failure

RULE: Final = "aubaine.escape"
STILL_AT_TURN_END: Final = {s: pair for s, pair in AT_TURN_END.items() if s is not RESTRAINED}
TRIED: Final = Condition(
    "tried_to_escape", RULE, flags=frozenset({QUIET}), kind=MARK, harmful=False
)

_STATS: Final = {"athletics": "strength", "acrobatics": "dexterity"}
_A_DISADVANTAGE: Final = (
    3  # about what it takes off a d20, and the restrained have one on Dexterity
)


def _likelier_aptitude(fighter: Fighter) -> str:
    firm = fighter.stat("strength") + fighter.stat("athletics")
    nimble = fighter.stat("dexterity") + fighter.stat("acrobatics") - _A_DISADVANTAGE
    able = automatic_failure(fighter, "dexterity") is None
    return "acrobatics" if able and nimble > firm else "athletics"


def _can_escape(fight: Fight, fighter: Fighter) -> Refusal | None:
    if fighter.has(TRIED):
        return Refusal("tried_to_escape", RULE, fighter)
    return condition_refusal(fighter, RESTRAINED, RULE)


def _escape(ctx: Context, order: Order) -> None:
    actor = order.actor
    aptitude = order.word("using") or _likelier_aptitude(actor)
    add_effect(ctx, actor, Effect(TRIED, actor.id, (actor.this_end(),)))
    try_escape(ctx, actor, RESTRAINED, (_STATS[aptitude], aptitude), RULE)


def _is_restrained(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(RESTRAINED)


ESCAPE: Final = Action(
    "escape",
    RULE,
    _escape,
    params=(Param("term", "using", optional=True, groups=("skill",), choices=tuple(_STATS)),),
    ready=_can_escape,
    applies=_is_restrained,
    quiet=True,
)
