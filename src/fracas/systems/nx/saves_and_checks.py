"""Saves against an ability, opposed tests, and the tests that the GM calls for."""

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
from fracas.systems.nx.rolls import Result, passes, roll_stat

RULE: Final = "nx.natural-thresholds"


def resists(ctx: Context, use: Use, target: Fighter) -> bool:
    return passes(ctx, target, use.ability.save[0], use.difficulty, "nx.abilities", SAVE)


def _check(ctx: Context, order: Order) -> None:
    if "difficulty" in order.numbers:
        passes(ctx, order.actor, order.word("stat"), order.number("difficulty"), RULE)
    else:
        roll_stat(ctx, order.actor, order.word("stat"), RULE)


def _check_rivals(fight: Fight, order: Order) -> Refusal | None:
    return rival_refusal(order.actor, order.targets, RULE)


def _beats(one: Result, other: Result) -> bool:
    """As an attack against a parry: the defender wins a tie, and the natural dice come first."""
    return one.critical or not (one.fumble or other.reaches(one.total))


def _oppose(ctx: Context, order: Order) -> None:
    stat = order.word("stat")
    own = roll_stat(ctx, order.actor, stat, RULE)
    others = [roll_stat(ctx, rival, order.word("theirs") or stat, RULE) for rival in order.targets]
    won = all(_beats(own, other) for other in others)
    ctx.emit("succeeds" if won else "fails", RULE, order.actor)


_STAT: Final = Param("term", "stat", groups=("stat",))

CHECKS: Final = (
    Action(
        "check",
        RULE,
        _check,
        params=(_STAT, Param("number", "difficulty", "against", optional=True)),
        timing=ANY_TIME,
        quiet=True,
    ),
    Action(
        "oppose",
        RULE,
        _oppose,
        params=(
            _STAT,
            Param("targets", "targets", "against"),
            Param("term", "theirs", "using", optional=True, groups=("stat",)),
        ),
        check=_check_rivals,
        timing=ANY_TIME,
        quiet=True,
    ),
)
