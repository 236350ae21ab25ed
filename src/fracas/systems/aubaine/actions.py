"""The base actions other than the attack."""

from typing import Final

from fracas.kit import (
    ALLY,
    TARGET,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    afflict,
    ally_refusal,
    cure,
)
from fracas.systems.aubaine.conditions import ASLEEP, BRACED, DISENGAGED, DODGING, HELPED, RUNNING
from fracas.systems.aubaine.grappling import GRAPPLE, SHOVE
from fracas.systems.aubaine.hiding import HIDE, SEARCH
from fracas.systems.aubaine.readying import READY, RELEASE
from fracas.systems.aubaine.weapons import CONTACT

RULE: Final = "aubaine.base-actions"


def _for_this_turn(ctx: Context, actor: Fighter, mark: Condition) -> None:
    afflict(ctx, actor, Effect(mark, actor.id, (actor.this_end(),)))


def _run(ctx: Context, order: Order) -> None:
    _for_this_turn(ctx, order.actor, RUNNING)


def _disengage(ctx: Context, order: Order) -> None:
    _for_this_turn(ctx, order.actor, DISENGAGED)


def _dodge(ctx: Context, order: Order) -> None:
    actor, mark = order.actor, BRACED if order.word("against") == "effects" else DODGING
    afflict(ctx, actor, Effect(mark, actor.id, (actor.next_start(),)))


def _check_ally(fight: Fight, order: Order) -> Refusal | None:
    return ally_refusal(fight, order.actor, order.target, CONTACT, RULE)


def _assist(ctx: Context, order: Order) -> None:
    afflict(ctx, order.target, Effect(HELPED, order.actor.id))


def _check_wake(fight: Fight, order: Order) -> Refusal | None:
    if not order.target.has(ASLEEP):
        return Refusal("lacks_condition", ASLEEP.rule, order.target, what=ASLEEP.id, firm=True)
    return _check_ally(fight, order)


def _wake(ctx: Context, order: Order) -> None:
    cure(ctx, order.target, ASLEEP)


def _anyone_asleep(fight: Fight, actor: Fighter) -> bool:
    return any(ally.has(ASLEEP) for ally in fight.allies(actor))


_AGAINST: Final = Param(
    "term", "against", optional=True, groups=("way",), choices=("attacks", "effects")
)

BASE_ACTIONS: Final = (
    Action("run", RULE, _run, "action", quiet=True),
    Action("disengage", RULE, _disengage, "action", quiet=True),
    Action("dodge", RULE, _dodge, "action", (_AGAINST,), quiet=True),
    Action("assist", RULE, _assist, "action", (TARGET,), check=_check_ally, aims=ALLY),
    HIDE,
    SEARCH,
    SHOVE,
    GRAPPLE,
    Action(
        "wake",
        RULE,
        _wake,
        "action",
        (TARGET,),
        check=_check_wake,
        aims=ALLY,
        applies=_anyone_asleep,
    ),
    READY,
    RELEASE,
)
