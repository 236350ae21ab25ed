"""Shove and Grapple."""

from typing import Final

from fracas.kit import (
    FOE,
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
    hostile_refusal,
    push_or_pull,
)
from fracas.systems.aubaine.conditions.definitions import PRONE, RESTRAINED
from fracas.systems.aubaine.rolls import automatic_failure
from fracas.systems.aubaine.saves_and_checks import opposed
from fracas.systems.aubaine.stats import skill_difficulty
from fracas.systems.aubaine.weapons.properties import CONTACT

RULE: Final = "aubaine.base-actions"


def _check_contact(fight: Fight, order: Order) -> Refusal | None:
    return hostile_refusal(fight, order.actor, order.target, CONTACT, RULE)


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
        difficulty = skill_difficulty(actor.stat("strength"), actor.stat("athletics"))
        add_effect(ctx, order.target, Effect(RESTRAINED, actor.id, difficulty=difficulty))


_HOW: Final = Param("term", "how", optional=True, groups=("way",), choices=("away", "prone"))

SHOVE: Final = Action(
    "shove",
    RULE,
    _shove,
    "action",
    (TARGET, _HOW),
    check=_check_contact,
    aims=FOE,
)
GRAPPLE: Final = Action(
    "grapple", RULE, _grapple, "action", (TARGET,), check=_check_contact, aims=FOE
)
