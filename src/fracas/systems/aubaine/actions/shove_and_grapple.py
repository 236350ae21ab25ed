"""Shove, Grapple, and letting go."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    FOE,
    NOBODY,
    TARGET,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    add_effect,
    end_effect,
    hostile_refusal,
    push_or_pull,
)
from fracas.systems.aubaine.conditions.definitions import GRAPPLING, PRONE
from fracas.systems.aubaine.conditions.holds import take_hold
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.rolls import automatic_failure
from fracas.systems.aubaine.saves_and_checks import opposed
from fracas.systems.aubaine.weapons.hands import free_hands
from fracas.systems.aubaine.weapons.properties import CONTACT

RULE: Final = "aubaine.base-actions"


def _check_shove(fight: Fight, order: Order) -> Refusal | None:
    reach = edition_of(fight.game).shove_reach(order.actor)
    return hostile_refusal(fight, order.actor, order.target, reach, RULE)


def _check_grapple(fight: Fight, order: Order) -> Refusal | None:
    actor, target = order.actor, order.target
    if (refused := hostile_refusal(fight, actor, target, CONTACT, RULE)) is not None:
        return refused
    if free_hands(actor) <= 0 and not actor.has(GRAPPLING, target.id):
        return Refusal("no_hand_to_grapple", "aubaine.grapple", actor)
    return None


def _resisting_pair(target: Fighter) -> tuple[str, str]:
    """The higher of the two pairs that answer a shove or a grapple, unless it is sure to fail."""
    firm = target.stat("strength") + target.stat("athletics")
    nimble = target.stat("dexterity") + target.stat("acrobatics")
    if nimble > firm and automatic_failure(target, "dexterity") is None:
        return "dexterity", "acrobatics"
    return "strength", "athletics"


def _overpowers(ctx: Context, actor: Fighter, target: Fighter) -> bool:
    effort = opposed(ctx, actor, "strength", "athletics")
    stat, skill = _resisting_pair(target)
    won = effort > opposed(ctx, target, stat, skill)
    ctx.emit("succeeds" if won else "fails", "aubaine.opposed", actor)
    return won


def _shove(ctx: Context, order: Order) -> None:
    if _overpowers(ctx, order.actor, order.target):
        if order.word("how") == "prone":
            add_effect(ctx, order.target, Effect(PRONE))
        else:
            push_or_pull(ctx, order.actor, order.target, CONTACT, True, RULE)


def _grapple(ctx: Context, order: Order) -> None:
    actor = order.actor
    if _overpowers(ctx, actor, order.target):
        difficulty = edition_of(ctx.game).skill_dc(actor.stat("strength"), actor.stat("athletics"))
        take_hold(ctx, actor, order.target, difficulty)


def _holds(order: Order) -> list[Effect]:
    """The one on its target, or else all."""
    marks = [effect for effect in order.actor.effects if effect.condition is GRAPPLING]
    return [mark for mark in marks if order.target is NOBODY or mark.about == order.target.id]


def _check_let_go(fight: Fight, order: Order) -> Refusal | None:
    if not _holds(order):
        return Refusal("not_holding", "aubaine.grapple", order.actor, firm=True)
    return None


def _let_go(ctx: Context, order: Order) -> None:
    for mark in _holds(order):
        end_effect(ctx, order.actor, mark)


def _is_grappling(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(GRAPPLING)


_HOW: Final = Param("term", "how", optional=True, groups=("way",), choices=("away", "prone"))

SHOVE: Final = Action(
    "shove",
    RULE,
    _shove,
    "action",
    (TARGET, _HOW),
    check=_check_shove,
    aims=FOE,
)
GRAPPLE: Final = Action(
    "grapple", RULE, _grapple, "action", (TARGET,), check=_check_grapple, aims=FOE
)
LET_GO: Final = Action(
    "let_go",
    "aubaine.grapple",
    _let_go,
    params=(Param("target", "target", optional=True),),
    check=_check_let_go,
    timing=ANY_TIME,
    aims=FOE,
    applies=_is_grappling,
    quiet=True,
)
