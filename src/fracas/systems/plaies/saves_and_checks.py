"""Saves against an ability, opposed rolls, and the checks that the GM calls for."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    SAVE,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    Use,
    rival_refusal,
)
from fracas.systems.plaies.conditions.definitions import in_last_action
from fracas.systems.plaies.rolls import RULE, passes, roll
from fracas.systems.plaies.stats import EVERY_SKILL, SKILLS, key_stat

USUAL_DIFFICULTY: Final = 10  # of an ability that gives none, before its user's key stat


def usual_difficulty(user: Fighter) -> int:
    return USUAL_DIFFICULTY + user.stat(key_stat(user.sheet))


def resists(ctx: Context, use: Use, target: Fighter) -> bool:
    """Nobody resists a last Action."""
    user = use.user
    if in_last_action(user):
        ctx.emit("fails", "plaies.last-action", target)
        return False
    difficulty = use.difficulty or usual_difficulty(user)
    return passes(ctx, target, roll(ctx, target, use.ability.save[0], SAVE), difficulty)


def _own_roll(ctx: Context, order: Order) -> int:
    return roll(ctx, order.actor, order.word("skill"), advantage=order.number("advantage"))


def _check(ctx: Context, order: Order) -> None:
    total = _own_roll(ctx, order)
    if "difficulty" in order.numbers:
        passes(ctx, order.actor, total, order.number("difficulty"))


def _oppose(ctx: Context, order: Order) -> None:
    """The actor must beat every rival: a tie changes nothing."""
    total, theirs = _own_roll(ctx, order), order.word("theirs") or order.word("skill")
    best = max([roll(ctx, rival, theirs) for rival in order.targets])
    passes(ctx, order.actor, total, best + 1)


def _check_skills(fight: Fight, order: Order) -> Refusal | None:
    for word in (order.word("skill"), order.word("theirs")):
        if word and word not in SKILLS and word not in EVERY_SKILL:
            return Refusal("not_a_skill", RULE, what=word, firm=True)
    return rival_refusal(order.actor, order.targets, RULE)


_SKILL: Final = Param("term", "skill", groups=("skill", "stat"))
_ADVANTAGE: Final = Param("number", "advantage", "advantage", optional=True, low=-20, high=20)

CHECKS: Final = (
    Action(
        "check",
        RULE,
        _check,
        params=(_SKILL, Param("number", "difficulty", "against", optional=True), _ADVANTAGE),
        check=_check_skills,
        timing=ANY_TIME,
        quiet=True,
    ),
    Action(
        "oppose",
        RULE,
        _oppose,
        params=(
            _SKILL,
            Param("targets", "targets", "against"),
            Param("term", "theirs", "using", optional=True, groups=("skill", "stat")),
            _ADVANTAGE,
        ),
        check=_check_skills,
        timing=ANY_TIME,
        quiet=True,
    ),
)
